// HTML comments that are addressed to a tool.
import type { Edit, Range } from '../core/edits.js';
import { lineStart } from '../core/position.js';
import { createContext } from './context.js';
import { findFrontmatter } from './frontmatter.js';
import { isBlank } from './nodes.js';

/** A comment's first line. */
export interface Comment extends Range {
  words: string[];
  line: Range;
  /** It ends on that line. */
  isClosed: boolean;
}

const COMMENT = /<!--[ \t]*(?<content>[^\s<>][^\n<>]{0,200}?)(?:(?<close>-->)|$)/gm;
const LONE_END = /\n[ \t>]*-->(?=[ \t]*$)/m;

/** The comments that open with `prefix`. One in frontmatter or in code is only shown, and is not among them. */
export function findComments(text: string, prefix: string): Comment[] {
  if (!text.includes(prefix)) return [];
  const context = createContext(text);
  const bodyStart = findFrontmatter(text)?.bodyStart ?? 0;
  return [...text.matchAll(COMMENT)].flatMap(({ 0: written, index: start, groups: { content = '', close } = {} }) => {
    if (!content.startsWith(prefix) || start < bodyStart || context.fenceAt(start) || context.spanAt(start)) return [];
    const line = context.lineAt(start);
    return {
      start,
      end: start + written.length,
      words: content.trimEnd().split(/\s+/),
      line: { start: line.start, end: line.end },
      isClosed: close !== undefined,
    };
  });
}

/** The first `-->` in a part of the text that has a line to itself. One inside a line may be a diagram's arrow. */
export function findLoneCommentEnd(text: string, from: number, to = text.length): Range | undefined {
  const match = LONE_END.exec(text.slice(from, to));
  const end = match && from + match.index + match[0].length;
  return end ? { start: end - '-->'.length, end } : undefined;
}

/** Takes a comment out, and its line with it if that holds nothing else, unless a blank line is wanted there. */
export function withoutComment(text: string, { start, end, line }: Comment, leavesBlank: boolean): Edit {
  const [before, after] = [text.slice(line.start, start), text.slice(end, line.end)];
  if (!isBlank(before)) return { start: line.start + before.trimEnd().length, end, text: '' };
  if (after.trim() !== '') return { start, end: line.end - after.trimStart().length, text: '' };
  const followsText = line.start > 1 && !isBlank(text.slice(lineStart(text, line.start - 1), line.start));
  if (leavesBlank && followsText) return { ...line, text: before.trimEnd() };
  return { start: line.start, end: Math.min(line.end + 1, text.length), text: '' };
}

/** Comments with only spaces between them, as one. */
export function joinAdjacent(text: string, comments: readonly Comment[]): Comment[] {
  const joined: Comment[] = [];
  for (const comment of comments) {
    const last = joined.at(-1);
    if (last?.line.start === comment.line.start && text.slice(last.end, comment.start).trim() === '')
      last.end = comment.end;
    else joined.push({ ...comment });
  }
  return joined;
}
