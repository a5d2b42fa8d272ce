// Where authors' markdown differs from CommonMark, remark is given a mask of the same length, so its offsets are
// those of the source. What must be a block of its own is masked as a heading, and parse.ts gives it its type back.
import { applyEdits, type Edit, type Range } from '../core/edits.js';
import { lineEnd } from '../core/position.js';
import { rangeAt } from '../core/search.js';
import type { Fence } from './fences.js';
import { LETTERING, LIST_MARKER, type Line, readLine } from './markers.js';

const LETTERED = new RegExp(`^(?:${LETTERING.source})`);
const OPENS_BLOCK = new RegExp(String.raw`^(?:[>#]|${LIST_MARKER.source}(?:\s|$)|\`{3}|~{3})`);
const THEMATIC_BREAK = /^[ \t>]*(?<mark>[-*_])(?:[ \t]*\k<mark>){2,80}[ \t]*$/;
const REST_OF_SENTENCE = /^[a-z][^:]*$/;
const BOLD_LINE = /^\*\*[^*]+\*\*\s*$/;
const OPENS_BLOCK_SCALAR = /^\w+: *[|>][-+]?\s*$/;

/** The text of a section as remark should see it. */
export function mask(source: string, section: Range, fences: readonly Fence[]): string {
  const text = source.slice(section.start, section.end);
  const edits: Edit[] = [];
  /** The column of the marker of each item that is open. */
  const items: number[] = [];
  let previous: Line | undefined;
  for (let start = 0; start < text.length; ) {
    const line = readLine(text, start);
    const wordsStart = line.end - line.words.length;
    const fence = rangeAt(fences, section.start + wordsStart);
    let end = line.end;
    if (line.words !== '' && !THEMATIC_BREAK.test(text.slice(start, end))) {
      const isLettered = !line.marker && !fence && LETTERED.test(line.words);
      const isOutdented = (items.at(-1) ?? -1) >= width(line.margin);
      if (line.marker || isLettered) edits.push(...maskMarker(line, previous !== undefined && !isOutdented));
      if (fence) {
        end = Math.min(fence.end - section.start, text.trimEnd().length);
        edits.push(asHeading(wordsStart, end));
      } else if (OPENS_BLOCK_SCALAR.test(line.words)) {
        end = blockScalarEnd(text, line);
        edits.push({ start: line.end, end, text: 'x'.repeat(end - line.end) });
      }
      if (line.marker && !fence && OPENS_BLOCK.test(line.words)) edits.push(overwrite(wordsStart, 'x'));
      const isText = !line.marker && !isLettered && !fence && !line.words.startsWith('#');
      if (isText && previous && isLazy(line, previous, isOutdented))
        edits.push(overwrite(wordsStart, '# '.slice(0, line.words.length)));
      while ((items.at(-1) ?? -1) >= width(line.margin)) items.pop();
      if (line.marker || isLettered) items.push(width(line.margin));
    }
    previous = line.words === '' ? undefined : line;
    start = Math.max(end, line.end) + 1;
  }
  return applyEdits(text, edits);
}

/** `A)` and `•` open items too, and a list may interrupt a paragraph at any number. */
function maskMarker({ start, margin, marker, words }: Line, interrupts: boolean): Edit[] {
  const at = start + margin.length;
  if (marker === '') return [overwrite(at, `+ ${words.length > 2 ? 'x' : ''}`)];
  if (marker.length === 1) return '-*+'.includes(marker) ? [] : [overwrite(at, '-')];
  return interrupts ? [overwrite(at, `1${marker.at(-1)}`.padEnd(marker.length))] : [];
}

/** CommonMark adds an outdented line to the item, quote or table above it. "If rye: stop" was not meant to be there. */
function isLazy(line: Line, previous: Line, isOutdented: boolean): boolean {
  if (previous.words.startsWith('|')) return !line.words.includes('|');
  const leavesQuote = previous.margin.includes('>') && !line.margin.includes('>');
  const describesTitle = !previous.marker && BOLD_LINE.test(previous.words) && LETTERED.test(previous.words);
  return (isOutdented || leavesQuote) && !describesTitle && !REST_OF_SENTENCE.test(line.words);
}

/** The lines under YAML's `key: |` are one value, whatever they look like. */
function blockScalarEnd(text: string, key: Line): number {
  const column = width(text.slice(key.start, key.end - key.words.length));
  let end = key.end;
  for (let start = end + 1; start < text.length; start = lineEnd(text, start) + 1) {
    const line = readLine(text, start);
    if (line.words === '') continue;
    if (width(line.margin) <= column) break;
    end = line.end;
  }
  return end;
}

function width(margin: string): number {
  return margin.replaceAll('\t', '    ').length;
}

function asHeading(start: number, end: number): Edit {
  return { start, end, text: '#'.padEnd(end - start) };
}

function overwrite(start: number, text: string): Edit {
  return { start, end: start + text.length, text };
}
