import type { Range } from '../core/edits.js';
import { lineEnd, lineStart } from '../core/position.js';
import { rangeAt } from '../core/search.js';
import { LIST_MARKER } from './markers.js';

const PARAGRAPH_START = new RegExp(String.raw`^[ \t>]*(?:$|[#|<]|\`{3}|~{3}|${LIST_MARKER.source} )`);
const FENCE_MARKS = /^[ \t>]*```/;

/** The inline code of a line or a paragraph, backticks included. A run of backticks pairs with the next run of its length. */
export function findCodeSpans(text: string): Range[] {
  if (!text.includes('`')) return [];
  const runs = Array.from(text.matchAll(/`+/g), (run) => ({ start: run.index, end: run.index + run[0].length }));
  const partners = new Map<Range, Range>();
  const laterByLength = new Map<number, Range>();
  for (const run of runs.toReversed()) {
    const later = laterByLength.get(run.end - run.start);
    if (later) partners.set(run, later);
    laterByLength.set(run.end - run.start, run);
  }
  const spans: Range[] = [];
  for (const run of runs) {
    const partner = partners.get(run);
    const isFree = run.start >= (spans.at(-1)?.end ?? 0) && text[run.start - 1] !== '\\';
    if (partner && isFree) spans.push({ start: run.start, end: partner.end });
  }
  return spans;
}

/** Gives the inline code at an offset. A span may wrap, so the whole paragraph is read. Ask in order of position. */
export function codeSpanFinder(text: string): (offset: number) => Range | undefined {
  let paragraph = { start: 0, end: 0, spans: [] as Range[] };
  return (offset) => {
    if (offset >= paragraph.end) {
      const { start, end } = paragraphAt(text, offset);
      paragraph = { start, end, spans: findCodeSpans(text.slice(start, end)) };
    }
    const span = rangeAt(paragraph.spans, offset - paragraph.start);
    return span && { start: paragraph.start + span.start, end: paragraph.start + span.end };
  };
}

function paragraphAt(text: string, offset: number): Range {
  const line = (start: number): string => text.slice(start, lineEnd(text, start));
  let [start, end] = [lineStart(text, offset), lineEnd(text, offset)];
  while (start > 0 && !PARAGRAPH_START.test(line(start))) start = lineStart(text, start - 1);
  while (end < text.length && !PARAGRAPH_START.test(line(end + 1))) end = lineEnd(text, end + 1);
  // A fence's marks open no span.
  return { start: FENCE_MARKS.test(line(start)) ? lineEnd(text, start) : start, end };
}
