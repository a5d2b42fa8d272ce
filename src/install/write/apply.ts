import { mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { foldPath, realPath, showInside, withFileErrors } from '../../core/disk.js';
import { foldersAbove } from '../../source/tree.js';
import type { Change, Comparison } from '../compare/model.js';
import { type Destination, readManifestText } from '../destination.js';
import { formatManifest, MANIFEST, SCRATCH } from '../manifest/format.js';
import { removeFile, removeIfEmpty, replaceFile, rewriteFile } from './files.js';
import { LOCKFILES, removePackages } from './packages.js';
import { updateSupportLinks } from './support-link.js';

/** How many files are written or removed between two turns of the event loop, in which the lock is refreshed. */
const FILES_PER_TURN = 50;

/** Writes and removes the files of a locked folder, in an order that a kill at any point leaves usable. */
export async function applyChanges(comparison: Comparison, onWrite: () => void): Promise<void> {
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

  // A declared guard is never without its script: scripts come before what declares them, and leave after it.
  const isDeclaring = ({ shared, isDeclaration }: Change): boolean => Boolean(shared || isDeclaration);
  const ordered = [...changes.filter((change) => !isDeclaring(change)), ...changes.filter(isDeclaring)];
  const written = ordered.filter(({ write }) => write);
  const stale = ordered.filter(({ status }) => status === 'stale').reverse();
  const inTheWay = findInTheWay(stale, written);
  await removeFiles(root, inTheWay);
  removeEmptyFolders(
    root,
    inTheWay.map(({ path }) => path),
  );

  const folders = new Set<string>();
  await forEachFile(written, (change) => {
    const folder = dirname(join(root, change.path));
    if (!folders.has(folder)) withFileErrors('write', change.shownAs, () => mkdirSync(folder, { recursive: true }));
    folders.add(folder);
    saveFile(destination, change);
    onWrite();
  });

  const removed = new Set(inTheWay);
  await removeFiles(
    root,
    stale.filter((change) => !removed.has(change)),
  );
  removeEmptyFolders(root, vacated);
  if (destination.isUserFolder) {
    const paths = changes.map(({ path }) => path);
    withFileErrors('write', destination.shownAs, () => updateSupportLinks(root, paths));
  }
  if (!writesFiles || after !== during) saveManifest(destination, after);
}

/** The stale files that have the name of a new file or folder, whatever its case, or that lie in such a folder. */
function findInTheWay(stale: readonly Change[], written: readonly Change[]): Change[] {
  if (stale.length === 0) return [];
  const files = new Set(written.map(({ path }) => foldPath(path)));
  const folders = new Set([...files].flatMap(foldersAbove));
  return stale.filter((change) => {
    const path = foldPath(change.path);
    return folders.has(path) || [path, ...foldersAbove(path)].some((each) => files.has(each));
  });
}

async function removeFiles(root: string, stale: readonly Change[]): Promise<void> {
  await forEachFile(stale, ({ path, shownAs }) =>
    withFileErrors('remove', shownAs, () => {
      if (LOCKFILES.includes(basename(path))) removePackages(dirname(join(root, path)));
      removeFile(join(root, path));
    }),
  );
}

function removeEmptyFolders(root: string, vacated: readonly string[]): void {
  const innermostFirst = [...new Set(vacated.flatMap(foldersAbove))].sort((a, b) => b.length - a.length);
  for (const folder of innermostFirst) if (folder !== '') removeIfEmpty(join(root, folder));
}

async function forEachFile(changes: readonly Change[], action: (change: Change) => void): Promise<void> {
  for (const [index, change] of changes.entries()) {
    action(change);
    if ((index + 1) % FILES_PER_TURN === 0) await setImmediate();
  }
}

function saveFile({ root, isUserFolder }: Destination, { path, shownAs, before, after, shared }: Change): void {
  if (!after) return;
  const mode = (after.executable ? 0o777 : 0o666) & (after.isPrivate ? 0o700 : 0o777);
  withFileErrors('write', shownAs, () => {
    const location = isUserFolder && before ? realPath(join(root, path)) : join(root, path);
    if (shared && before) rewriteFile(location, after.bytes, root);
    else replaceFile(location, after.bytes, mode, root);
  });
}

function saveManifest({ root, shownAs }: Destination, text: string | undefined): void {
  withFileErrors('write', showInside(shownAs, MANIFEST), () => {
    const location = join(root, MANIFEST);
    if (text === undefined) removeFile(location);
    // git may have checked it out with CRLF.
    else if (text !== readManifestText(root)?.replaceAll('\r\n', '\n')) replaceFile(location, text, 0o666, root);
  });
}
