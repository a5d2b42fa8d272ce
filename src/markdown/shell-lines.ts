// Claude Code's addition to markdown: a command that it runs as it loads the file.
import type { Range } from '../core/edits.js';
import type { Context } from './context.js';
import { isMarkdownLanguage } from './fences.js';

export interface ShellLine {
  open: Range;
  close: Range;
  /** A fence whose info string is `!`. */
  isBlock: boolean;
}

const INLINE_OR_BLOCK = /!`[^`\n]+`|(?<block>```!$)/gm;

export function findShellLines(text: string, context: Context): ShellLine[] {
  const lines: ShellLine[] = [];
  for (const { 0: whole, index: start, groups } of text.matchAll(INLINE_OR_BLOCK)) {
    const end = start + whole.length;
    const fence = context.fenceAt(start);
    if (groups?.block) {
      if (fence?.closed && fence.start === context.lineAt(start).start) {
        lines.push({ open: { start: end - 1, end }, close: { start: fence.end, end: fence.end }, isBlock: true });
      }
      continue;
    }
    // In `Ahoy!` the bang ends inline code, and a fence of markdown shows the syntax without using it.
    const isShown = context.spanAt(start) !== undefined || isMarkdownLanguage(fence?.language ?? '');
    if (!isShown && text.charAt(start - 1).trim() === '') {
      lines.push({ open: { start, end: start + 2 }, close: { start: end - 1, end }, isBlock: false });
    }
  }
  return lines;
}
