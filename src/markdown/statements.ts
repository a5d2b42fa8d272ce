// Prompts are written a statement to a line, with no blank lines between. So a paragraph is split into its
// statements: each a line, with the lines that it wraps onto.
import type { Range } from '../core/edits.js';
import { countMatches } from '../core/pattern.js';
import { lineStart } from '../core/position.js';

const LINE = /^(?<margin>[ \t>]*)(?<words>.*\S)/gm;
const KEY_NAME = /[^\s:："`(]{1,24}(?: [a-z]+| ?\d+)?/;
const REMARK = / ?\([^()]*\)/;
const COLON = /：|:(?!\S)|:[*_`]/;
/** Such as `header:` or `**Question 2** (optional):`. */
const KEY = new RegExp(
  `^[*_\`"]{0,2}${KEY_NAME.source}[*_\`"]{0,2}(?:${REMARK.source})?[*_]{0,2} ?(?:${COLON.source})`,
);
const ENDS_STATEMENT = /(?:[.:?!。：？>]|---)[*_"”)]{0,5}$|["”」]\**$|\*\*$/;
/** A comment, a tag, or a row that is no table's. */
const STANDS_ALONE = /^(?:[#<|]|\/\/)/;
const CONTINUES = /^[a-z]/;
const LAST_WORD = /^[a-z]+:$/;
const UNFINISHED = / [a-z\d]+$/;
const CONNECTS = /[,/|]$/;

interface StatementLine {
  words: string;
  column: number;
  isKey: boolean;
}

/** The statement that is being read. */
interface OpenStatement {
  range: Range;
  first: StatementLine;
  lastWords: string;
  quotes: number;
  openBrackets: number;
}

export function splitStatements(text: string, { start, end }: Range): Range[] {
  const statements: Range[] = [];
  let open: OpenStatement | undefined;
  for (const { 0: written, index, groups: { margin = '', words = '' } = {} } of text.slice(start, end).matchAll(LINE)) {
    const range = { start: start + index + margin.length, end: start + index + written.length };
    const column = index === 0 ? start - lineStart(text, start) : margin.length;
    const line = { words, column, isKey: KEY.test(words) && !(open && finishesSentence(words, open)) };
    if (!open || !continues(line, open)) {
      open = { range, first: line, lastWords: '', quotes: 0, openBrackets: 0 };
      statements.push(range);
    }
    open.range.end = range.end;
    open.lastWords = words;
    open.quotes += countMatches(words, /["“”]/g);
    open.openBrackets += countMatches(words, /[[{]/g) - countMatches(words, /[\]}]/g);
  }
  return statements;
}

/** A sentence may wrap just before its last word and colon, which then look like a key. */
function finishesSentence(words: string, { first, lastWords }: OpenStatement): boolean {
  return !first.isKey && LAST_WORD.test(words) && UNFINISHED.test(lastWords);
}

function continues(line: StatementLine, { first, lastWords, quotes, openBrackets }: OpenStatement): boolean {
  if (openBrackets > 0) return true;
  if (line.isKey) return false;
  if (quotes % 2 === 1) return true;
  if (STANDS_ALONE.test(line.words) || ENDS_STATEMENT.test(lastWords)) return false;
  return !first.isKey || line.column > first.column || CONTINUES.test(line.words) || CONNECTS.test(lastWords);
}
