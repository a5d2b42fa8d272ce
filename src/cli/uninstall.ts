import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { contains, realPath } from '../core/disk.js';
import type { Io } from '../core/io.js';
import { compareFolder } from '../install/compare/index.js';
import type { Comparison } from '../install/compare/model.js';
import { type Destination, openDestination } from '../install/destination.js';
import { findInstalls, type Install } from '../install/installs.js';
import type { OutputRecord } from '../install/manifest/format.js';
import { sourceLocation } from '../install/manifest/source-id.js';
import { assertOneV1Source } from '../install/migrations/manifest-v1.js';
import { removeIfEmpty } from '../install/write/files.js';
import { write } from '../install/write/index.js';
import { type Flags, loadSettings, required, type Settings } from './config/settings.js';
import { homeFolder, outputFolders } from './folders.js';
import { installsNamed, unknownName, withEveryTarget } from './installed.js';
import { findRecordsByPath } from './records-by-path.js';
import { type ReportFlags, report } from './report/index.js';
import { withJsonErrors } from './report/json.js';
import { progress } from './report/progress.js';
import { hasErrors, type RunResult, runMode } from './result.js';

interface UninstallFlags extends Flags, ReportFlags {
  force?: boolean;
}

export async function run(args: string[], flags: UninstallFlags, io: Io): Promise<number> {
  return withJsonErrors(flags, io, async () => {
    const settings = await loadSettings(args, flags, io.cwd());
    if (args.length === 0) required(settings.targets, 'targets');
    const status = progress([], flags, io);
    let result: RunResult;
    do result = await planRemoval(args, settings, flags, io);
    while (result.mode === 'write' && !hasErrors(result) && !(await write(result.comparisons, status)));

    if (result.mode === 'write' && settings.global) {
      for (const { destination, changes } of result.comparisons) {
        if (changes.length > 0) removeUserFolder(destination.root, realPath(homeFolder(io)));
      }
    }
    return report(result, flags, io);
  });
}

async function planRemoval(
  words: readonly string[],
  settings: Settings,
  flags: UninstallFlags,
  io: Io,
): Promise<RunResult> {
  // A name may have been added for a target that the config does not list.
  const searched =
    words.length > 0 ? withEveryTarget({ ...settings, targets: flags.target ? settings.targets : [] }) : settings;
  const destinations = outputFolders(searched, io).map((folder) => openDestination(folder, false));
  const installs = destinations.flatMap(findInstalls);
  const found = await Promise.all(words.map((word) => selectRecords(word, destinations, installs, settings)));
  const chosen = words.length > 0 ? found.flat() : installs.flatMap(({ outputs }) => outputs);
  const comparisons = await Promise.all(destinations.map((each) => compareRemoval(each, chosen, flags.force ?? false)));
  const targets = [...new Set([...settings.targets, ...chosen.map(({ target }) => target)])];
  return {
    mode: runMode(flags),
    settings: { ...settings, targets },
    comparisons,
    diagnostics: comparisons.flatMap((comparison) => [...comparison.diagnostics, ...comparison.conflicts]),
    remarks: words
      .filter((_, index) => found[index]?.length === 0)
      .map((word) => `Nothing to remove: ${unknownName(word, installs).message}`),
  };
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

  const named = installsNamed(word, installs).flatMap(({ outputs }) => outputs);
  assertOneV1Source(named, word);
  // With a target, the word may be a source that is gone, in a script that is run more than once.
  const mayBeSource = targets.length > 0 || existsSync(resolve(cwd, word));
  if (named.length === 0 && !mayBeSource) throw unknownName(word, installs);
  return named;
}

/** Uninstalling is a transaction that replaces records with nothing. */
function compareRemoval(
  destination: Destination,
  chosen: readonly OutputRecord[],
  force: boolean,
): Promise<Comparison> {
  const { root, outputs } = destination;
  const replaced = outputs.filter((output) => chosen.includes(output));
  const kept = outputs.filter((output) => !chosen.includes(output));
  const sources = replaced.flatMap(({ source }) => sourceLocation(root, source) ?? []);
  return compareFolder(
    destination,
    { wanted: new Map(), settings: [], added: [], replaced, kept },
    { sources, filesRead: new Set() },
    force,
  );
}

/** A user folder can lie deeper, as `~/.pi/agent` does. */
function removeUserFolder(folder: string, home: string): void {
  const parent = dirname(folder);
  if (removeIfEmpty(folder) && parent !== home && contains(home, parent)) removeUserFolder(parent, home);
}
