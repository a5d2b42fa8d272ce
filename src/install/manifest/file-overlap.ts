import { targets } from '../../targets/index.js';
import type { OutputRecord } from './format.js';

// Where names do not tell whether two records are one install, the paths that they have in common do.

export type FileHashes = OutputRecord['files'];

const COMMAND_FILE = /(?<=^|\/)(?:commands|workflows)\/(?<name>[^/]+)\.md$/;

/** Two sources of one name often share a file, such as `commit.md`. It takes more to be one source. */
export function resembles(earlier: FileHashes, now: FileHashes): boolean {
  const shared = countShared(earlier, now);
  return sharesMost(earlier, now) || (shared > 0 && shared === portedPaths(now).length);
}

export function sharesMost(earlier: FileHashes, now: FileHashes): boolean {
  return countShared(earlier, now) * 2 > portedPaths(earlier).length;
}

export function countShared(earlier: FileHashes, now: FileHashes): number {
  return portedPaths(earlier).filter((path) => isStillWritten(path, now)).length;
}

/** What was written as a command or a workflow may be a skill by now. */
export function isStillWritten(path: string, now: FileHashes): boolean {
  return Object.hasOwn(now, path) || Object.hasOwn(now, path.replace(COMMAND_FILE, 'skills/$<name>/SKILL.md'));
}

/** The paths that come from the source. */
export function portedPaths(files: FileHashes): string[] {
  return Object.keys(files).filter((path) => !isAskTool(path));
}

/** The question tool is askconv's own. It is the same for every source, and each of them needs it. */
export function isAskTool(path: string): boolean {
  return targets.some(
    ({ askTool, projectFolder }) => askTool && (path === askTool.path || path === `${projectFolder}/${askTool.path}`),
  );
}
