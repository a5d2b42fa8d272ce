import type { Edit } from '../core/edits.js';
import type { AskMode } from '../core/plan.js';
import { TOOL_NAME } from '../core/question.js';
import { CONTRADICTIONS, namesTool } from '../questions/index.js';
import type { Asking } from '../targets/asking.js';
import { findMarked, insertAtOpening, marked } from './marked.js';
import { TERM } from './mention/foreign.js';

/** The rules that only some files need. */
const RULES = {
  multiSelect: 'A multi-select takes several answers.',
  otherLanguage: "Put a menu's reply line in the language of its question.",
  asksInOneCall:
    'Where this file says to ask several questions in one call, or to call once, ask them one after another.',
  bansText:
    'A menu that you print as told above counts as the question tool, even where this file bans asking in text.',
  loadsTool: 'The question tool needs no loading: skip any `ToolSearch` for it, and ask as told above.',
  namesOtherRow: 'Where a menu has no "Other" row, "Other" means that the user types their own answer.',
};

/** `asks` is for the preamble itself. `nameInCode` and `term` are for the words that mean the question tool. */
export type Need = 'asks' | 'nameInCode' | 'term' | keyof typeof RULES;
/** What a file's preamble has to cover. */
export type Needs = Record<Need, boolean>;

export const NEEDS: readonly Need[] = ['asks', 'nameInCode', 'term', ...(Object.keys(RULES) as Need[])];

export function needsWhere(isNeeded: (need: Need) => boolean): Needs {
  return Object.fromEntries(NEEDS.map((need) => [need, isNeeded(need)])) as Needs;
}

/** What an earlier run found, by the preamble that it wrote. The text that showed it may be gone. */
export function needsMetBy(preamble: string): Needs {
  const signs = { ...RULES, asks: '', term: TERM };
  return needsWhere((need) => need !== 'nameInCode' && preamble.includes(signs[need]));
}

export interface PreambleOptions {
  asking: Asking;
  mode: AskMode;
  isAgent: boolean;
  /** The user's own addition, from the config file. */
  extra?: string;
}

/**
 * The edit that gives `text` its preamble, if it needs one. A preamble that is already there for this target
 * is kept, the author's changes to it too, unless the file has a new question.
 */
export function preambleEdits(text: string, needs: Needs, options: PreambleOptions, hasNewQuestion = true): Edit[] {
  if (!needs.asks) return [];
  const stamp = options.mode === 'auto' ? options.asking.id : `${options.asking.id} ${options.mode}`;
  const existing = findMarked(text, 'preamble');
  if (existing?.stamp === stamp && !hasNewQuestion) return [];

  const preamble = marked('preamble', stamp, renderPreamble(needs, options));
  if (existing) return [{ start: existing.start, end: existing.end, text: preamble }];
  return [insertAtOpening(text, preamble)];
}

function renderPreamble(needs: Needs, options: PreambleOptions): string {
  const { asking, mode, isAgent, extra } = options;
  const first = opening(options);
  const hint = mode === 'auto' && asking.multiSelectHint ? ` ${asking.multiSelectHint}` : '';
  // Where the questions are kept, so is the tool that the file was written for.
  const hasMenus = !asking.keepsQuestions;
  const name = needs.nameInCode && !namesTool(first) && `\`${TOOL_NAME}\``;
  const synonyms = [name, needs.term && hasMenus && TERM].filter(Boolean);
  const rules = [
    'Ask one question at a time, after showing what the user needs to answer it.',
    'An answer is required, unless this file says when not to ask. Never choose for the user, and do nothing that depends on the answer before it comes. An empty, skipped, timed-out or "user is away" result is no answer.',
    "Accept a number, a label or the user's own words; ask again if a reply is unclear.",
    needs.multiSelect && RULES.multiSelect + hint,
    synonyms.length > 0 && `${synonyms.join(' or ')} also means the question tool.`,
    needs.otherLanguage && hasMenus && RULES.otherLanguage,
    ...CONTRADICTIONS.map((need) => needs[need] && hasMenus && RULES[need]),
    isAgent && 'If you cannot reach the user, return the question and its options to your caller and stop.',
  ];
  const list = rules.filter(Boolean).map((rule) => `- ${rule}`);
  return ['## User interaction', first, list.join('\n'), extra?.trim()].filter(Boolean).join('\n\n');
}

const BRIDGE =
  '"The question tool" is `askconv ask --no-stdin --file FILE`, a temporary file holding `{"questions":[{"question":"","options":[{"label":"","description":""}],"multiSelect":false}]}`. If it fails or says `unavailable`, print the menu and end your turn.';
const MENU_ONLY =
  '"The question tool" is a message in chat: print the question with every option, as a numbered menu, and end your turn.';

function opening({ asking, mode }: PreambleOptions): string {
  const tool = asking.tool ? `\`${asking.tool}\`` : 'your tool for asking the user, if you have one';
  const usual: Record<AskMode, string> = {
    auto: `"The question tool" is ${tool}. When it is offered and a question fits it, ask through it, with every option; otherwise print the menu and end your turn.`,
    menu: MENU_ONLY,
    bridge: BRIDGE,
  };
  return asking.openings?.[mode] ?? usual[mode];
}
