import { chmodSync, renameSync, rmdirSync, rmSync, statSync, truncateSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode, ignoreErrors } from '../../core/disk.js';
import { SCRATCH } from '../manifest/format.js';
import { withRetries } from './retry.js';

/**
 * A file appears whole or not at all: it is written under another name, and renamed. That covers a killed run and not a
 * power cut, since a sync for each file would make a run wait for the disk hundreds of times.
 */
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

/** A settings file is the user's. A rename would lose its other names and its owner, so such a file is written in place. */
export function rewriteFile(location: string, content: Uint8Array, scratchFolder: string): void {
  const { nlink, uid, gid, mode } = statSync(location);
  if (nlink > 1 || uid !== (process.geteuid?.() ?? uid) || gid !== (process.getegid?.() ?? gid)) {
    writeFileSync(location, content, { flag: 'r+' });
    truncateSync(location, content.length);
  } else {
    replaceFile(location, content, mode & 0o777, scratchFolder);
    // Whatever the umask.
    chmodSync(location, mode & 0o777);
  }
}

export function removeFile(location: string): void {
  withRetries(() => ignoreErrors(['ENOENT'], () => unlinkSync(location)));
}

/** Returns whether the folder is gone. */
export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch (error) {
    return errorCode(error) === 'ENOENT';
  }
}
