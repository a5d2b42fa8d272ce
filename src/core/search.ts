export interface Range {
  start: number;
  end: number;
}

/** A binary search: how many items pass a test that the first ones pass and the rest fail. */
export function countWhile<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of the ascending numbers are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  return countWhile(ascending, (each) => each <= limit);
}

/** The range that holds an offset, among ordered ranges that do not overlap. */
export function rangeAt<T extends Range>(ranges: readonly T[], offset: number): T | undefined {
  if (offset >= (ranges.at(-1)?.end ?? 0)) return undefined;
  const range = ranges[countWhile(ranges, ({ start }) => start <= offset) - 1];
  return range && offset < range.end ? range : undefined;
}

/** Gives the test of whether a range shares no text with any of `taken`, which do not overlap one another. */
export function avoidsRanges(taken: readonly Range[]): (range: Range) => boolean {
  const sorted = taken.toSorted((a, b) => a.start - b.start || a.end - b.end);
  return ({ start, end }) => (sorted[countWhile(sorted, (each) => each.start < end) - 1]?.end ?? 0) <= start;
}
