import type { Range } from '../../core/edits.js';
import { rangeAt } from '../../core/search.js';
import { findCodeSpans } from '../../markdown/code-spans.js';

const CLOSER_OF = new Map(
  ['()', '[]', '{}', '（）', '「」', '『』', '【】', '“”', '‘’', '«»', '""', "''"].map((pair) => [pair[0], pair[1]]),
).set('**', '**');
const MAX_DEPTH = 16;

export const QUOTES = /["'“‘「『«]/;
export const QUOTES_OR_MARKUP = /["'“‘「『«*`]/;

/** An escape and YAML's doubled apostrophe are matched only to be passed over. */
const MARKS = /\\.|(?<=\w)''|\*\*(?!\*)|[`()[\]{}（）「」『』【】“”‘’«»"']/g;
const STRAIGHT_QUOTE = /["']/;
const APOSTROPHE = /['’]/;
const ALPHANUMERIC = /[A-Za-z0-9]/;
const LATIN_LETTER = /[\w\u00c0-\u024f]/;
const BEFORE_QUOTATION = /[\s(]/;
const WIDE_OPENER = /^(?:\*\*|`+)/;

/** The outermost quotes, brackets, bold and inline code of a line of prose. What is never closed encloses nothing. */
export function findEnclosed(text: string): Range[] {
  const codeSpans = findCodeSpans(text);
  const found: Range[] = [];
  const open: { closer: string; start: number }[] = [];
  const add = (range: Range): void => {
    while ((found.at(-1)?.start ?? -1) >= range.start) found.pop();
    found.push(range);
  };
  for (const { 0: mark, index: at } of text.matchAll(MARKS)) {
    const code = rangeAt(codeSpans, at);
    if (code) {
      if (code.start === at) add(code);
      continue;
    }
    const depth = open.findLastIndex(({ closer }) => closer === mark);
    const closer = CLOSER_OF.get(mark);
    if (depth >= 0 && canClose(text, at, mark)) {
      add({ start: open.splice(depth)[0]?.start ?? at, end: at + mark.length });
    } else if (closer && canOpen(text, at, mark) && open.length < MAX_DEPTH) {
      open.push({ closer, start: at });
    }
  }
  return found;
}

function canOpen(text: string, at: number, mark: string): boolean {
  return !STRAIGHT_QUOTE.test(mark) || !ALPHANUMERIC.test(text[at - 1] ?? '');
}

/** An apostrophe closes nothing, and neither does the quote that opens an inner quotation. */
function canClose(text: string, at: number, mark: string): boolean {
  const wordFollows = LATIN_LETTER.test(text[at + 1] ?? '');
  if (mark === '"') return !(wordFollows && BEFORE_QUOTATION.test(text[at - 1] ?? ''));
  return !(wordFollows && APOSTROPHE.test(mark));
}

/** The same text with the inside of everything enclosed blanked, so that a pattern sees only the top level. */
export function maskEnclosed(text: string): string {
  let masked = '';
  for (const { start, end } of findEnclosed(text)) {
    masked += text.slice(masked.length, start + 1) + '_'.repeat(end - start - 2) + text[end - 1];
  }
  return masked + text.slice(masked.length);
}

/** The enclosed part with which a text starts, if it opens with one of `openers`, and the text after it. */
export function splitEnclosed(text: string, openers = QUOTES_OR_MARKUP): { inside: string; rest: string } | undefined {
  const first = openers.test(text[0] ?? '') ? findEnclosed(text)[0] : undefined;
  if (first?.start !== 0) return undefined;
  const width = WIDE_OPENER.exec(text)?.[0].length ?? 1;
  return { inside: text.slice(width, first.end - width).trim(), rest: text.slice(first.end) };
}

/** Takes off the quotes, bold and backticks that enclose the whole of a text. */
export function unwrap(text: string, openers = QUOTES_OR_MARKUP): string {
  let bare = text.trim();
  for (let layer = 0; layer < 3; layer++) {
    const split = splitEnclosed(bare, openers);
    if (split?.rest !== '') break;
    const escaped = { '"': '\\"', "'": "''" }[bare.charAt(0)];
    bare = escaped ? split.inside.replaceAll(escaped, bare.charAt(0)) : split.inside;
  }
  return bare;
}
