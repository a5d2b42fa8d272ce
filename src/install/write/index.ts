import { chmodSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { showInside, withFileErrors } from '../../core/disk.js';
import { foldersAbove } from '../../source/tree.js';
import { type Change, type Comparison, touchesDisk } from '../compare/model.js';
import { type Destination, readManifestText } from '../destination.js';
import { fileEquals } from '../hash.js';
import { formatManifest, LOCK, MANIFEST, SCRATCH } from '../manifest/format.js';
import { removeFile, removeIfEmpty, replaceFile } from './files.js';
import { type LockWait, lockFolder } from './lock.js';

export interface WriteProgress {
  /** Called once for each file. */
  writing(): void;
  /** Called when another run has held the lock for a while. */
  waiting(wait: LockWait): void;
}

/** How many files are written or removed between two turns of the event loop, in which the lock is refreshed. */
const FILES_PER_TURN = 50;

/** Makes the changes. Returns false if another run, or a runtime, has written to a folder since it was compared. */
export async function write(comparisons: readonly Comparison[], progress: WriteProgress): Promise<boolean> {
  for (const comparison of comparisons) {
    if (isUpToDate(comparison)) continue;
    const { root, shownAs } = comparison.destination;
    withFileErrors('write', shownAs, () => mkdirSync(root, { recursive: true }));
    const unlock = await lockFolder(comparison.destination, progress.waiting);
    try {
      if (hasChangedSince(comparison)) return false;
      await applyChanges(comparison, progress);
    } finally {
      await unlock();
    }
  }
  return true;
}

/** A lock may be a killed run's, which has left more to clean up. */
function isUpToDate({ destination: { root, manifestText }, changes, outputs }: Comparison): boolean {
  return (
    !changes.some(touchesDisk) &&
    formatManifest(outputs) === manifestText?.replaceAll('\r\n', '\n') &&
    !existsSync(join(root, LOCK))
  );
}

function hasChangedSince({ destination: { root, manifestText }, changes }: Comparison): boolean {
  const settingsChanged = ({ path, shownAs, shared }: Change): boolean => {
    if (!shared) return false;
    const { found } = shared;
    const location = join(root, path);
    if (!existsSync(location)) return found !== undefined;
    return !found || !withFileErrors('read', shownAs, () => fileEquals(location, found.bytes));
  };
  return readManifestText(root) !== manifestText || changes.some(settingsChanged);
}

async function applyChanges(comparison: Comparison, progress: WriteProgress): Promise<void> {
  const { destination, changes, vacated, outputs } = comparison;
  const { root } = destination;
  rmSync(join(root, SCRATCH), { force: true });
  // Until the last file is in place the manifest lists both the old files and the new, so that the run after
  // a killed one recognises either.
  const after = formatManifest(outputs);
  const writesFiles = changes.some(({ write }) => write);
  const during =
    writesFiles && destination.outputs.length > 0 ? formatManifest([...destination.outputs, ...outputs]) : after;
  if (writesFiles) saveManifest(destination, during);

  // A hook whose script is missing can block every tool, so what registers one is removed first and written last.
  const declarations = changes.filter(({ shared, isDeclaration }) => shared || isDeclaration);
  const others = changes.filter(({ shared, isDeclaration }) => !shared && !isDeclaration);

  await forEachFile([...declarations, ...others], (change) => {
    const { path, shownAs, status, shared } = change;
    if (status === 'stale') withFileErrors('remove', shownAs, () => removeFile(join(root, path)));
    else if (shared?.entries.some((entry) => entry.status === 'stale')) saveFile(root, change, shared.withoutStale);
  });
  const innermostFirst = [...new Set(vacated.flatMap(foldersAbove))].sort((a, b) => b.length - a.length);
  for (const folder of innermostFirst) if (folder !== '') removeIfEmpty(join(root, folder));

  const folders = new Set<string>();
  await forEachFile([...others, ...declarations], (change) => {
    if (!change.write || !change.after) return;
    const folder = dirname(join(root, change.path));
    if (!folders.has(folder)) withFileErrors('write', change.shownAs, () => mkdirSync(folder, { recursive: true }));
    folders.add(folder);
    if (change.after.bytes !== change.shared?.withoutStale) saveFile(root, change, change.after.bytes);
    progress.writing();
  });
  if (!writesFiles || after !== during) saveManifest(destination, after);
}

async function forEachFile(changes: readonly Change[], action: (change: Change) => void): Promise<void> {
  for (const [index, change] of changes.entries()) {
    action(change);
    if ((index + 1) % FILES_PER_TURN === 0) await setImmediate();
  }
}

function saveFile(root: string, { path, shownAs, after, shared }: Change, bytes: Uint8Array): void {
  const location = join(root, path);
  const newMode = (after?.executable ? 0o777 : 0o666) & (after?.isPrivate ? 0o700 : 0o777);
  withFileErrors('write', shownAs, () => {
    replaceFile(location, bytes, shared?.found?.mode ?? newMode, root);
    // A settings file keeps its mode, whatever the umask.
    if (shared?.found) chmodSync(location, shared.found.mode);
  });
}

function saveManifest({ root, shownAs }: Destination, text: string | undefined): void {
  withFileErrors('write', showInside(shownAs, MANIFEST), () => {
    if (text === undefined) removeFile(join(root, MANIFEST));
    else replaceFile(join(root, MANIFEST), text, 0o666, root);
  });
}
