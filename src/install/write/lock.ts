import { lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toText } from '../../core/bytes.js';
import { attempt, errorCode, showInside, unless } from '../../core/disk.js';
import type { Destination } from '../destination.js';
import { LOCK } from '../manifest/format.js';

const POLL_MS = 20;
/** A shorter wait is not worth a line. */
const POLLS_IN_SILENCE = 25;
/** A run holds the lock only while it writes. An older lock is a dead run's, though its id is in use again. */
const LONGEST_HOLD_MS = 60_000;
/** The time between creating the lock and writing one's id in it. */
const LONGEST_UNSIGNED_MS = 1000;

export interface Wait {
  shownAs: string;
  /** A process id. */
  holder: number | undefined;
  mostSeconds: number;
}

/** Runs `work` while no other askconv writes to the folder, so that neither loses the other's records. */
export async function withLock<T>(destination: Destination, work: () => T, onWait: (wait: Wait) => void): Promise<T> {
  const lock = join(destination.root, LOCK);
  const shownAs = showInside(destination.shownAs, LOCK);
  for (let polls = 0; !attempt('write', shownAs, () => take(lock)); polls++) {
    if (polls === POLLS_IN_SILENCE) {
      onWait({ shownAs, holder: unless(['ENOENT'], () => holderOf(lock)), mostSeconds: LONGEST_HOLD_MS / 1000 });
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function take(lock: string): boolean {
  try {
    writeFileSync(lock, `${process.pid}`, { flag: 'wx' });
    return true;
  } catch (error) {
    const isTaken = errorCode(error) === 'EEXIST';
    if (!isTaken || unless(['ENOENT'], () => isAbandoned(lock))) rmSync(lock, { force: true });
    if (!isTaken) throw error;
    return false;
  }
}

function isAbandoned(lock: string): boolean {
  const stats = lstatSync(lock);
  if (!stats.isFile()) return true;
  const age = Math.abs(Date.now() - stats.mtimeMs);
  const holder = holderOf(lock);
  if (holder === undefined) return age > LONGEST_UNSIGNED_MS;
  return age > LONGEST_HOLD_MS || holder === process.pid || !isRunning(holder);
}

function holderOf(lock: string): number | undefined {
  const id = Number(toText(readFileSync(lock)));
  return id > 0 ? id : undefined;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
