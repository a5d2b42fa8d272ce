import { posix } from 'node:path';
import { installerKind, kind, list } from './kind.js';

/** About whether what ships can run. */
export const fileKinds = {
  /** A script's npm packages are not installed. */
  'needs-install': installerKind<{ names: string[]; folder: string; command: string }>(
    'warning',
    'lost',
    'its npm packages are not installed',
    ({ names, folder, command }) =>
      `scripts import ${list(names)}, and fail until that is installed. In ${folder}, run ${command}`,
  ),
  /** A script's path out of its skill cannot be updated. */
  'script-path': kind<{ path: string; count: number }>(
    'warning',
    'lost',
    ({ path }) => `a script cannot find ${posix.basename(path) || "its plugin's folder"}`,
    ({ path, count }) =>
      `this script${count > 1 ? ` (and ${count - 1} more)` : ''} looks for ${path || "its plugin's folder"}, which is not there in the port. Spell out each file's path from the script's own location, or move the file into the skill`,
  ),
  /** Git ignores part of the port. */
  'ignored-output': installerKind<{ paths: string[] }>(
    'warning',
    'advice',
    'git ignores part of the port',
    ({ paths }) =>
      `git ignores part of this port, so a clone will lack ${list(paths)}. Commit that with git add --force, or change the ignore rule`,
  ),
  /** A prompt reads a secret or git-ignored file. */
  'needs-held-back': kind<{ path: string }>(
    'warning',
    'lost',
    'a file that it needs is held back',
    ({ path }) => `this needs ${path}, which is held back. Pass --include for it, or copy it into the port yourself`,
  ),
  /** Hooks in `settings.local.json` are not ported. */
  'personal-hooks': kind(
    'note',
    'lost',
    'personal hooks are not ported',
    () => 'these hooks are personal, and a port may be committed. Pass --global to port them for yourself alone',
  ),
  /** One of several plugins is broken. */
  'plugin-failed': installerKind<{ name: string; summary: string; cause: string }>(
    'error',
    'lost',
    ({ summary }) => summary,
    ({ name, cause }) => `the plugin "${name}" is not ported, and any earlier port of it is kept: ${cause}`,
  ),
};
