// What one event leaves for a later one, which may be another process.
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from '../data-folder.js';
import { readIfExists } from './transcript.js';

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const folder = (): string => dataPath('.notes');
const notePath = (key: readonly unknown[]): string => join(folder(), encodeURIComponent(key.join('-')));

export function readNote(key: readonly unknown[]): string {
  return readIfExists(notePath(key));
}

/** Gives the note's path, or undefined where the home folder is read-only. */
export function writeNote(key: readonly unknown[], text: string): string | undefined {
  try {
    mkdirSync(folder(), { recursive: true, mode: 0o700 });
    for (const path of readdirSync(folder()).map((name) => join(folder(), name))) {
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (age > KEPT_MS) rmSync(path, { force: true });
    }
    writeFileSync(notePath(key), text);
    return notePath(key);
  } catch {
    return undefined;
  }
}
