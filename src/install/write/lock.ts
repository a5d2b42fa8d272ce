import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorCode, showInside, toInputError } from '../../core/disk.js';
import type { Destination } from '../destination.js';
import { LOCK } from '../manifest/format.js';

const POLL_MS = 20;
/** A shorter wait is not worth a message. */
const SILENT_POLLS = 25;
/** A live run refreshes its lock. One that has not been refreshed for this long is a killed run's. */
const STALE_SECONDS = 10;

export interface LockWait {
  shownAs: string;
  staleSeconds: number;
}

/** Waits until no other askconv writes to the folder, and gives the function that releases the lock. */
export async function lockFolder(
  destination: Destination,
  onWait: (wait: LockWait) => void,
): Promise<() => Promise<void>> {
  // It installs signal handlers as it loads, which would make Ctrl-C wait for the whole conversion.
  const { default: lockfile } = await import('proper-lockfile');
  const lockfilePath = join(destination.root, LOCK);
  const shownAs = showInside(destination.shownAs, LOCK);
  for (let polls = 0; ; polls++) {
    try {
      return await lockfile.lock(destination.root, { lockfilePath, stale: STALE_SECONDS * 1000 });
    } catch (error) {
      // A stale lock that is a file, as version 0.1.0 left after a kill.
      if (errorCode(error) === 'ENOTDIR') rmSync(lockfilePath);
      else if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw toInputError(error, 'write', shownAs);
    }
    if (polls === SILENT_POLLS) onWait({ shownAs, staleSeconds: STALE_SECONDS });
    await setTimeout(POLL_MS);
  }
}
