import type { Range } from '../core/edits.js';
import { lineEnd, lineStart } from '../core/position.js';
import { LIST_MARKER } from './markers.js';

/** From the start of the opening line to the end of the closing one. */
export interface Fence extends Range {
  /** The first word of the info string, in lower case. */
  language: string;
  closed: boolean;
  children: Fence[];
}

/** A line that may open or close a fence. */
interface FenceLine extends Range {
  marker: string;
  column: number;
  info: string;
}

interface OpenFence {
  fence: Fence;
  opening: FenceLine;
}

const PREFIX = new RegExp(String.raw`(?<=^(?<prefix>[ \t\u00a0>]*(?:${LIST_MARKER.source}[ \t]+)?))`, 'my');
/** The marks are looked for first, and what stands to their left afterwards, since most lines have none. */
const MARKS = /(?<marker>```+|~~~+)(?<info>.*)/g;
const LANGUAGE = /[\w+#-]+/;
const PROSE_LANGUAGES = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'markdown', 'md', 'mdx']);
const MAX_DEPTH = 8;

/** Whether a fence of this language holds words for a reader, and no program or data. */
export function isProseLanguage(language: string): boolean {
  return PROSE_LANGUAGES.has(language);
}

export function isMarkdownLanguage(language: string): boolean {
  return language === 'markdown' || language === 'md';
}

/** A prompt that is wrapped in tags is fenced as XML, and is markdown inside them. */
export function holdsMarkdown(language: string): boolean {
  return isProseLanguage(language) || language === 'xml';
}

/**
 * The outermost fences, as the author meant them. Authors nest fences of equal length, which CommonMark
 * would pair the other way round, turning the rest of the file inside out.
 */
export function findFences(text: string, from = 0): Fence[] {
  const outermost: Fence[] = [];
  const open: OpenFence[] = [];
  for (const line of fenceLines(text, from)) {
    const depth = open.findLastIndex((each) => closes(line, each));
    const parent = open.at(-1)?.fence;
    if (depth >= 0) close(open.splice(depth), line);
    else if (!parent || (holdsMarkdown(parent.language) && open.length < MAX_DEPTH)) {
      const language = (LANGUAGE.exec(line.info)?.[0] ?? '').toLowerCase();
      const fence: Fence = { start: line.start, end: text.length, language, closed: false, children: [] };
      (parent?.children ?? outermost).push(fence);
      open.push({ fence, opening: line });
    }
  }
  return outermost;
}

function fenceLines(text: string, from: number): FenceLine[] {
  const lines: FenceLine[] = [];
  for (const { 0: rest, index, groups: { marker = '', info = '' } = {} } of text.matchAll(MARKS)) {
    const prefix = index < from ? undefined : prefixAt(text, index);
    const isInlineCode = marker.startsWith('`') && info.includes('`');
    if (prefix === undefined || isInlineCode) continue;
    lines.push({ start: index - prefix.length, end: index + rest.length, marker, column: prefix.length, info });
  }
  return lines;
}

/** What stands to the left of a fence's marks. Undefined where that is text, so that they are no fence's. */
function prefixAt(text: string, index: number): string | undefined {
  if (text[index - 1] === '\n') return '';
  PREFIX.lastIndex = index;
  return PREFIX.exec(text)?.groups?.prefix;
}

function closes({ marker, column, info }: FenceLine, { fence, opening }: OpenFence): boolean {
  // In a fence of markdown, indented marks open a fence under a list item.
  const leeway = isMarkdownLanguage(fence.language) ? 2 : 4;
  return info.trim() === '' && marker.startsWith(opening.marker) && column < opening.column + leeway;
}

/** Closes the first of the fences. Those that are still open inside it end above the line. */
function close(fences: readonly OpenFence[], line: FenceLine): void {
  for (const [depth, { fence }] of fences.entries()) {
    fence.closed = depth === 0;
    fence.end = fence.closed ? line.end : line.start - 1;
  }
}

/** The lines between a fence's own. */
export function fenceContent(text: string, { start, end, closed }: Fence): Range {
  const contentStart = Math.min(lineEnd(text, start) + 1, end);
  return { start: contentStart, end: closed ? lineStart(text, end) : end };
}

/** As `findFences`, but a fence that never closes gives way to those in it, or it would hide the rest of the file. */
export function findBodyFences(text: string, from: number): Fence[] {
  return findFences(text, from).flatMap((fence) =>
    fence.closed || fence.children.length === 0 ? fence : fence.children,
  );
}
