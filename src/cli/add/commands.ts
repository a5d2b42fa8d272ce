import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import type { PlannedCommand } from '../../core/plan.js';
import type { Flags } from '../config/settings.js';
import { KIND_LABELS, writePlain } from '../report/style.js';

/** A planned command, with the name of the install that brings it. */
export interface PluginCommand extends PlannedCommand {
  owner: string;
  /** Those of its scripts that are not as they were when it was approved. */
  changedScripts: string[];
}

/** Commands are never shortened, since the part that is cut off could hide anything. */
export function commandLines(commands: readonly PluginCommand[], marked: readonly PluginCommand[] = []): string[] {
  const line = (command: PluginCommand): string => {
    const isNew = marked.includes(command) && command.changedScripts.length === 0;
    return `  ${isNew ? '(new) ' : ''}${command.label}: ${commandText(command)}`;
  };
  const byHeading = groupBy(commands, ({ owner, kind }) => `The ${KIND_LABELS[kind]} of ${owner}:`);
  return [...byHeading].flatMap(([heading, own]) => [heading, ...own.map(line)]);
}

export function commandText({ text, changedScripts }: PluginCommand): string {
  return changedScripts.length > 0 ? `${text} (changed: ${changedScripts.join(', ')})` : text;
}

export function showCommands(commands: readonly PluginCommand[], { quiet, json }: Flags, io: Io): void {
  if (!quiet && !json) writePlain(commandLines(commands), io.stderr);
}
