// What one event leaves for a later one, which may be another process. It is deleted after a week.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataPath } from '../data-folder.js';

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const folder = (): string => dataPath('.notes');
const statePath = (key: readonly unknown[]): string => join(folder(), encodeURIComponent(key.join('-')));

export function readState(key: readonly unknown[]): string {
  return readIfExists(statePath(key));
}

/** Gives the file's path, or undefined where the home folder is read-only. With a `name`, the key is its folder. */
export function writeState(key: readonly unknown[], text: string, name = ''): string | undefined {
  const path = join(statePath(key), encodeURIComponent(name));
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // A hook's background job may be reading the last version.
    const draft = statePath(['draft', process.pid]);
    writeFileSync(draft, text);
    renameSync(draft, path);
    for (const each of readdirSync(folder()).map((entry) => join(folder(), entry))) {
      const changed = statSync(each, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - changed > KEPT_MS) rmSync(each, { recursive: true, force: true });
    }
    return path;
  } catch {
    return undefined;
  }
}

export function readIfExists(path: string | undefined): string {
  try {
    return path ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}
