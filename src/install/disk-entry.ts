import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { contains, ignoreErrors, showInside, withFileErrors } from '../core/disk.js';
import type { Destination } from './destination.js';
import { fileEquals, fileHash } from './hash.js';

/** A file's content is read when it is asked for, and is not kept. */
export interface FileOnDisk {
  size: number;
  executable: boolean;
  inode: number;
  /** It has another name too, by a hard link or a symlink. */
  isLinked: boolean;
  equals(bytes: Uint8Array): boolean;
  hash(): string;
  read(): Uint8Array;
}

/** What is at a path in the output folder. `location` has the links among its folders resolved. */
export type DiskEntry = { location: string } & (
  | { kind: 'absent' | 'folder' }
  | ({ kind: 'file' } & FileOnDisk)
  /** A link, pipe or device, which is not followed or opened. */
  | { kind: 'other' }
  /** One of the path's folders is a file, or a link that does not stay in the output folder. */
  | { kind: 'under-file' | 'under-link'; obstacle: string }
);

export function asFile(diskEntry: DiskEntry): FileOnDisk | undefined {
  return diskEntry.kind === 'file' ? diskEntry : undefined;
}

export type InspectPath = (path: string) => DiskEntry;

/** Each folder is checked once, and nothing is looked up inside one that is missing. */
export function createInspector({ root, shownAs, isUserFolder = false }: Destination): InspectPath {
  const rootExists = statSync(root, { throwIfNoEntry: false }) !== undefined;
  const folders = new Map<string, DiskEntry>([['', { kind: rootExists ? 'folder' : 'absent', location: root }]]);

  function inParent(path: string, inspect: (location: string) => DiskEntry): DiskEntry {
    const slash = path.lastIndexOf('/');
    const parent = folderAt(path.slice(0, Math.max(slash, 0)));
    const location = join(parent.location, path.slice(slash + 1));
    if (parent.kind !== 'folder') return { ...parent, location };
    return withFileErrors('read', showInside(shownAs, path), () => inspect(location));
  }

  function folderAt(path: string): DiskEntry {
    const diskEntry =
      folders.get(path) ?? inParent(path, (location) => inspectFolder(location, path, root, isUserFolder));
    folders.set(path, diskEntry);
    return diskEntry;
  }

  return (path) => inParent(path, (location) => inspectFile(location, showInside(shownAs, path), isUserFolder));
}

function inspectFolder(location: string, path: string, root: string, followsLinks: boolean): DiskEntry {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats) return { kind: 'absent', location };
  if (stats.isDirectory()) return { kind: 'folder', location };
  if (!stats.isSymbolicLink()) return { kind: 'under-file', location, obstacle: path };
  const real = linkTarget(location);
  const isAllowed = real && (followsLinks || (contains(root, real) && !contains(join(root, '.git'), real)));
  return isAllowed && statSync(real).isDirectory()
    ? { kind: 'folder', location: real }
    : { kind: 'under-link', location, obstacle: path };
}

function linkTarget(location: string): string | undefined {
  return ignoreErrors(['ENOENT', 'ELOOP', 'ENOTDIR'], () => realpathSync.native(location));
}

function inspectFile(location: string, shownAs: string, followsLinks: boolean): DiskEntry {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats) return { kind: 'absent', location };
  const real = followsLinks && stats.isSymbolicLink() && linkTarget(location);
  if (real) {
    const linked = inspectFile(real, shownAs, false);
    return linked.kind === 'file' ? { ...linked, isLinked: true } : linked;
  }
  if (!stats.isFile()) return { kind: stats.isDirectory() ? 'folder' : 'other', location };
  const { size, mode, ino, nlink } = stats;
  let hash: string | undefined;
  return {
    kind: 'file',
    location,
    size,
    executable: (mode & 0o100) !== 0,
    inode: ino,
    isLinked: nlink > 1,
    equals: (bytes) => size === bytes.length && withFileErrors('read', shownAs, () => fileEquals(location, bytes)),
    hash: () => (hash ??= withFileErrors('read', shownAs, () => fileHash(location))),
    read: () => withFileErrors('read', shownAs, () => readFileSync(location)),
  };
}
