import type { Edit, Range } from '../core/edits.js';
import { lineEnd, lineStart } from '../core/position.js';
import { isBlank } from './nodes.js';

/** The edits that take out ranges, given in order, and leave neither an empty line nor a double space in their place. */
export function cutOut(text: string, ranges: readonly Range[]): Edit[] {
  const joined: Range[] = [];
  for (const { start, end } of ranges) {
    const last = joined.at(-1);
    if (last && areAdjacent(text, last, { start, end })) last.end = end;
    else joined.push({ start, end });
  }
  return joined.map((range) => ({
    ...(fillsLines(text, range) ? wholeLines(text, range) : inLine(text, range)),
    text: '',
  }));
}

/** They touch, or each fills its lines and no line stands between them. */
function areAdjacent(text: string, first: Range, second: Range): boolean {
  const between = text.slice(first.end, second.start);
  if (between === '') return true;
  return between.split('\n').length === 2 && isBlank(between) && fillsLines(text, first) && fillsLines(text, second);
}

function nextLineStart(text: string, offset: number): number {
  return Math.min(lineEnd(text, offset) + 1, text.length);
}

function fillsLines(text: string, { start, end }: Range): boolean {
  return isBlank(text.slice(lineStart(text, start), start)) && text.slice(end, nextLineStart(text, end)).trim() === '';
}

/** Between two blank lines, one of them goes too. */
function wholeLines(text: string, range: Range): Range {
  const [start, end] = [lineStart(text, range.start), nextLineStart(text, range.end)];
  const followsBlank = start === 0 || isBlank(text.slice(lineStart(text, start - 1), start));
  const below = nextLineStart(text, end);
  return { start, end: followsBlank && isBlank(text.slice(end, below)) ? below : end };
}

function inLine(text: string, { start, end }: Range): Range {
  const followsGap = start === 0 || text[start - 1] === ' ' || text[start - 1] === '\n';
  return { start, end: followsGap && text[end] === ' ' ? end + 1 : end };
}
