import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { foldersAbove } from './tree.js';

/** A repository's own config could otherwise name a program for git to run. */
export const NO_MONITOR = ['-c', 'core.fsmonitor='];

/**
 * The files that were added to git in spite of its ignore rules, and their folders. Where git cannot say there are
 * none, which errs on the side of holding back.
 */
export function trackedIgnored(repository: string): Set<string> {
  const args = ['-C', repository, ...NO_MONITOR, 'ls-files', '-z', '--cached', '--ignored', '--exclude-standard'];
  const { stdout } = spawnSync('git', args, { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY });
  const paths = (stdout ?? '').split('\0').flatMap((path) => [path, ...foldersAbove(path)]);
  return new Set(paths.map((path) => join(repository, path)));
}
