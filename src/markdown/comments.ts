// HTML comments that are addressed to a tool.
import type { Edit, Range } from '../core/edits.js';
import { lineStart } from '../core/position.js';
import { type Context, createContext } from './context.js';
import { findFrontmatter } from './frontmatter.js';

export interface Comment extends Range {
  words: string[];
  line: Range;
}

export interface Opening extends Range {
  /** The first word, and the others. */
  name: string;
  rest: string;
  /** The comment ends on this line. */
  isClosed: boolean;
}

const OPENING = /<!--[ \t]*(?<name>\w+(?:-\w+)+)(?<rest>[^\n<>]{0,200}?)(?:(?<close>-->)|$)/gm;
const LONE_END = /\n[ \t>]*-->(?=[ \t]*$)/m;
const COMMENT = /<!--[ \t]*(?<content>[^\s<>][^\n<>]{0,100}?)[ \t]*-->/g;
const ONLY_MARGIN = /^[\s>]*$/;

/** The comments of one line that open with `prefix`, outside code. */
export function findComments(text: string, prefix: string): Comment[] {
  const context = createContext(text);
  const isLive = liveTester(text, context);
  return [...text.matchAll(COMMENT)].flatMap(({ 0: written, index: start, groups: { content = '' } = {} }) => {
    if (!content.startsWith(prefix) || !isLive(start)) return [];
    const line = context.lineAt(start);
    return {
      start,
      end: start + written.length,
      words: content.split(/\s+/),
      line: { start: line.start, end: line.end },
    };
  });
}

/** The first line of each comment that opens with `prefix`, outside code. */
export function findCommentOpenings(text: string, prefix: string): Opening[] {
  const isLive = liveTester(text, createContext(text));
  return [...text.matchAll(OPENING)].flatMap(({ 0: written, index: start, groups = {} }) => {
    const { name = '', rest = '', close } = groups;
    if (!name.startsWith(prefix) || !isLive(start)) return [];
    return { start, end: start + written.length, name, rest, isClosed: close !== undefined };
  });
}

/** The first `-->` in a part of the text that has a line to itself. One inside a line may be a diagram's arrow. */
export function findLoneCommentEnd(text: string, from: number, to = text.length): Range | undefined {
  const match = LONE_END.exec(text.slice(from, to));
  const end = match && from + match.index + match[0].length;
  return end ? { start: end - '-->'.length, end } : undefined;
}

/** In frontmatter and in code, a comment is only shown. */
function liveTester(text: string, context: Context): (offset: number) => boolean {
  const bodyStart = findFrontmatter(text)?.bodyStart ?? 0;
  return (offset) => offset >= bodyStart && !context.fenceAt(offset) && !context.spanAt(offset);
}

/** Takes a comment out, and its line with it if that holds nothing else, unless a blank line is wanted there. */
export function withoutComment(text: string, { start, end, line }: Comment, leavesBlank: boolean): Edit {
  const [before, after] = [text.slice(line.start, start), text.slice(end, line.end)];
  if (!ONLY_MARGIN.test(before)) return { start: line.start + before.trimEnd().length, end, text: '' };
  if (after.trim() !== '') return { start, end: line.end - after.trimStart().length, text: '' };
  const followsText = line.start > 1 && !ONLY_MARGIN.test(text.slice(lineStart(text, line.start - 1), line.start));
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
