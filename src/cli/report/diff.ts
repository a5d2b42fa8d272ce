import { structuredPatch } from 'diff';
import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import type { Change } from '../../install/compare/model.js';
import { decode } from '../../source/decode.js';
import { outdatedChanges, type RunResult } from '../result.js';
import { type Colour, colours } from './style.js';

/** Diffing takes time in the square of the changed lines. Past this many, the whole file is shown as replaced. */
const MAX_EDITS = 2000;
/** A diff takes many times the memory of its file. */
const MAX_BYTES = 1024 * 1024;
const COLOURS: Record<string, Colour> = { '+': 'green', '-': 'red', '@': 'cyan' };

export function unifiedDiff(change: Change): string {
  const { header, hunks } = diffLines(change);
  return [...header, ...hunks, ''].join('\n');
}

/** stdout holds the patch and nothing else, so this gives the stream for the rest of the report. */
export function printDiff(result: RunResult, io: Io): Io['stderr'] {
  for (const change of outdatedChanges(result)) io.stdout.write(terminalDiff(change, io));
  return io.stderr;
}

function terminalDiff(change: Change, { stdout, env }: Io): string {
  const paint = colours(stdout, env);
  const { header, hunks } = diffLines(change);
  const painted = hunks.map((line) => {
    const colour = COLOURS[line.charAt(0)];
    return colour ? paint(colour, printable(line)) : printable(line);
  });
  return [...header.map((line) => paint('bold', printable(line))), ...painted, ''].join('\n');
}

function diffLines({ shownAs, before, after }: Change): { header: string[]; hunks: string[] } {
  const path = shownAs.replace(/^\//, '');
  const [from, to] = [before ? `a/${path}` : '/dev/null', after ? `b/${path}` : '/dev/null'];
  const header = [`diff --git a/${path} b/${path}`, ...modeLines(before?.executable, after?.executable)];
  if (before && after && before.equals(after.bytes)) return { header, hunks: [] };
  const size = Math.max(before?.size ?? 0, after?.bytes.length ?? 0);
  if (size > MAX_BYTES) {
    return { header: [...header, `Files ${from} and ${to} differ (${size} bytes, too large to show)`], hunks: [] };
  }
  const [old, now] = [before?.read(), after?.bytes].map((bytes) => (bytes ? decode(bytes)?.text : ''));
  if (old === undefined || now === undefined) {
    return { header: [...header, `Binary files ${from} and ${to} differ`], hunks: [] };
  }
  if (old === now) return { header, hunks: [] };
  return { header: [...header, `--- ${from}`, `+++ ${to}`], hunks: hunkLines(old, now) };
}

function modeLines(before: boolean | undefined, after: boolean | undefined): string[] {
  const mode = (executable: boolean | undefined): string => (executable ? '100755' : '100644');
  if (before === undefined) return [`new file mode ${mode(after)}`];
  if (after === undefined) return [`deleted file mode ${mode(before)}`];
  return before === after ? [] : [`old mode ${mode(before)}`, `new mode ${mode(after)}`];
}

function hunkLines(old: string, now: string): string[] {
  const options = { context: 3, maxEditLength: MAX_EDITS };
  const patch = old && now ? structuredPatch('', '', old, now, '', '', options) : undefined;
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`;
  const whole = { oldStart: 1, oldLines: splitLines(old).length, newStart: 1, newLines: splitLines(now).length };
  const hunks = patch?.hunks ?? [{ ...whole, lines: [...marked('-', old), ...marked('+', now)] }];
  return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
}

function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function marked(mark: string, text: string): string[] {
  const lines = splitLines(text).map((line) => mark + line);
  return text === '' || text.endsWith('\n') ? lines : [...lines, '\\ No newline at end of file'];
}
