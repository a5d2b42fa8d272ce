import type { Range } from '../core/edits.js';
import { lineEnd, lineStart } from '../core/position.js';
import { rangeAt } from '../core/search.js';
import { findCodeSpans } from './code-spans.js';
import { type Fence, findFences, holdsMarkdown } from './fences.js';

/** What surrounds a position. Each part is worked out when first asked for, so a pass with no match costs nothing. */
export interface Context {
  /** The innermost fence. */
  fenceAt(offset: number): Fence | undefined;
  /** Inline code, backticks included. */
  spanAt(offset: number): Range | undefined;
  lineAt(offset: number): Range;
  /** In a fence of some language other than prose. */
  isScript(offset: number): boolean;
}

export function contextOf(text: string): Context {
  let fences: Fence[] | undefined;
  let line: Range & { spans?: Range[] } = { start: 0, end: -1 };
  const context: Context = {
    fenceAt(offset) {
      fences ??= findFences(text);
      let fence: Fence | undefined;
      for (let inner = rangeAt(fences, offset); inner; inner = rangeAt(inner.children, offset)) fence = inner;
      return fence;
    },
    // Passes ask in order of position, so remembering one line keeps a very long one linear.
    lineAt(offset) {
      if (offset < line.start || offset > line.end) {
        line = { start: lineStart(text, offset), end: lineEnd(text, offset) };
      }
      return line;
    },
    spanAt(offset) {
      const { start, end } = context.lineAt(offset);
      line.spans ??= findCodeSpans(text.slice(start, end));
      const span = rangeAt(line.spans, offset - start);
      return span && { start: start + span.start, end: start + span.end };
    },
    isScript: (offset) => !holdsMarkdown(context.fenceAt(offset)?.language ?? ''),
  };
  return context;
}
