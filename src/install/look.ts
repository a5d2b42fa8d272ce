import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, contains, showInside, unless } from '../core/disk.js';
import type { Destination } from './destination.js';
import { fileHash, fileHolds } from './hash.js';

/** A file's content is read when it is asked for, and is not kept. */
export interface FileOnDisk {
  size: number;
  executable: boolean;
  holds(bytes: Uint8Array): boolean;
  hash(): string;
  read(): Uint8Array;
}

/** What stands at a path in the output folder. `location` has the links among its folders resolved. */
export type Spot = { location: string } & (
  | { kind: 'absent' | 'folder' }
  | ({ kind: 'file'; inode: number } & FileOnDisk)
  /** A link, pipe or device, which is never followed or opened. */
  | { kind: 'other' }
  /** One of the path's folders is a file, or a link that does not stay in the output folder. */
  | { kind: 'under-file' | 'under-link'; obstacle: string }
);

export type Look = (path: string) => Spot;

/** Each folder is looked at once, and nothing is looked for in one that is missing. */
export function lookInto({ root, shownAs }: Destination): Look {
  const rootExists = statSync(root, { throwIfNoEntry: false }) !== undefined;
  const folders = new Map<string, Spot>([['', { kind: rootExists ? 'folder' : 'absent', location: root }]]);

  function inParent(path: string, look: (location: string) => Spot): Spot {
    const slash = path.lastIndexOf('/');
    const parent = folderAt(path.slice(0, Math.max(slash, 0)));
    const location = join(parent.location, path.slice(slash + 1));
    if (parent.kind !== 'folder') return { ...parent, location };
    return attempt('read', showInside(shownAs, path), () => look(location));
  }

  function folderAt(path: string): Spot {
    const spot = folders.get(path) ?? inParent(path, (location) => lookAtFolder(location, path, root));
    folders.set(path, spot);
    return spot;
  }

  return (path) => inParent(path, (location) => lookAtFile(location, showInside(shownAs, path)));
}

function lookAtFolder(location: string, path: string, root: string): Spot {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats) return { kind: 'absent', location };
  if (stats.isDirectory()) return { kind: 'folder', location };
  if (!stats.isSymbolicLink()) return { kind: 'under-file', location, obstacle: path };
  const real = unless(['ENOENT', 'ELOOP', 'ENOTDIR'], () => realpathSync.native(location));
  const stays = real && contains(root, real) && !contains(join(root, '.git'), real) && statSync(real).isDirectory();
  return stays ? { kind: 'folder', location: real } : { kind: 'under-link', location, obstacle: path };
}

function lookAtFile(location: string, shownAs: string): Spot {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats) return { kind: 'absent', location };
  if (!stats.isFile()) return { kind: stats.isDirectory() ? 'folder' : 'other', location };
  const { size, mode, ino } = stats;
  let hash: string | undefined;
  return {
    kind: 'file',
    location,
    size,
    executable: (mode & 0o100) !== 0,
    inode: ino,
    holds: (bytes) => size === bytes.length && attempt('read', shownAs, () => fileHolds(location, bytes)),
    hash: () => (hash ??= attempt('read', shownAs, () => fileHash(location))),
    read: () => attempt('read', shownAs, () => readFileSync(location)),
  };
}
