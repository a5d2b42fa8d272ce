import { MAX_NESTING } from '../../limits.js';
import { type Document, isHeading, type Line } from '../document.js';
import { findCall } from '../name.js';
import { type Group, readGroup } from './literal.js';

export interface CodeWindow {
  /** Undefined where the brackets never close. */
  group: Group | undefined;
  last: Line;
  /** What follows the closing bracket on its line. */
  tail: string;
}

/** Reads the brackets that open at `offset`, within their fence and before the next call. */
export function readGroupAt(document: Document, first: Line, offset: number): CodeWindow {
  const opening = document.text.slice(offset, first.end);
  const short = readGroup(opening);
  if (short) return { group: short, last: first, tail: opening.slice(short.text.length).trim() };

  const texts = [opening];
  let bound = first;
  for (const line of linesWithin(document, first)) {
    texts.push(document.text.slice(line.start + (first.depth > 0 ? line.quote.length : 0), line.end));
    bound = line;
  }
  const source = texts.join('\n');
  const group = readGroup(source);
  if (!group) return { group, last: bound, tail: '' };
  const last = document.lines[first.index + group.text.split('\n').length - 1] ?? first;
  return { group, last, tail: (source.slice(group.text.length).split('\n', 1)[0] ?? '').trim() };
}

function* linesWithin({ lines }: Document, first: Line): Generator<Line> {
  let nesting = 0;
  for (let line = lines[first.index + 1]; line && nesting <= MAX_NESTING; line = lines[line.index + 1]) {
    if (line.fence !== first.fence || line.edge || isHeading(line) || findCall(line.content)) return;
    const closes = /^[)\]}]/.test(line.content);
    const isOutdented = line.content !== '' && line.indent <= first.indent;
    // Outside a fence, unindented text after a blank line is the next paragraph.
    if (!first.fence && isOutdented && !closes && lines[line.index - 1]?.content === '') return;
    yield line;
    if (isOutdented && closes && nesting <= 0 && lines[line.index + 1]?.content === '') return;
    nesting += Number(/[[{(]/.test(line.content.slice(-1))) - Number(closes);
  }
}
