import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { asBuffer } from '../../core/bytes.js';
import { contains, ignoreErrors, realPath } from '../../core/disk.js';
import { LIMITS } from '../../core/limits.js';
import type { FetchedCommit } from './git.js';
import { ProgramError } from './program.js';

const POINTER_START = 'version https://git-lfs.github.com/spec/v1';
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[\da-f]{64}\r?\nsize (?<size>\d+)\s*$/;
const MAX_POINTER_BYTES = 200;

/** The size of the file that a Git LFS pointer stands for. Anything else gives undefined. */
export function lfsPointerSize(bytes: Uint8Array): number | undefined {
  const size = bytes.length <= MAX_POINTER_BYTES && POINTER.exec(asBuffer(bytes).toString())?.groups?.size;
  return size ? Number(size) : undefined;
}

/** Replaces the pointers in `folders` by their files. One that cannot be fetched, as without git-lfs, stays a pointer. */
export async function fetchLfsFiles(fetched: FetchedCommit, folders: readonly string[]): Promise<void> {
  const { git, origin, commit, folder } = fetched;
  const tree = `${commit}:${origin.folder ?? ''}`;
  const found = await unlessFailed(git(['grep', '-l', '-z', '-F', POINTER_START, tree], text));
  const locations = (found ?? '')
    .split('\0')
    .filter(Boolean)
    .map((name) => join(folder, name.slice(tree.length).replace(/^[:/]/, '')))
    .filter((location) => folders.some((each) => contains(each, location)) && realPath(location) === location);
  if (locations.length === 0 || !(await unlessFailed(git(['lfs', 'version'], text)))) return;

  // The origin's .lfsconfig is not read, so the server is the one that belongs to its address.
  await git(['config', '--', 'remote.origin.url', origin.url], text);
  let room: number = LIMITS.runBytes;
  for (const location of locations) {
    const pointer = ignoreErrors(['ENOENT'], () => readFileSync(location));
    const size = pointer && lfsPointerSize(pointer);
    if (size === undefined || size > Math.min(room, LIMITS.fileBytes)) continue;
    room -= size;
    const bytes = await unlessFailed(git(['lfs', 'smudge'], buffer, String(pointer)));
    if (bytes) writeFileSync(location, bytes);
  }
}

function unlessFailed<T>(running: Promise<T>): Promise<T | undefined> {
  return running.catch((error: unknown) => (error instanceof ProgramError ? undefined : Promise.reject(error)));
}
