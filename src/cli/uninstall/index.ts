import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { contains, realPath } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { type Destination, openDestination } from '../../install/destination.js';
import { findInstalls, type Install } from '../../install/installs.js';
import type { OutputRecord } from '../../install/manifest/format.js';
import { assertOneV1Source } from '../../install/migrations/manifest-v1.js';
import { removeIfEmpty } from '../../install/write/files.js';
import { clearLock } from '../../install/write/index.js';
import type { Flags, Settings } from '../config/settings.js';
import { homeFolder, outputFolders } from '../folders.js';
import { installsNamed, listInstalls, searchedFolders, unknownName } from '../installed.js';
import { loadProjectSettings } from '../project.js';
import { printFailures, report } from '../report/index.js';
import { createProgress } from '../report/progress.js';
import { type RunResult, runMode } from '../result.js';
import { compareAndWrite } from '../write-port.js';
import { findRecordsByPath } from './records-by-path.js';
import { compareRemoval, compareRemovalAround } from './remove-records.js';

const RELATIVE_PATH = /^\.\.?(?:[/\\]|$)/;

interface Removal extends RunResult {
  /** A file is in the way, and `--force` would remove the hooks and servers around it. */
  canForce: boolean;
}

export async function run(args: string[], flags: Flags, io: Io): Promise<number> {
  const settings = await loadProjectSettings(args, flags, io);
  // An empty shell variable must not stand for the project.
  if (args.includes('') || (args.length === 0 && settings.targets.length === 0)) {
    throw new InputError(
      'name a plugin to remove ("askconv list" shows them). To remove everything for a runtime, pass --target',
    );
  }
  const progress = createProgress([], flags, io);
  for (const folder of flags.dryRun ? [] : searchedFolders(settings, io)) {
    await clearLock(openDestination(folder, true), progress);
  }
  const result = await compareAndWrite(progress, () => planRemoval(args, settings, flags, io));

  if (result.mode === 'write' && settings.global) {
    for (const { destination, changes } of result.comparisons) {
      if (changes.length > 0) removeUserFolder(destination.root, realPath(homeFolder(io)));
    }
  }
  const exitCode = await report(result, flags, io);
  printFailures(result, 'remove what it wrote to', flags, io);
  if (result.canForce && !flags.json) io.stderr.write('To leave that as it is and remove the rest, pass --force.\n');
  return exitCode;
}

async function planRemoval(words: readonly string[], settings: Settings, flags: Flags, io: Io): Promise<Removal> {
  // A name may have been added for a target that the config does not list.
  const targetsOfName = flags.target ? settings.targets : [];
  const folders =
    words.length > 0 ? searchedFolders({ ...settings, targets: targetsOfName }, io) : outputFolders(settings, io);
  const destinations = folders.map((folder) => openDestination(folder, false));
  const installs = destinations.flatMap(findInstalls);
  const found = await Promise.all(words.map((word) => selectRecords(word, destinations, installs, settings)));
  const chosen = words.length > 0 ? found.flat() : installs.flatMap(({ outputs }) => outputs);
  const attempts = destinations.map((each) => compareRemoval(each, chosen, flags.force ?? false));
  // One file that cannot be changed must not keep the hooks in.
  const hasCode = chosen.some(({ entries, declarations }) => entries ?? declarations);
  const errors = attempts.flatMap(({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error'));
  const obstacles = flags.force && hasCode ? errors : [];
  const comparisons = obstacles.length > 0 ? attempts.map((each) => compareRemovalAround(each, chosen)) : attempts;
  const targets = [...new Set([...settings.targets, ...chosen.map(({ target }) => target)])];
  return {
    mode: runMode(flags),
    settings: { ...settings, targets },
    comparisons,
    diagnostics: comparisons.flatMap((comparison) => [...comparison.diagnostics, ...comparison.conflicts]),
    failures: obstacles.length > 0 ? obstacles.map(({ path, message }) => ({ name: path, message })) : undefined,
    canForce: !flags.force && hasCode && errors.length > 0,
    remarks: words
      .filter((_, index) => found[index]?.length === 0)
      .map((word) => `Nothing to remove: ${whyNotFound(word, settings, io)}`),
  };
}

function whyNotFound(word: string, settings: Settings, io: Io): string {
  const installs = listInstalls({ ...settings, targets: [] }, io, true);
  const others = new Set(installs.filter(({ name }) => name === word).flatMap(({ targets }) => targets));
  if (others.size === 0) return unknownName(word, installs).message;
  return `${word} is installed for ${[...others].join(', ')}, not for ${settings.targets.join(', ')}`;
}

/** An argument is a source's path or an install's name. If it is both, as for a marketplace, it means only the plugin. */
async function selectRecords(
  word: string,
  destinations: readonly Destination[],
  installs: readonly Install[],
  settings: Settings,
): Promise<OutputRecord[]> {
  const { cwd, targets } = settings;
  const everywhere = await Promise.all(
    destinations.map((destination) => findRecordsByPath(word, destination, settings)),
  );
  const fromPath = everywhere.flat().filter(({ target }) => targets.length === 0 || targets.includes(target));
  const fromBoth = fromPath.filter(({ name }) => name === word);
  if (fromPath.length > 0) return fromBoth.length > 0 ? fromBoth : fromPath;

  // `list` shows a path from the project's root, which may not be the current folder.
  const named = (RELATIVE_PATH.test(word) ? [] : installsNamed(word, installs, cwd)).flatMap(({ outputs }) => outputs);
  assertOneV1Source(named, word);
  // With a target, the word may be a source that is gone, in a script that is run more than once.
  const mayBeSource = targets.length > 0 || existsSync(resolve(cwd, word));
  if (named.length === 0 && !mayBeSource) throw unknownName(word, installs);
  return named;
}

/** A user folder can lie deeper, as `~/.pi/agent` does. */
function removeUserFolder(folder: string, home: string): void {
  const parent = dirname(folder);
  if (removeIfEmpty(folder) && parent !== home && contains(home, parent)) removeUserFolder(parent, home);
}
