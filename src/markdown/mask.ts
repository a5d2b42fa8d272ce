// Where authors' markdown differs from CommonMark, remark is given a mask of the same length, so its offsets are
// those of the source. What must be a block of its own is masked as a heading, and parse.ts gives it its type back.
import { applyEdits, type Edit, type Range } from '../core/edits.js';
import { lineEnd } from '../core/position.js';
import { countWhile, rangeAt } from '../core/search.js';
import type { Fence } from './fences.js';
import { LETTERING, LIST_MARKER, type Line, readLine } from './markers.js';

const LETTERED = new RegExp(`^(?:${LETTERING.source})`);
const OPENS_BLOCK = new RegExp(String.raw`^(?:[>#]|${LIST_MARKER.source}(?:\s|$)|\`{3}|~{3})`);
const THEMATIC_BREAK = /^[ \t>]*(?<mark>[-*_])(?:[ \t]*\k<mark>){2,80}[ \t]*$/;
const REST_OF_SENTENCE = /^[a-z][^:]*$/;
const BOLD_LINE = /^\*\*[^*]+\*\*\s*$/;
const OPENS_BLOCK_SCALAR = /^\w+: *[|>][-+]?\s*$/;

/** A line that has text. A fence counts as one line, and so does YAML's `key: |` with its value. */
interface TextLine extends Line {
  /** The line directly above, unless that is blank. */
  previous?: Line;
  isFence: boolean;
  /** Where its fence or its value ends, or else the line itself. */
  blockEnd: number;
}

/** The text of a section as remark should see it. */
export function mask(source: string, section: Range, fences: readonly Fence[]): string {
  const text = source.slice(section.start, section.end);
  const edits: Edit[] = [];
  /** The column of the marker of each item that is open. */
  const items: number[] = [];
  for (const line of textLines(text, section.start, fences)) {
    const column = width(line.margin);
    const closed = items.splice(countWhile(items, (each) => each < column));
    const isOutdented = closed.length > 0;
    if (opensItem(line)) {
      items.push(column);
      edits.push(...maskMarker(line, line.previous !== undefined && !isOutdented));
    } else if (isLazy(line, isOutdented)) edits.push(overwrite(wordsStart(line), '# '.slice(0, line.words.length)));
    edits.push(...maskWords(line));
  }
  return applyEdits(text, edits);
}

/** `offset` is where the text starts in the file that `fences` are of. */
function textLines(text: string, offset: number, fences: readonly Fence[]): TextLine[] {
  const lines: TextLine[] = [];
  let previous: Line | undefined;
  for (let start = 0; start < text.length; ) {
    const line = readLine(text, start);
    let blockEnd = line.end;
    if (line.words !== '' && !THEMATIC_BREAK.test(text.slice(start, line.end))) {
      const fence = rangeAt(fences, offset + wordsStart(line));
      blockEnd = fence ? Math.min(fence.end - offset, text.trimEnd().length) : blockScalarEnd(text, line);
      lines.push({ previous, isFence: fence !== undefined, blockEnd, ...line });
    }
    previous = line.words === '' ? undefined : line;
    start = Math.max(blockEnd, line.end) + 1;
  }
  return lines;
}

function opensItem({ marker, words, isFence }: TextLine): boolean {
  return marker !== '' || (!isFence && LETTERED.test(words));
}

/** A fence becomes a heading, and a YAML value a part of its key's line. An item's text opens no block of its own. */
function maskWords(line: TextLine): Edit[] {
  const { marker, words, end, blockEnd } = line;
  const start = wordsStart(line);
  if (line.isFence) return [overwrite(start, '#'.padEnd(blockEnd - start))];
  if (blockEnd > end) return [overwrite(end, 'x'.repeat(blockEnd - end))];
  return marker && OPENS_BLOCK.test(words) ? [overwrite(start, 'x')] : [];
}

/** `A)` and `•` open items too, and a list may interrupt a paragraph at any number. */
function maskMarker({ start, margin, marker, words }: Line, interrupts: boolean): Edit[] {
  const at = start + margin.length;
  if (marker === '') return [overwrite(at, `+ ${words.length > 2 ? 'x' : ''}`)];
  if (marker.length === 1) return '-*+'.includes(marker) ? [] : [overwrite(at, '-')];
  return interrupts ? [overwrite(at, `1${marker.at(-1)}`.padEnd(marker.length))] : [];
}

/** CommonMark adds an outdented line to the item, quote or table above it. "If rye: stop" was not meant to be there. */
function isLazy(line: TextLine, isOutdented: boolean): boolean {
  const { previous } = line;
  if (!previous || line.isFence || line.words.startsWith('#')) return false;
  if (previous.words.startsWith('|')) return !line.words.includes('|');
  const leavesQuote = previous.margin.includes('>') && !line.margin.includes('>');
  const describesTitle = !previous.marker && BOLD_LINE.test(previous.words) && LETTERED.test(previous.words);
  return (isOutdented || leavesQuote) && !describesTitle && !REST_OF_SENTENCE.test(line.words);
}

/** The lines under YAML's `key: |` are one value, whatever they look like. */
function blockScalarEnd(text: string, key: Line): number {
  if (!OPENS_BLOCK_SCALAR.test(key.words)) return key.end;
  const column = width(text.slice(key.start, wordsStart(key)));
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

function wordsStart({ end, words }: Line): number {
  return end - words.length;
}

function overwrite(start: number, text: string): Edit {
  return { start, end: start + text.length, text };
}
