import picocolors from 'picocolors';
import type { Io } from '../../core/io.js';
import type { CodeKind } from '../../core/plan.js';
import { printable } from '../../core/printable.js';
import type { PortStatus } from '../verdicts.js';

export const ERASE_REST_OF_LINE = '\u001b[K';

export const KIND_LABELS: Record<CodeKind, string> = { hooks: 'hooks', mcp: 'MCP servers', lsp: 'language servers' };
export const STATUS_LABELS: Record<PortStatus, string> = {
  none: 'not ported',
  part: 'ported in part',
  whole: 'ported whole',
};

export type Colour = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
export type Paint = (colour: Colour, text: string) => string;

export function colours(stream: Io['stdout'], env: Io['env']): Paint {
  const palette = picocolors.createColors(stream.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb');
  return (colour, text) => palette[colour](text);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** In a pipe or a log there is no edge to go by. */
export function terminalWidth({ columns }: Io['stdout']): number {
  return columns || 120;
}

/** A line for each row, with every cell padded to the widest of its column. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
}

/** Indents a text and breaks it between words. A word that is longer than a line stays whole. */
export function wrap(text: string, columns: number, indent = '    '): string[] {
  const room = Math.max(columns - indent.length, 1);
  const wordsThatFit = `\\S.{0,${room - 1}}(?= |$)`;
  const lines = text.match(new RegExp(`${wordsThatFit}|\\S+`, 'g')) ?? [];
  return lines.map((line) => indent + line);
}

/** For lines that are safe for a terminal already, and may have colours. */
export function writeLines(lines: readonly string[], stream: Io['stdout']): void {
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`);
}

/** For lines that may hold the author's text, of which no character may act on the terminal. */
export function writePlain(lines: readonly string[], stream: Io['stdout']): void {
  writeLines(lines.map(printable), stream);
}
