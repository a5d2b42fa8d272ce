import type { Diagnostic } from '../../core/diagnostics/index.js';
import { foldPath } from '../../core/disk.js';
import { SUPPORT_FOLDER } from '../../targets/folders.js';
import type { Destination } from '../destination.js';
import type { DiskEntry } from '../disk-entry.js';
import type { WantedFile } from '../transaction.js';
import { isTaken, supportLinks } from '../write/support-link.js';
import { findObstacle, isInSource, unsafeOutput } from './guard.js';
import type { CompareContext } from './model.js';
import type { StaleFiles } from './stale.js';

/** Finds what will be at each wanted path once stale files are gone, and the paths that not even `--force` may write. */
export function checkObstacles(
  { destination, transaction: { wanted, added }, sourcePaths, inspect }: CompareContext,
  stale: StaleFiles,
): { writable: Map<WantedFile, DiskEntry>; errors: Diagnostic[] } {
  const staleByPath = new Map(stale.files.map((file) => [foldPath(file.path), file.diskEntry]));
  const writable = new Map<WantedFile, DiskEntry>();
  const byLocation = new Map<string, WantedFile>();
  const errors = new Map(stale.errors.map((error) => [error.path, error]));
  const layout = added[0]?.layout ?? 'project';

  function findOverlap(file: WantedFile, diskEntry: DiskEntry): Diagnostic | undefined {
    const sameFile = byLocation.get(diskEntry.location);
    if (sameFile && sameFile.hash !== file.hash) return unsafeOutput(destination, file.path, 'same-file');
    const isSource = isInSource(diskEntry, { target: file.target, layout }, destination.root, sourcePaths);
    return isSource ? unsafeOutput(destination, file.path, 'source') : undefined;
  }

  for (const file of wanted.values()) {
    const found = inspect(file.path);
    const diskEntry: DiskEntry = isAboutToBeRemoved(file.path, found, staleByPath)
      ? { kind: 'absent', location: found.location }
      : found;
    const error = findObstacle(destination, file.path, diskEntry) ?? findOverlap(file, diskEntry);
    if (error) errors.set(error.path, error);
    else writable.set(file, diskEntry);
    byLocation.set(diskEntry.location, file);
  }
  return { writable, errors: [...errors.values(), ...checkSupportLinks(destination, [...wanted.keys()])] };
}

function checkSupportLinks(destination: Destination, paths: readonly string[]): Diagnostic[] {
  const { root, isUserFolder } = destination;
  if (!isUserFolder || !paths.some((path) => path.startsWith(`${SUPPORT_FOLDER}/`))) return [];
  return supportLinks(root, paths)
    .filter((place) => isTaken(root, place))
    .map((place) => ({ ...unsafeOutput(destination, '', 'support-taken'), path: place }));
}

/** A stale file can stand where a folder is now needed, or, on macOS and Windows, under a name that changed case. */
function isAboutToBeRemoved(path: string, diskEntry: DiskEntry, staleByPath: Map<string, DiskEntry>): boolean {
  if (staleByPath.size === 0) return false;
  if (diskEntry.kind === 'under-file') return staleByPath.has(foldPath(diskEntry.obstacle));
  const stale = staleByPath.get(foldPath(path));
  return diskEntry.kind === 'file' && stale?.kind === 'file' && stale.inode === diskEntry.inode;
}
