// The parts of a file that are left alone: those that the author marked, and askconv's earlier output.
import type { Range } from '../core/edits.js';
import { lineEnd, lineStart } from '../core/position.js';
import { countWhile, rangeAt } from '../core/search.js';
import { readLine } from '../markdown/markers.js';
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

export function findIgnored(text: string, fences: readonly Range[]): IgnoredRange[] {
  const marks = [...text.matchAll(MARK)]
    .filter(({ index }) => !rangeAt(fences, index))
    .map(({ 0: written, index, groups }) => ({ written, index, name: groups?.name ?? '' }));
  const ends = marks.filter(({ name }) => name === 'askconv-ignore-end');
  const ranges: IgnoredRange[] = [];
  for (const [at, { written, index, name }] of marks.entries()) {
    if (index < (ranges.at(-1)?.end ?? 0)) continue;
    const [start, next] = [lineStart(text, index), marks[at + 1]];
    if (name === 'askconv-ignore') {
      // A mark that has a line to itself is about the next block, and any other about the block that it is in.
      const isAlone = isBlank(text.slice(start, lineEnd(text, index)).replace(written, ''));
      ranges.push({ kind: 'ignored', start, end: blockEnd(text, isAlone ? lineEnd(text, index) + 1 : start, fences) });
    } else if (name === 'askconv-ignore-start') {
      const closing = ends[countWhile(ends, (each) => each.index < index)];
      ranges.push({
        kind: 'ignored',
        start,
        end: closing ? lineEnd(text, closing.index) : text.length,
        isOpen: !closing,
      });
    } else if (next?.name === `/${name}`) {
      ranges.push({ kind: 'own', start, end: lineEnd(text, next.index) });
    }
  }
  return ranges;
}

/** The end of the first block from an offset on, with the list, fence or keys to which it leads. */
function blockEnd(text: string, from: number, fences: readonly Range[]): number {
  let last: { end: number; words: string; isItem: boolean; isFence: boolean } | undefined;
  let column = 0;
  for (let start = from; start < text.length; ) {
    const fence = rangeAt(fences, start);
    const end = fence?.end ?? lineEnd(text, start);
    const { margin, marker, words } = readLine(text, start);
    const isHeading = words.startsWith('#');
    if (words !== '') {
      if (last) {
        const isLedTo = endsInColon(last.words) || parseField(words) !== undefined || (last.isItem && Boolean(marker));
        const goesOn = !last.isFence && (start === last.end + 1 || isLedTo);
        if (isHeading || (!goesOn && margin.length <= column)) break;
      } else column = margin.length;
      last = { end, words, isItem: Boolean(marker) || margin.length > column, isFence: Boolean(fence) };
      if (isHeading) break;
    }
    start = end + 1;
  }
  return Math.min(last?.end ?? from, text.length);
}
