import type { Range } from './edits.js';

/** How many of the ascending numbers are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Finds the range that holds an offset, among ordered ranges that do not overlap. */
export function rangeFinder<T extends Range>(ranges: readonly T[]): (offset: number) => T | undefined {
  const starts = ranges.map((range) => range.start);
  return (offset) => {
    const range = ranges[countUpTo(starts, offset) - 1];
    return range && offset < range.end ? range : undefined;
  };
}
