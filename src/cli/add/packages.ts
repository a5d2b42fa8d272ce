// Claude Code installs a plugin's locked npm packages. askconv does so for the hooks and servers that the user approved.

import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { showInside, withFileErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Plan, PlannedFile } from '../../core/plan.js';
import type { Comparison } from '../../install/compare/model.js';
import { contentHash } from '../../install/hash.js';
import { installedLockHash, LOCKFILES, placePackages, removePackages } from '../../install/write/packages.js';
import { installLocked } from '../../source/remote/npm-ci.js';
import type { FetchSession } from '../../source/remote/session.js';
import { withoutPackageLosses } from '../installed-packages.js';
import type { Failure, RunResult } from '../result.js';

/** A folder of the port that has a package.json and a lockfile. */
interface PackageFolder {
  lockfile: PlannedFile;
  manifest: PlannedFile;
  /** Of the output folder. */
  root: string;
  location: string;
  shownAs: string;
}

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
  if (!plan) return [];
  const approved = approvedLockfiles(plan);
  const downloads = new Map<string, Promise<string>>();
  const failures: Failure[] = [];
  for (const folder of findPackageFolders(plan, comparisons)) {
    if (!approved.includes(folder.lockfile)) {
      withFileErrors('remove', folder.shownAs, () => removePackages(folder.location));
    } else if (needsInstall(folder)) {
      const failure = await installInto(folder, downloads, session);
      if (failure) failures.push(failure);
    }
  }
  return failures;
}

function findPackageFolders({ files }: Plan, comparisons: readonly Comparison[]): PackageFolder[] {
  return files.filter(isLockfile).flatMap((lockfile) => {
    const { path, target } = lockfile;
    const destination = comparisons.find((each) => each.destination.targets.includes(target))?.destination;
    const manifest = files.find((file) => file.target === target && file.path === posix.join(path, '../package.json'));
    if (!destination || !manifest) return [];
    const { root, shownAs } = destination;
    return {
      lockfile,
      manifest,
      root,
      location: join(root, path, '..'),
      shownAs: showInside(shownAs, posix.dirname(path)),
    };
  });
}

function needsInstall({ location, lockfile }: PackageFolder): boolean {
  const installed = installedLockHash(location);
  // What the user installed by hand is theirs.
  if (installed === undefined) return !existsSync(join(location, 'node_modules'));
  return installed !== contentHash(lockfile.bytes);
}

/** `downloads` has the temporary folder of each lockfile, by its hash, so that npm runs once for all targets. */
async function installInto(
  { lockfile, manifest, root, location, shownAs }: PackageFolder,
  downloads: Map<string, Promise<string>>,
  session: FetchSession,
): Promise<Failure | undefined> {
  const name = lockfile.plugin?.name ?? shownAs;
  const hash = contentHash(lockfile.bytes);
  if (!downloads.has(hash)) session.onFetch(`the npm packages of ${name}`);
  const download = downloads.get(hash) ?? installLocked(manifest.bytes, lockfile.bytes, root, session);
  downloads.set(hash, download);
  try {
    const from = await download;
    withFileErrors('write', shownAs, () => placePackages(from, location, hash));
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name, message: error.message, action: 'install the npm packages of' };
  }
}

function isLockfile({ path }: PlannedFile): boolean {
  return LOCKFILES.includes(posix.basename(path));
}
