import { relative } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { contains, showInside, withSlashes } from '../../core/disk.js';
import type { Destination } from '../destination.js';
import type { DiskEntry } from '../disk-entry.js';
import type { OutputRecord } from '../manifest/format.js';
import { isInOutputFolder } from '../own-output.js';

/** The real paths of a run's sources, which are never written to or removed. */
export interface SourcePaths {
  sources: readonly string[];
  filesRead: ReadonlySet<string>;
}

/** Errors that `--force` does not override. */
const REFUSALS = {
  'under-link':
    'this symlink points outside the output folder, and askconv changes nothing there. Remove the link, or choose another --out',
  'support-taken':
    'the ported skills look for the support folder here, beside the real place of their linked folder. Move this, or link the support folder to it',
  'under-file': 'a folder is needed here. Move this file',
  folder: 'a file is needed here. Move this folder',
  'linked-settings':
    'askconv has to change an entry here, but this is not a regular file, and askconv does not write through links. Put the file itself here',
  'same-file': 'a link makes this the same file as another, which differs from it. Remove the link',
  source:
    'this lies in a source, which askconv never changes. Choose another --out, or --exclude it if it is old output',
};

export function unsafeOutput({ shownAs }: Destination, path: string, cause: keyof typeof REFUSALS): Diagnostic {
  return diagnose('unsafe-output', { path: showInside(shownAs, path) }, { reason: REFUSALS[cause] });
}

/** The error for a path where no file can be: a folder is there, or one of its folders is a file or a link that leads out. */
export function findObstacle(destination: Destination, path: string, diskEntry: DiskEntry): Diagnostic | undefined {
  if ('obstacle' in diskEntry) return unsafeOutput(destination, diskEntry.obstacle, diskEntry.kind);
  return diskEntry.kind === 'folder' ? unsafeOutput(destination, path, 'folder') : undefined;
}

export function isInSource(
  { location }: DiskEntry,
  owner: Pick<OutputRecord, 'target' | 'layout'>,
  root: string,
  sourcePaths: SourcePaths,
): boolean {
  return (
    sourcePaths.filesRead.has(location) ||
    sourcePaths.sources.some(
      (source) =>
        source === location ||
        (contains(source, location) && !isInOutputFolder(source, root, owner, withSlashes(relative(root, location)))),
    )
  );
}
