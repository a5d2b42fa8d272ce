// The `node_modules` folders that askconv installs. The manifest does not list their files: a marker says whose they are.

import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ignoreErrors } from '../../core/disk.js';

export const LOCKFILES = ['npm-shrinkwrap.json', 'package-lock.json'];

const MODULES = 'node_modules';
/** The marker is a .gitignore that ignores the whole folder, itself included. */
const MARKER = '.gitignore';
const MARKER_START = '# Installed by askconv from lockfile ';
const MARKED_HASH = new RegExp(`^${MARKER_START}(?<hash>\\w+)`);

/** The hash of the lockfile from which askconv installed a folder's packages, if it did. */
export function installedLockHash(folder: string): string | undefined {
  const marker = ignoreErrors(['ENOENT', 'ENOTDIR'], () => readFileSync(join(folder, MODULES, MARKER), 'utf8'));
  return MARKED_HASH.exec(marker ?? '')?.groups?.hash;
}

/** Puts the packages that npm installed in `staged` into `folder`. They appear whole, by a rename. */
export function placePackages(staged: string, folder: string, lockHash: string): void {
  const incoming = join(folder, `${MODULES}.askconv`);
  rmSync(incoming, { recursive: true, force: true });
  cpSync(join(staged, MODULES), incoming, { recursive: true, verbatimSymlinks: true });
  writeFileSync(join(incoming, MARKER), `${MARKER_START}${lockHash}\n*\n`);
  rmSync(join(folder, MODULES), { recursive: true, force: true });
  renameSync(incoming, join(folder, MODULES));
}

export function removePackages(folder: string): void {
  if (installedLockHash(folder) !== undefined) rmSync(join(folder, MODULES), { recursive: true });
}
