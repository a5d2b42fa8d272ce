import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { groupBy } from '../../core/order.js';
import type { Plan, PlannedFile } from '../../core/plan.js';
import { NO_MONITOR } from '../../source/tracked.js';
import { foldersAbove } from '../../source/tree.js';
import type { Destination } from '../destination.js';

/**
 * Warns of each port that git would commit only in part. One that it ignores whole is not meant for a clone.
 * `isRestorable` says that `askconv install` can write the port again from the manifest.
 */
export function findIgnoredOutput(
  { root, shownAs, targets }: Destination,
  plan: Plan,
  isRestorable: boolean,
): Diagnostic[] {
  const files = plan.files.filter(({ target }) => targets.includes(target));
  const ignored = ignoredPaths(root, files);
  if (ignored.size === 0) return [];
  return [...groupBy(files, ({ target, plugin }) => `${target} ${plugin?.name}`).values()].flatMap((own) => {
    const kept = own.filter(({ path }) => !ignored.has(path));
    if (kept.length === 0 || kept.length === own.length) return [];
    if (isRestorable && mainFiles(own, plan).every(({ path }) => ignored.has(path))) return [];
    const inClone = new Set(kept.flatMap(({ path }) => foldersAbove(path)));
    const outermost = own
      .filter(({ path }) => ignored.has(path))
      .map(({ path }) => showInside(shownAs, foldersAbove(path).find((folder) => !inClone.has(folder)) ?? path));
    return diagnose('ignored-output', { path: outermost[0] as string }, { paths: [...new Set(outermost)] });
  });
}

/** A team that ignores these commits only the manifest, whatever else its rules let through. */
function mainFiles(files: readonly PlannedFile[], { invocables }: Plan): PlannedFile[] {
  const paths = new Set(invocables.map(({ path }) => path));
  const components = files.filter(({ path }) => paths.has(path));
  return components.length > 0 ? components : files.filter(({ isDeclaration }) => !isDeclaration);
}

/** A file that is committed already does not count. */
function ignoredPaths(root: string, files: readonly PlannedFile[]): Set<string> {
  let cwd = root;
  while (!existsSync(join(cwd, '.git'))) {
    if (dirname(cwd) === cwd) return new Set();
    cwd = dirname(cwd);
  }
  const paths = files.map(({ path }) => path);
  const input = paths.map((path) => `${join(root, path)}\0`).join('');
  const args = [...NO_MONITOR, 'check-ignore', '-z', '--stdin'];
  const { stdout } = spawnSync('git', args, { cwd, input, encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY });
  const ignored = new Set(stdout?.split('\0'));
  return new Set(paths.filter((path) => ignored.has(join(root, path))));
}
