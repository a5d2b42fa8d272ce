import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import type { Destination } from '../destination.js';
import type { DiskEntry } from '../disk-entry.js';
import { MANIFEST } from '../manifest/format.js';
import { recordsByPath } from '../manifest/records.js';
import { sourceLocation } from '../manifest/source-id.js';
import type { Transaction } from '../transaction.js';
import { isInSource, unsafeOutput } from './guard.js';
import type { CompareContext } from './model.js';

export interface ExistingFile {
  path: string;
  diskEntry: DiskEntry;
}

export interface StaleFiles {
  files: ExistingFile[];
  /** Their paths, and those of files that are gone already, as after a killed run. */
  vacated: string[];
  errors: Diagnostic[];
}

/** The files that an earlier run wrote and that no record lists any more. */
export function findStale({ destination, transaction, sourcePaths, inspect }: CompareContext): StaleFiles {
  const stillRecorded = new Set([...transaction.kept, ...transaction.added].flatMap(({ files }) => Object.keys(files)));
  const stale: StaleFiles = { files: [], vacated: [], errors: [] };
  for (const [path, owners] of recordsByPath(transaction.replaced)) {
    if (stillRecorded.has(path)) continue;
    const diskEntry = inspect(path);
    if (diskEntry.kind === 'under-link') {
      stale.errors.push(unsafeOutput(destination, diskEntry.obstacle, diskEntry.kind));
    }
    const isRemovable = diskEntry.kind === 'file' || diskEntry.kind === 'other';
    if (isRemovable && !owners.some((owner) => isInSource(diskEntry, owner, destination.root, sourcePaths))) {
      stale.files.push({ path, diskEntry });
    }
    if (isRemovable || diskEntry.kind === 'absent') stale.vacated.push(path);
  }
  return stale;
}

/** The output of a source that is gone is kept, since the source may only be on another branch or machine. */
export function findOrphans({ root, shownAs }: Destination, { added, kept }: Transaction): Diagnostic[] {
  if (added.length === 0) return [];
  return kept.flatMap(({ source, target, origin }) => {
    if (origin !== undefined || existsSync(sourceLocation(root, source) ?? root)) return [];
    const data = { source: posix.normalize(showInside(shownAs, source)), target };
    return diagnose('orphaned-output', { path: showInside(shownAs, MANIFEST) }, data);
  });
}
