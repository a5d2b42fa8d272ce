import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import type { CodeKind, PlannedCommand } from '../../core/plan.js';
import { printable } from '../../core/printable.js';
import type { FetchFlags } from './flags.js';

/** A planned command, with the name of the install that brings it. */
export interface PluginCommand extends PlannedCommand {
  owner: string;
}

export const KIND_LABELS: Record<CodeKind, string> = { hooks: 'hooks', mcp: 'MCP servers', lsp: 'language servers' };

/** Commands are never shortened, since the part that is cut off could hide anything. */
export function commandLines(
  commands: readonly PluginCommand[],
  isNew = (_: PluginCommand): boolean => false,
): string[] {
  return [...groupBy(commands, ({ owner, kind }) => `${KIND_LABELS[kind]} of ${owner}`)].flatMap(([group, own]) => [
    `The ${group}:`,
    ...own.map((each) => `  ${isNew(each) ? '(new) ' : ''}${each.label}: ${each.text}`),
  ]);
}

export function showCommands(commands: readonly PluginCommand[], { quiet, json }: FetchFlags, io: Io): void {
  for (const line of quiet || json ? [] : commandLines(commands)) io.stderr.write(`${printable(line)}\n`);
}
