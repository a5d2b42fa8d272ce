// Whether a prompt only talks about something of Claude Code's, and gives no order to use it.

import type { Range } from '../../core/edits.js';
import { lineEnd, lineStart } from '../../core/position.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { isInCode, isInShell } from '../paths/usage.js';

const WARNS_OFF = /\b(?:not|never|don't|unlike|instead of)\b[^.]*$/i;
/** A line such as "**Never:**", and the items of its list up to the one at hand. */
const IN_BANNED_LIST = /(?:^|\n)[#* ]*(?:do not|don't|never)[:* ]*\n*(?:\n *[-*] .*)+$/i;
/** "It could be in" says where something may lie. */
const GUESSES_PLACE = /\b(?:could|may|might) (?:be|live) (?:in|at|under) \S*$/;
/** No plugin knows its user's name, so this is an example. */
const SAMPLE_HOME = /\/(?:home|Users)\/[\w.-]+\/$/;
const RUNTIME = '(?:codex|copilot|opencode|cursor|gemini)';
const OTHER_RUNTIME = new RegExp(String.raw`\b${RUNTIME}\b`, 'i');
/** In a command, it may be part of any file's name. Only its own folder, or its name as a word, means the runtime. */
const OTHER_RUNTIME_IN_CODE = new RegExp(
  String.raw`\.(?:config/)?${RUNTIME}\b|\b${RUNTIME}\b(?![\w*-]*(?:/|\.\w))`,
  'i',
);
/** "Claude Code:" at the start of this line, or as the caption of this fence. */
const CLAUDE_LABEL = /(?:^|\n)[-#* ]*Claude Code(?:\**:.*|[:* ]*\n+```.*\n[^`]*)$/;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
const TRIPLE_QUOTED = /("""|''').*?\1/gs;
const AFTER_HEADER = /(?:\)(?: ->.*)?|class \w+):\r?\n\s*r?$/;
const CODE_LINE = /^[ \t]*[^#\s]/m;
const REACH = 400;

export function isRemark(doc: MarkdownFile, range: Range): boolean {
  const above = doc.body.slice(Math.max(0, range.start - REACH), range.start);
  const below = doc.body.slice(range.end, range.end + REACH);
  const before = lineBefore(doc.body, range.start);
  const line = before + below.slice(0, lineEnd(below, 0));
  const otherRuntime = isInCode(doc, range.start) ? OTHER_RUNTIME_IN_CODE : OTHER_RUNTIME;
  return (
    [WARNS_OFF, GUESSES_PLACE, SAMPLE_HOME].some((pattern) => pattern.test(before)) ||
    IN_BANNED_LIST.test(above) ||
    (isInShell(doc, range.start) && isComment(before)) ||
    // The author has said what to do in other runtimes too.
    otherRuntime.test(CLAUDE_LABEL.test(above) ? above + below : line)
  );
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

/** Python's comments on a file, a class or a function. */
export function findDocstrings(text: string): Range[] {
  const firstCode = text.search(CODE_LINE);
  return [...text.matchAll(TRIPLE_QUOTED)]
    .filter(({ index }) => index <= firstCode + 1 || AFTER_HEADER.test(text.slice(Math.max(0, index - REACH), index)))
    .map(({ 0: whole, index: start }) => ({ start, end: start + whole.length }));
}

/** The text before an offset, on its line. A minified line is cut short. */
export function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - REACH), offset);
  return before.slice(lineStart(before, before.length));
}
