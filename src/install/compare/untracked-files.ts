import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside, withFileErrors } from '../../core/disk.js';
import type { Plan } from '../../core/plan.js';
import { NEVER_READ } from '../../source/read-folder.js';
import { foldersAbove } from '../../source/tree.js';
import type { Destination } from '../destination.js';

/**
 * Warns of files in a plugin's folder that askconv did not write. The folder is published whole, and the runtime loads all of
 * it. A folder that holds nothing of askconv's counts as one.
 */
export function findUntrackedFiles({ root, shownAs, outputs, targets }: Destination, plan: Plan): Diagnostic[] {
  const files = new Set([
    ...outputs.flatMap((each) => Object.keys({ ...each.files, ...each.entries })),
    ...plan.files.map(({ path }) => path),
  ]);
  const folders = new Set([...files].flatMap(foldersAbove));
  const untrackedAt = (path: string): string[] => {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (!stats || files.has(path)) return [];
    if (!folders.has(path) || !stats.isDirectory()) return [path];
    const names = withFileErrors('read', showInside(shownAs, path), () => readdirSync(join(root, path)));
    return names.sort().flatMap((name) => (NEVER_READ.has(name) ? [] : untrackedAt(`${path}/${name}`)));
  };
  return targets
    .flatMap(untrackedAt)
    .map((path) => diagnose('stray-file', { path: showInside(shownAs, path) }, undefined));
}
