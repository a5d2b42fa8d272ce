import { chmodSync, existsSync, mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, errorCode, showInside } from '../../core/disk.js';
import { type Change, type Comparison, touchesDisk } from '../compare/files.js';
import { type Destination, readManifestText } from '../destination.js';
import { fileEquals } from '../hash.js';
import { formatManifest, LOCK, MANIFEST, SCRATCH } from '../manifest/format.js';
import { type Wait, withLock } from './lock.js';
import { withRetries } from './retry.js';

export interface WriteProgress {
  /** Once for each file. */
  writing(): void;
  /** Another run has held the lock for a while. */
  waiting(wait: Wait): void;
}

/** Makes the changes. Gives false where another run, or a runtime, has written to a folder since it was compared. */
export async function write(comparisons: readonly Comparison[], progress: WriteProgress): Promise<boolean> {
  for (const comparison of comparisons) if (!(await writeFolder(comparison, progress))) return false;
  return true;
}

async function writeFolder(comparison: Comparison, progress: WriteProgress): Promise<boolean> {
  const { destination, changes, outputs } = comparison;
  const { root, shownAs, manifestText } = destination;
  const isSettled =
    !changes.some(touchesDisk) &&
    formatManifest(outputs) === manifestText?.replaceAll('\r\n', '\n') &&
    !existsSync(join(root, LOCK));
  if (isSettled) return true;

  attempt('write', shownAs, () => mkdirSync(root, { recursive: true }));
  return withLock(
    destination,
    () => {
      if (readManifestText(root) !== manifestText || !changes.every((change) => isAsCompared(change, root)))
        return false;
      rmSync(join(root, SCRATCH), { force: true });
      apply(comparison, progress);
      return true;
    },
    progress.waiting,
  );
}

function isAsCompared({ path, shownAs, shared }: Change, root: string): boolean {
  if (!shared) return true;
  const { found } = shared;
  const location = join(root, path);
  return existsSync(location) ? !!found && attempt('read', shownAs, () => fileEquals(location, found.bytes)) : !found;
}

function apply({ destination, changes, vacated, outputs }: Comparison, progress: WriteProgress): void {
  const { root } = destination;
  // Until the last file is in place the manifest lists both the old files and the new, so that the run after
  // a killed one knows either for its own.
  const after = formatManifest(outputs);
  const during = destination.outputs.length > 0 ? formatManifest([...destination.outputs, ...outputs]) : after;
  const writes = changes.some(({ write }) => write);
  if (writes) saveManifest(destination, during);

  const folders = new Set<string>();
  const save = ({ path, shownAs, after: file, shared }: Change, bytes: Uint8Array): void =>
    attempt('write', shownAs, () => {
      const location = join(root, path);
      const folder = dirname(location);
      if (!folders.has(folder)) mkdirSync(folder, { recursive: true });
      folders.add(folder);
      const mode = shared?.found?.mode ?? (file?.executable ? 0o777 : 0o666) & (file?.isPrivate ? 0o700 : 0o777);
      replaceFile(location, bytes, mode, root);
      // The umask is for new files.
      if (shared?.found) chmodSync(location, mode);
    });

  // A hook whose script is missing can block every tool, so what declares one goes first and comes last.
  const declaring = changes.filter(({ shared, isDeclaration }) => shared || isDeclaration);
  const others = changes.filter(({ shared, isDeclaration }) => !shared && !isDeclaration);
  for (const change of [...declaring, ...others]) {
    const { path, shownAs, status, shared } = change;
    if (status === 'stale') attempt('remove', shownAs, () => removeFile(join(root, path)));
    else if (shared?.entries.some((entry) => entry.status === 'stale')) save(change, shared.withdrawn);
  }
  for (const path of vacated) removeEmptyFolders(root, path);
  folders.clear();
  for (const change of [...others, ...declaring]) {
    if (!change.write || !change.after) continue;
    if (change.after.bytes !== change.shared?.withdrawn) save(change, change.after.bytes);
    progress.writing();
  }
  if (!writes || after !== during) saveManifest(destination, after);
}

/** A file appears whole or not at all: it is written under another name, and renamed. */
export function replaceFile(location: string, content: Uint8Array | string, mode: number, scratchFolder: string): void {
  const scratch = join(scratchFolder, SCRATCH);
  try {
    writeFileSync(scratch, content, { mode, flag: 'wx' });
    withRetries(() => renameSync(scratch, location));
  } catch (error) {
    rmSync(scratch, { force: true });
    // A rename cannot cross a mount point, and a scratch file may be left there from a killed run.
    if (errorCode(error) !== 'EXDEV' || scratchFolder === dirname(location)) throw error;
    rmSync(join(dirname(location), SCRATCH), { force: true });
    replaceFile(location, content, mode, dirname(location));
  }
}

function saveManifest({ root, shownAs }: Destination, text: string | undefined): void {
  attempt('write', showInside(shownAs, MANIFEST), () => {
    if (text === undefined) removeFile(join(root, MANIFEST));
    else replaceFile(join(root, MANIFEST), text, 0o666, root);
  });
}

function removeFile(location: string): void {
  withRetries(() => rmSync(location, { force: true }));
}

function removeEmptyFolders(root: string, vacatedPath: string): void {
  let folder = dirname(vacatedPath);
  while (folder !== '.' && removeIfEmpty(join(root, folder))) folder = dirname(folder);
}

/** Whether the folder is gone. */
export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch (error) {
    return errorCode(error) === 'ENOENT';
  }
}
