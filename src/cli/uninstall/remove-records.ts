import { showInside } from '../../core/disk.js';
import type { Io } from '../../core/io.js';
import { compareFolder } from '../../install/compare/index.js';
import type { Comparison } from '../../install/compare/model.js';
import { type Destination, openDestination } from '../../install/destination.js';
import type { OutputRecord } from '../../install/manifest/format.js';
import { filterFiles } from '../../install/manifest/records.js';
import { sourceLocation } from '../../install/manifest/source-id.js';
import { write } from '../../install/write/index.js';
import type { Flags, Settings } from '../config/settings.js';
import { searchedFolders } from '../installed.js';
import { createProgress } from '../report/progress.js';
import { hasErrors, type RunResult, runMode } from '../result.js';
import { comparisonDiagnostics } from '../write-port.js';

/** Removes the records that `isChosen` picks among those of each folder, with their files. */
export async function removeRecords(
  isChosen: (record: OutputRecord, all: readonly OutputRecord[]) => boolean,
  settings: Settings,
  flags: Flags,
  io: Io,
): Promise<RunResult> {
  const mode = runMode(flags);
  let result: RunResult;
  do {
    const comparisons = searchedFolders(settings, io).flatMap((folder) => {
      const destination = openDestination(folder, false);
      const chosen = destination.outputs.filter((record) => isChosen(record, destination.outputs));
      return chosen.length > 0 ? compareRemoval({ ...destination, targets: [] }, chosen, flags.force ?? false) : [];
    });
    const diagnostics = comparisons.flatMap((each) => comparisonDiagnostics(each, mode));
    result = { mode, settings, comparisons, diagnostics };
  } while (mode === 'write' && !hasErrors(result) && !(await write(result.comparisons, createProgress([], flags, io))));
  return result;
}

/** A removal is a transaction that replaces records with nothing. */
export function compareRemoval(destination: Destination, chosen: readonly OutputRecord[], force: boolean): Comparison {
  const { root, outputs } = destination;
  const replaced = outputs.filter((output) => chosen.includes(output));
  const kept = outputs.filter((output) => !chosen.includes(output));
  const sources = replaced.flatMap(({ source }) => sourceLocation(root, source) ?? []);
  const transaction = { wanted: new Map(), settings: [], added: [], replaced, kept };
  return compareFolder(destination, transaction, { sources, filesRead: new Set() }, force);
}

/**
 * Removes what it can, where a link or a broken settings file is in the way of some of `chosen`. The rest stays
 * recorded, and so do all the files of a record while a hook of it is still declared.
 */
export function compareRemovalAround(
  { destination, diagnostics }: Comparison,
  chosen: readonly OutputRecord[],
): Comparison {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const isBlocked = (path: string): boolean =>
    errors.some((error) => `${showInside(destination.shownAs, path)}/`.startsWith(`${error.path}/`));
  const inFiles = <Value>(byPath: Record<string, Value> = {}, blocked: boolean): Record<string, Value> =>
    Object.fromEntries(Object.entries(byPath).filter(([path]) => isBlocked(path) === blocked));
  const parts = destination.outputs
    .filter((record) => chosen.includes(record))
    .map((record) => {
      const entries = inFiles(record.entries, true);
      const keys = Object.values(entries).flatMap(Object.keys);
      const isDeclared = keys.some((key) => key.startsWith('/hooks/')) || (record.declarations ?? []).some(isBlocked);
      const stays = (path: string): boolean => isBlocked(path) || (isDeclared && !record.declarations?.includes(path));
      return {
        staying: { ...filterFiles(record, stays), entries, created: inFiles(record.created, true) },
        leaving: { ...filterFiles(record, (path) => !stays(path)), entries: inFiles(record.entries, false) },
      };
    });
  const leaving = parts.map((part) => part.leaving);
  const others = destination.outputs.filter((record) => !chosen.includes(record));
  const outputs = [...others, ...parts.map(({ staying }) => staying), ...leaving];
  return compareRemoval({ ...destination, outputs }, leaving, true);
}
