// A question as a menu, in mdast.
import type { BlockContent, List, ListItem } from 'mdast';
import type { Option, Question } from '../core/question.js';
import { LIST_MARKER } from '../markdown/markers.js';
import { asFence, bold, raw } from '../markdown/write.js';
import { MENU_WORDS, type MenuWords } from './menu-words.js';

const OPENS_BLOCK = new RegExp(`^(?:${LIST_MARKER.source} |[A-Z]\\) |\\||\`{3}|~{3}|#+ |> |[-=]{3})`);
/** Under an option, these would break out of its item, or be taken for more options. */
const BREAKS_ITEM = /^\s*(?:\d+[.)] |`{3}|~{3}|#+ |[-=]{3})|[\u2500-\u257f]/;
const OPENS_WITH_ARROW = /^(?:→|->|=>)/;
const SAYS_NOTE = /^(?:note\b|注|참고)/i;

/** `lead` is askconv's own line above the menu, without its colon. It is undefined where the author's line leads. */
export function buildMenu(question: Question, lead: string | undefined): BlockContent[] {
  const { text, header, title, multiple, options, runtimeOptions, notes = [] } = question;
  const words = MENU_WORDS[question.language ?? 'en'];
  const aside = [title, header].filter(Boolean).join(', ');
  const blocks: BlockContent[] = [];
  if (lead !== undefined) {
    const multiSelect = multiple && lead === words.lead ? words.multiSelect : '';
    blocks.push(raw(`${lead}${multiSelect}${aside && words.aside(aside)}:`));
  }
  if (notes.length > 0) blocks.push(raw(noteText(notes, words)));
  blocks.push(...questionBlocks(text, lead === undefined && aside ? `[${aside}]` : undefined));
  if (runtimeOptions) blocks.push(...runtimeBlocks(runtimeOptions, words));
  if (options.length > 0) blocks.push(optionList(options, words));
  return [...blocks, raw(closingLines(question, words))];
}

function closingLines({ multiple, options, runtimeOptions }: Question, words: MenuWords): string {
  if (options.length === 0 && !runtimeOptions) return words.wait;
  const replies = multiple ? words.pickSeveral : words.pickOne;
  return `${options[0]?.letter ? replies.letters : replies.numbers}\n${words.wait}`;
}

/** Marked, so that a remark to the agent is not taken for a part of the question. */
function noteText(notes: readonly string[], words: MenuWords): string {
  const [first = ''] = notes;
  return (OPENS_BLOCK.test(first) || SAYS_NOTE.test(first) ? '' : words.note) + notes.join('\n');
}

/** The line that asks is bold. The rest of a long question is quoted, so that its headings and lists stay its own. */
function questionBlocks(text: string | undefined, label: string | undefined): BlockContent[] {
  const lines = text?.trim().split('\n') ?? [];
  const [first = '', last = ''] = [lines[0], lines.at(-1)];
  const asksFirst = !OPENS_BLOCK.test(first) && (/[?？]/.test(first) || !/[?？.。]$/.test(last));
  if (lines.length <= 1 || asksFirst) return [...boldLine(label, first), ...quote(lines.slice(1))];
  if (OPENS_BLOCK.test(last) || /^\s/.test(last)) return [...boldLine(label), ...quote(lines)];
  return [...boldLine(label), ...quote(lines.slice(0, -1)), ...boldLine(last)];
}

function boldLine(...parts: (string | undefined)[]): BlockContent[] {
  const line = parts.filter(Boolean).join(' ');
  return line ? [raw(bold(line))] : [];
}

function quote(lines: readonly string[]): BlockContent[] {
  const text = lines.join('\n').replace(/^\n+/, '').trimEnd();
  return lines.length > 0 ? [{ type: 'blockquote', children: [raw(text)] }] : [];
}

function runtimeBlocks(lines: readonly string[], { atRunTime }: MenuWords): BlockContent[] {
  const text = lines.join('\n');
  return OPENS_BLOCK.test(text) ? [raw(atRunTime), raw(text)] : [raw(`${atRunTime} ${text}`)];
}

/** The author's letters are kept, since later text says "If A:". */
function optionList(options: readonly Option[], words: MenuWords): List {
  const children = options.map((option) => optionItem(option, words));
  return { type: 'list', ordered: !options[0]?.letter, spread: false, children };
}

function optionItem(
  { letter, label, recommended, description = '', details = [] }: Option,
  words: MenuWords,
): ListItem {
  const [summary = '', ...more] = description.split('\n');
  const mark = recommended ? words.aside(words.recommended) : '';
  const separator = OPENS_WITH_ARROW.test(summary) ? ' ' : ' — ';
  const below = [...(more.some((line) => BREAKS_ITEM.test(line)) ? asFence(more.join('\n')) : more), ...details];
  const line = (letter ? `${letter}) ` : '') + bold(label) + mark + (summary && separator + summary);
  return { type: 'listItem', spread: false, children: [raw([line, ...below].join('\n'))] };
}
