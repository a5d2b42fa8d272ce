import type { Range } from '../core/edits.js';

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
