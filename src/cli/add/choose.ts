import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { suggestOrList } from '../../core/nearest.js';
import { globMatcher } from '../../source/globs.js';
import { type AvailablePlugin, findUnportable, withMarketplace } from '../../source/remote/available-plugins.js';
import { targets } from '../../targets/index.js';
import type { Flags, Settings } from '../config/settings.js';
import { outputFolders } from '../folders.js';
import { loadPrompts } from './host.js';
import { type OpenedOrigin, readFetched } from './open-origin.js';

export async function choosePlugins(
  opened: OpenedOrigin,
  settings: Settings,
  flags: Flags,
  io: Io,
): Promise<AvailablePlugin[]> {
  const { available } = opened;
  if (flags.plugin) return [...new Set(flags.plugin.flatMap((glob) => matchPlugins(glob, available)))];
  if (available.length <= 1) return [...available];
  const prompts = await loadPrompts(flags, io);
  if (prompts) return prompts.pickPlugins(available, await findEmptyPlugins(opened, settings, io), io);
  throw new InputError(
    `this origin has ${available.length} plugins. Pass --plugin with any of: ${listNames(available)}`,
  );
}

/** Those in the marketplace itself that have nothing to port. The others are not fetched until they are chosen. */
async function findEmptyPlugins(opened: OpenedOrigin, settings: Settings, io: Io): Promise<AvailablePlugin[]> {
  const bundled = opened.available.filter(({ isBundled }) => isBundled);
  if (opened.reading || bundled.length === 0) return [];
  const [source] = (await readFetched(opened, [], settings, io)).sources;
  if (!source) return [];
  // A folder with no file may be a submodule.
  const filled = bundled.filter(({ locate }) => source.files.some(({ path }) => path.startsWith(`${locate()}/`)));
  return [...findUnportable(withMarketplace(source, bundled, bundled), filled).keys()];
}

export async function chooseTargets(settings: Settings, flags: Flags, io: Io): Promise<string[]> {
  if (settings.targets.length > 0) return settings.targets;
  const found = detectRuntimes(settings, io);
  const prompts = await loadPrompts(flags, io);
  if (prompts) return prompts.pickTargets(found, io);
  const here = found.length > 0 ? `. Found on this machine: ${found.join(', ')}` : '';
  throw new InputError(`no target given. Pass --target with any of: ${targets.map(({ id }) => id).join(', ')}${here}`);
}

function matchPlugins(glob: string, available: readonly AvailablePlugin[]): AvailablePlugin[] {
  if (available.length === 0) throw new InputError('this origin has no plugins to choose from. Drop --plugin');
  const matches = globMatcher([glob.toLowerCase()]);
  const found = available.filter(({ name, ownName }) => matches(name.toLowerCase(), ownName.toLowerCase()));
  if (found.length > 0) return found;
  const renamed = available.filter(({ formerNames }) => formerNames.includes(glob));
  if (renamed.length > 0) return renamed;
  const names = available.map(({ name }) => name);
  throw new InputError(`no plugin is named "${glob}".${suggestOrList(glob, names)}`);
}

function listNames(available: readonly AvailablePlugin[]): string {
  return available.map(({ name }) => name).join(', ');
}

/** The runtimes that have a user folder, or a command on PATH. */
function detectRuntimes(settings: Settings, io: Io): string[] {
  const onPath = (io.env.PATH ?? '').split(delimiter).filter(Boolean);
  const isFound = (id: string): boolean => {
    const folders = outputFolders({ ...settings, global: true, targets: [id] }, io).map(({ path }) => path);
    return [...folders, ...onPath.map((folder) => join(folder, id))].some((path) => existsSync(path));
  };
  return targets.filter(({ id, notInAll }) => !notInAll && isFound(id)).map(({ id }) => id);
}
