// The parts of a file that are left alone: those that the author marked, and askconv's earlier output.
import type { Range } from '../core/edits.js';
import { lineEnd, lineStart } from '../core/position.js';
import { countWhile, rangeAt } from '../core/search.js';
import { type Line, readLine } from '../markdown/markers.js';
import { isBlank } from '../markdown/nodes.js';
import { endsInColon } from './scope.js';
import { parseField } from './syntax/keys.js';

const MARK = /(?<!`)<!--[ \t]*(?<name>askconv-ignore(?:-start|-end)?|\/?askconv:[\w-]+)(?: [^>\n]{0,80})?[ \t]*-->/g;

export interface IgnoredRange extends Range {
  /** `own` is askconv's earlier output. */
  kind: 'ignored' | 'own';
  /** It has no end mark, and so runs to the end of the file. */
  isOpen?: boolean;
}

type TextLine = Line & { isFence: boolean };

export function findIgnored(text: string, fences: readonly Range[]): IgnoredRange[] {
  const marks = [...text.matchAll(MARK)]
    .filter(({ index }) => !rangeAt(fences, index))
    .map(({ 0: written, index, groups }) => ({ written, index, name: groups?.name ?? '' }));
  const ends = marks.filter(({ name }) => name === 'askconv-ignore-end');
  const ranges: IgnoredRange[] = [];
  for (const [at, { written, index, name }] of marks.entries()) {
    if (index < (ranges.at(-1)?.end ?? 0)) continue;
    const start = lineStart(text, index);
    const next = marks[at + 1];
    if (name === 'askconv-ignore') {
      ranges.push({ kind: 'ignored', start, end: blockEnd(text, blockStart(text, index, written), fences) });
    } else if (name === 'askconv-ignore-start') {
      const closing = ends[countWhile(ends, (each) => each.index < index)];
      ranges.push({ kind: 'ignored', start, end: lineEnd(text, closing?.index ?? text.length), isOpen: !closing });
    } else if (next?.name === `/${name}`) {
      ranges.push({ kind: 'own', start, end: lineEnd(text, next.index) });
    }
  }
  return ranges;
}

/** A mark that has a line to itself is about the next block, and any other about the block that it is in. */
function blockStart(text: string, offset: number, mark: string): number {
  const [start, end] = [lineStart(text, offset), lineEnd(text, offset)];
  return isBlank(text.slice(start, end).replace(mark, '')) ? end + 1 : start;
}

/** The end of the first block from an offset on, with the list, fence or keys to which it leads. */
function blockEnd(text: string, from: number, fences: readonly Range[]): number {
  const lines = textLines(text, from, fences);
  const { value: first } = lines.next();
  if (!first) return Math.min(from, text.length);
  if (isHeading(first)) return first.end;
  let last = first;
  for (const line of lines) {
    if (isHeading(line) || !continues(line, last, first.margin.length)) break;
    last = line;
  }
  return last.end;
}

/** The lines that are not blank. A fence counts as one. */
function* textLines(text: string, from: number, fences: readonly Range[]): Generator<TextLine, undefined> {
  for (let start = from; start < text.length; ) {
    const line = readLine(text, start);
    const fence = rangeAt(fences, start);
    const end = fence?.end ?? line.end;
    if (line.words !== '') yield { ...line, end, isFence: fence !== undefined };
    start = end + 1;
  }
}

function isHeading({ words }: Line): boolean {
  return words.startsWith('#');
}

/** `column` is the indent of the block's first line. */
function continues(line: TextLine, last: TextLine, column: number): boolean {
  if (line.margin.length > column) return true;
  if (last.isFence) return false;
  const isNextItem = line.marker !== '' && (last.marker !== '' || last.margin.length > column);
  return line.start === last.end + 1 || isNextItem || endsInColon(last.words) || parseField(line.words) !== undefined;
}
