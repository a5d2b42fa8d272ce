// Prompts are written a statement to a line, with no blank lines between. So a paragraph is split into its
// statements: each a line, with the lines that it wraps onto.
import type { Range } from '../core/edits.js';
import { countMatches } from '../core/pattern.js';
import { lineStart } from '../core/position.js';

const LINE = /^(?<margin>[ \t>]*)(?<words>.*\S)/gm;
const KEY =
  /^[*_`"]{0,2}[^\s:："`(]{1,24}(?: [a-z]+| ?\d+)?[*_`"]{0,2}(?: ?\([^()]*\))?[*_]{0,2} ?(?:：|:(?!\S)|:[*_`])/;
const ENDS_STATEMENT = /(?:[.:?!。：？>]|---)[*_"”)]{0,5}$|["”」]\**$|\*\*$/;
/** A comment, a tag, or a row that is no table's. */
const STANDS_ALONE = /^(?:[#<|]|\/\/)/;
const CONTINUES = /^[a-z]/;
const LAST_WORD = /^[a-z]+:$/;
const UNFINISHED = / [a-z\d]+$/;
const CONNECTS = /[,/|]$/;

export function splitStatements(text: string, { start, end }: Range): Range[] {
  const statements: Range[] = [];
  let open: { range: Range; column: number; isKey: boolean; last: string; quotes: number; depth: number } | undefined;
  for (const { 0: line, index, groups: { margin = '', words = '' } = {} } of text.slice(start, end).matchAll(LINE)) {
    const range = { start: start + index + margin.length, end: start + index + line.length };
    const column = index === 0 ? start - lineStart(text, start) : margin.length;
    // A sentence may wrap just before its last word and colon.
    const endsSentence = open !== undefined && !open.isKey && LAST_WORD.test(words) && UNFINISHED.test(open.last);
    const isKey = !endsSentence && KEY.test(words);
    const isUnclosed = open !== undefined && (open.depth > 0 || (open.quotes % 2 === 1 && !isKey));
    const wraps =
      open !== undefined &&
      !isKey &&
      !STANDS_ALONE.test(words) &&
      !ENDS_STATEMENT.test(open.last) &&
      (!open.isKey || column > open.column || CONTINUES.test(words) || CONNECTS.test(open.last));
    if (!open || !(isUnclosed || wraps)) {
      open = { range, column, isKey, last: '', quotes: 0, depth: 0 };
      statements.push(range);
    }
    open.range.end = range.end;
    open.last = words;
    open.quotes += countMatches(words, /["“”]/g);
    open.depth += countMatches(words, /[[{]/g) - countMatches(words, /[\]}]/g);
  }
  return statements;
}
