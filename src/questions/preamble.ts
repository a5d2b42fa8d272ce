// The section that tells a runtime how to ask and wait. It is the same for every file of a target.
import { posix } from 'node:path';
import type { Edit } from '../core/edits.js';
import type { AskMode } from '../core/plan.js';
import type { Asking } from '../targets/asking.js';
import { findMarked, insertAtOpening, marked } from './own-blocks.js';

export interface PreambleOptions {
  asking: Asking;
  mode: AskMode;
  isAgent: boolean;
  /** The user's own addition, from the config file. */
  extra?: string;
}

const IN_CHAT =
  '`ask_user` below is not a tool here. It means: write the question in chat with its choices as a numbered list, then end your turn and wait.';
const OR_IN_CHAT = 'write the question in chat with its choices as a numbered list, then end your turn and wait.';
const BRIDGE =
  '`ask_user` below means: run `askconv ask --no-stdin --file FILE`, with `{"questions":[{"question":"","options":[{"label":""}],"multiSelect":false}]}` in FILE. If it fails or says `unavailable`, ask in chat and end your turn.';

const NO_GUESS =
  'Never answer for the user or act before the answer comes, unless this file gives a default. Without one, an empty, skipped, timed-out or "user is away" result is no answer.';
const PRECEDENCE =
  "This holds even where this file bans asking in text, says to load a tool first, or uses Claude's name for it.";
const REPLIES =
  "Ask one question at a time unless this file batches them. Accept a number, a label or the user's own words.";
const AGENT = 'If you cannot reach the user, return the question to your caller and stop.';

/** Earlier releases wrote other terms into the text, which a new preamble still has to explain. */
const EARLIER_TERM = '"The question tool"';
const EARLIER_TERMS = `${EARLIER_TERM} and \`ask-question\` mean the same.`;

/** A supporting file with such a name is a template for the user's project, where a preamble would be loaded for good. */
export function isProjectTemplate(path: string): boolean {
  return /(?:^|[._-])(?:CLAUDE|AGENTS|GEMINI|QWEN|[Cc]laude[.-]md|[Aa]gents-md)(?:[._-]|$)/.test(posix.basename(path));
}

/**
 * The edit that gives `text` its preamble. One that is already there for this target is kept, the author's changes
 * to it too, unless the file has a new question.
 */
export function preambleEdits(text: string, options: PreambleOptions, hasNewQuestion = true): Edit[] {
  const stamp = options.mode === 'auto' ? options.asking.id : `${options.asking.id} ${options.mode}`;
  const existing = findMarked(text, 'preamble');
  if (existing?.stamp === stamp && !hasNewQuestion) return [];

  const hasEarlierTerms = existing !== undefined && text.slice(existing.start, existing.end).includes(EARLIER_TERM);
  const preamble = marked('preamble', stamp, renderPreamble(options, hasEarlierTerms));
  return [existing ? { start: existing.start, end: existing.end, text: preamble } : insertAtOpening(text, preamble)];
}

function renderPreamble(options: PreambleOptions, hasEarlierTerms: boolean): string {
  const { asking, isAgent, extra } = options;
  // Where the questions are kept, so is the tool that the file was written for.
  const rules = [
    NO_GUESS,
    !asking.keepsQuestions && PRECEDENCE,
    REPLIES,
    isAgent && AGENT,
    hasEarlierTerms && EARLIER_TERMS,
  ];
  const list = rules.filter(Boolean).map((rule) => `- ${rule}`);
  return ['## User interaction', opening(options), list.join('\n'), extra?.trim()].filter(Boolean).join('\n\n');
}

function opening({ asking: { tool, openings, multiSelectHint }, mode }: PreambleOptions): string {
  const named = tool ? `your \`${tool}\` tool` : 'your tool for asking the user';
  const usual: Record<AskMode, string> = {
    auto: `\`ask_user\` below is ${named}: give it every choice${multiSelectHint ?? ''}. If you lack it, ${OR_IN_CHAT}`,
    menu: IN_CHAT,
    bridge: BRIDGE,
  };
  return openings?.[mode] ?? usual[mode];
}
