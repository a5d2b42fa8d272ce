// The source of a node. Text is always a slice of the source, never a node's `value`, so nothing is unescaped.
import type { Nodes } from 'mdast';
import type { Range } from '../core/edits.js';
import { lineStart } from '../core/position.js';

const LINE_BREAK = /[ \t]*\n[ \t>]*/g;
const MARGIN = /^[ \t>]*/;

export function nodeRange({ position }: Nodes): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

export function nodeSource(node: Nodes, source: string): string {
  const { start, end } = nodeRange(node);
  return source.slice(start, end);
}

/** A node's source on one line. */
export function nodeText(node: Nodes, source: string): string {
  return nodeSource(node, source).replace(LINE_BREAK, ' ').trim();
}

/** The lines of a range, without the indent and the quote marks that stand before its first. */
export function dedentedLines(source: string, { start, end }: Range): string[] {
  const column = start - lineStart(source, start);
  const [first = '', ...rest] = source.slice(start, end).trimEnd().split('\n');
  const dedent = (line: string): string => line.slice(Math.min(column, MARGIN.exec(line)?.[0].length ?? 0));
  return [first, ...rest.map(dedent)].map((line) => line.trimEnd());
}

/** What a new line needs before it to stand under `offset`: the quote marks, and spaces in place of all else. */
export function marginAt(source: string, offset: number): string {
  return source.slice(lineStart(source, offset), offset).replace(/[^\t>]/g, ' ');
}

export function isBlank(line: string): boolean {
  return /^[\s>]*$/.test(line);
}
