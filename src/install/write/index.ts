import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { withFileErrors } from '../../core/disk.js';
import { type Change, type Comparison, touchesDisk } from '../compare/model.js';
import { type Destination, readManifestText } from '../destination.js';
import { fileEquals } from '../hash.js';
import { saveLocalRecords } from '../local-copy.js';
import { formatManifest, LOCK } from '../manifest/format.js';
import { applyChanges } from './apply.js';
import { type LockWait, lockFolder } from './lock.js';

export interface WriteProgress {
  /** Called once for each file. */
  writing(): void;
  /** Called when another run has held the lock for a while. */
  waiting(wait: LockWait): void;
}

/** Makes the changes. Returns false if another run, or a runtime, has written to a folder since it was compared. */
export async function write(comparisons: readonly Comparison[], progress: WriteProgress): Promise<boolean> {
  for (const comparison of comparisons) {
    if (isUpToDate(comparison)) {
      saveCopy(comparison);
      continue;
    }
    const { root, shownAs } = comparison.destination;
    withFileErrors('write', shownAs, () => mkdirSync(root, { recursive: true }));
    const unlock = await lockFolder(comparison.destination, progress.waiting);
    try {
      if (hasChangedSince(comparison)) return false;
      await applyChanges(comparison, progress.writing);
      saveCopy(comparison);
    } finally {
      await unlock();
    }
  }
  return true;
}

function saveCopy({ destination: { stateFolder, root }, outputs, changes }: Comparison): void {
  const onlyRemoves = changes.every(({ after }) => !after?.target);
  if (stateFolder) saveLocalRecords(stateFolder, root, outputs, onlyRemoves);
}

/** Takes away the lock of a run that was killed. */
export async function clearLock(destination: Destination, progress: WriteProgress): Promise<void> {
  if (!existsSync(join(destination.root, LOCK))) return;
  const unlock = await lockFolder(destination, progress.waiting);
  await unlock();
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
    return !found || !withFileErrors('read', shownAs, () => fileEquals(location, found));
  };
  return readManifestText(root) !== manifestText || changes.some(settingsChanged);
}
