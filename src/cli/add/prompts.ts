import { getColumns } from '@clack/core';
import {
  autocompleteMultiselect,
  type CommonOptions,
  confirm,
  isCancel,
  multiselect,
  type Option,
  select,
} from '@clack/prompts';
import { cleanLine } from '../../ask/clean.js';
import type { Io } from '../../core/io.js';
import type { AvailablePlugin } from '../../source/remote/available-plugins.js';
import { targets } from '../../targets/index.js';
import { writePlain } from '../report/style.js';
import { Cancelled } from './cancelled.js';

type Scope = 'root' | 'here' | 'global';

const PLUGINS_IN_VIEW = 12;
/** The columns of the margin, the box, the brackets and the dots. */
const ROW_DECORATION = 14;

export async function pickPlugins(
  available: readonly AvailablePlugin[],
  empty: readonly AvailablePlugin[],
  io: Io,
): Promise<AvailablePlugin[]> {
  const columns = getColumns(io.stderr);
  const rows = available.map((plugin) => ({
    value: plugin,
    label: cleanLine(plugin.name) + (empty.includes(plugin) ? ' (nothing to port)' : ''),
    hint: empty.includes(plugin) ? undefined : descriptionHint(plugin, columns),
  }));
  const chosen = await autocompleteMultiselect<AvailablePlugin>({
    ...promptStreams(io),
    message: `Which of the ${available.length} plugins?`,
    // A match in the name comes before one in the description.
    options() {
      const holds = (text: string): boolean => text.toLowerCase().includes(this.userInput.toLowerCase());
      const byName = rows.filter(({ label }) => holds(label));
      return [...byName, ...rows.filter(({ label, value }) => !holds(label) && holds(value.description))];
    },
    maxItems: PLUGINS_IN_VIEW,
    required: true,
  });
  return answerOrCancel(chosen);
}

/** `project` is absent in the home folder. `root` is that of a repository above it, where runtimes are usually started. */
export async function pickScope(project: string | undefined, root: string | undefined, io: Io): Promise<Scope> {
  const options: Option<Scope>[] = [];
  if (root) options.push({ value: 'root', label: 'At the root of this git repository', hint: cleanLine(root) });
  if (project)
    options.push({ value: 'here', label: `In this ${root ? 'folder' : 'project'}`, hint: cleanLine(project) });
  options.push({ value: 'global', label: 'For me, in every project', hint: '--global' });
  return answerOrCancel(await select({ ...promptStreams(io), message: 'Install where?', options }));
}

/** The runtimes that were found come first, and are ticked. */
export async function pickTargets(found: readonly string[], io: Io): Promise<string[]> {
  const options = targets
    .toSorted((one, other) => Number(found.includes(other.id)) - Number(found.includes(one.id)))
    .map(({ id, name }) => ({ value: id, label: found.includes(id) ? `${name} (found)` : name }));
  const message = 'For which runtimes?';
  return answerOrCancel(
    await multiselect({ ...promptStreams(io), message, options, initialValues: [...found], required: true }),
  );
}

/** Returns only on a yes. */
export async function confirmChanges(io: Io): Promise<void> {
  if (!answerOrCancel(await confirm({ ...promptStreams(io), message: 'Make these changes?' }))) throw new Cancelled();
}

/** Enter alone is a no. */
export async function allowCommands(lines: readonly string[], noun: string, io: Io): Promise<boolean> {
  writePlain(['', ...lines], io.stderr);
  const message = `Allow these ${noun}? They run automatically, with your permissions.`;
  return answerOrCancel(await confirm({ ...promptStreams(io), message, initialValue: false }));
}

/** As much of the description as fits on the plugin's row. */
function descriptionHint({ name, description }: AvailablePlugin, columns: number): string | undefined {
  const room = columns - name.length - ROW_DECORATION;
  const line = cleanLine(description);
  if (line.length <= room) return line;
  return room > 0 ? `${line.slice(0, room)}...` : undefined;
}

function promptStreams({ stdin, stderr }: Io): CommonOptions {
  return { input: stdin, output: stderr };
}

function answerOrCancel<Answer>(answer: Answer): Exclude<Answer, symbol> {
  if (isCancel(answer)) throw new Cancelled();
  return answer as Exclude<Answer, symbol>;
}
