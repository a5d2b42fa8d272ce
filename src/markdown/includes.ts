// `@path` is Claude Code's addition to markdown: it puts that file before the model.

import type { Range } from '../core/edits.js';
import type { Context } from './context.js';
import { LIST_MARKER } from './markers.js';

/** An `@` that follows a word is part of an address. */
export const INCLUDE_MARK = /(?<!\w)@/;

const AFTER_MARK = new RegExp(`(?<=${INCLUDE_MARK.source})`, 'y');
const MARK_AFTER_MARGIN = new RegExp(`^[\\s>]*(?:${LIST_MARKER.source} +)?@$`);
const MAX_LINE_LENGTH = 1000;

/** Whether the path that starts at `offset` is included. */
export function isIncluded(text: string, offset: number): boolean {
  AFTER_MARK.lastIndex = offset;
  return AFTER_MARK.test(text);
}

/** The included paths that have the shape of `path`, each without its mark. */
export function findIncludes(text: string, path: RegExp): Range[] {
  if (!text.includes('@')) return [];
  const include = new RegExp(`${INCLUDE_MARK.source}(?:${path.source})`, `g${path.flags}`);
  return Array.from(text.matchAll(include), ({ 0: whole, index }) => ({
    start: index + 1,
    end: index + whole.length,
  }));
}

/** Whether an included path is all of its line or list item, outside any fence. */
export function standsAlone(text: string, path: Range, context: Context): boolean {
  const line = context.lineAt(path.start);
  if (line.end - line.start > MAX_LINE_LENGTH || context.fenceAt(path.start)) return false;
  return MARK_AFTER_MARGIN.test(text.slice(line.start, path.start)) && text.slice(path.end, line.end).trim() === '';
}
