// Claude Code installs a plugin's locked npm packages. askconv does so for the hooks and servers that the user approved.

import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { showInside, withFileErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Plan, PlannedFile } from '../../core/plan.js';
import { contentHash } from '../../install/hash.js';
import { installedLockHash, LOCKFILES, placePackages, removePackages } from '../../install/write/packages.js';
import { installLocked } from '../../source/remote/npm-ci.js';
import type { FetchSession } from '../../source/remote/session.js';
import { withoutPackageLosses } from '../installed-packages.js';
import type { Failure, RunResult } from '../result.js';

/** The lockfiles above a script that an approved command runs. */
function approvedLockfiles({ files, footprints = [] }: Plan): PlannedFile[] {
  return files.filter(isLockfile).filter(({ path, target }) => {
    const isBelow = (script: string): boolean => script !== path && script.startsWith(`${posix.dirname(path)}/`);
    return footprints.some(
      (each) => each.target === target && each.scripts.includes(path) && each.scripts.some(isBelow),
    );
  });
}

/** Drops what the plan says of missing packages, for those that the run will install. */
export function withApprovedPackages(plan: Plan): Plan {
  const folders = approvedLockfiles(plan).map(({ path }) => posix.dirname(path));
  const approved = plan.packages?.filter(({ folder }) => folders.includes(folder)) ?? [];
  return approved.length > 0 ? withoutPackageLosses(plan, approved) : plan;
}

/** Runs before the files are written, so that no hook is declared without its packages. */
export async function installPackages({ plan, comparisons }: RunResult, session: FetchSession): Promise<Failure[]> {
  const approved = plan ? approvedLockfiles(plan) : [];
  const staged = new Map<string, Promise<string>>();
  const failures: Failure[] = [];
  for (const lockfile of plan?.files.filter(isLockfile) ?? []) {
    const { path, target, bytes, plugin } = lockfile;
    const destination = comparisons.find((each) => each.destination.targets.includes(target))?.destination;
    const manifest = plan?.files.find(
      (file) => file.target === target && file.path === posix.join(path, '../package.json'),
    );
    if (!destination || !manifest) continue;
    const [folder, shownAs] = [
      join(destination.root, path, '..'),
      showInside(destination.shownAs, posix.dirname(path)),
    ];
    const [hash, installed] = [contentHash(bytes), installedLockHash(folder)];
    if (!approved.includes(lockfile)) withFileErrors('remove', shownAs, () => removePackages(folder));
    // What the user installed by hand is theirs.
    const isUsers = installed === undefined && existsSync(join(folder, 'node_modules'));
    if (!approved.includes(lockfile) || installed === hash || isUsers) continue;
    try {
      if (!staged.has(hash)) session.onFetch(`the npm packages of ${plugin?.name ?? shownAs}`);
      const staging = staged.get(hash) ?? installLocked(manifest.bytes, bytes, destination.root, session);
      staged.set(hash, staging);
      const from = await staging;
      withFileErrors('write', shownAs, () => placePackages(from, folder, hash));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push({ name: plugin?.name ?? shownAs, message: error.message, action: 'install the npm packages of' });
    }
  }
  return failures;
}

function isLockfile({ path }: PlannedFile): boolean {
  return LOCKFILES.includes(posix.basename(path));
}
