import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import type { PlannedCommand } from '../../core/plan.js';
import { printable } from '../../core/printable.js';
import type { Flags } from '../config/settings.js';
import { KIND_LABELS } from '../report/style.js';

/** A planned command, with the name of the install that brings it. */
export interface PluginCommand extends PlannedCommand {
  owner: string;
  /** Those of its scripts that are not as they were when it was approved. */
  changedScripts: string[];
}

/** Commands are never shortened, since the part that is cut off could hide anything. */
export function commandLines(commands: readonly PluginCommand[], marked: readonly PluginCommand[] = []): string[] {
  return [...groupBy(commands, ({ owner, kind }) => `${KIND_LABELS[kind]} of ${owner}`)].flatMap(([group, own]) => [
    `The ${group}:`,
    ...own.map(
      (each) =>
        `  ${marked.includes(each) && !each.changedScripts[0] ? '(new) ' : ''}${each.label}: ${commandText(each)}`,
    ),
  ]);
}

export function commandText({ text, changedScripts }: PluginCommand): string {
  return changedScripts.length > 0 ? `${text} (changed: ${changedScripts.join(', ')})` : text;
}

export function showCommands(commands: readonly PluginCommand[], { quiet, json }: Flags, io: Io): void {
  for (const line of quiet || json ? [] : commandLines(commands)) io.stderr.write(`${printable(line)}\n`);
}
