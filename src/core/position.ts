import { countUpTo } from './search.js';

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** It reads a text only as far as it is asked about, which is often no further than the frontmatter. */
export function locator(text: string): (offset: number) => Position {
  const starts = [0];
  let readTo = 0;
  return (offset) => {
    while (readTo <= offset && readTo < text.length) {
      const end = text.indexOf('\n', readTo);
      readTo = end < 0 ? text.length : end + 1;
      if (end >= 0) starts.push(readTo);
    }
    const line = countUpTo(starts, offset);
    return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
  };
}

/** The reverse of `locator`. */
export function offsetFinder(text: string): (position: Position) => number {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return ({ line, column }) => (starts[line - 1] ?? text.length) + column - 1;
}

/** The offset at which the line that holds `offset` starts. A line's `\n` belongs to it. */
export function lineStart(text: string, offset: number): number {
  return offset <= 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the `\n` that ends the line that holds `offset`, or the text's length. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
