import { installerKind, kind, list } from './kind.js';

/** About whether what ships can run. */
export const fileKinds = {
  /** A script imports npm packages that are not installed in the port. */
  'needs-install': installerKind<{ names: string[]; folder: string; command: string }>(
    'warning',
    'lost',
    'its npm packages are not installed',
    ({ names, folder, command }) =>
      `scripts import ${list(names)}, and fail until that is installed. In ${folder}, run ${command}`,
  ),
  /** Git ignores part of a port, so a clone would lack it. */
  'ignored-output': installerKind<{ paths: string[] }>(
    'warning',
    'advice',
    'git ignores part of the port',
    ({ paths }) =>
      `git ignores part of this port, so a clone will lack ${list(paths)}. Commit that with git add --force, or change the ignore rule`,
  ),
  /** A prompt reads a secret or git-ignored file that is held back. */
  'needs-held-back': kind<{ path: string }>(
    'warning',
    'lost',
    'a file that it needs is held back',
    ({ path }) => `this needs ${path}, which is held back. Pass --include for it, or copy it into the port yourself`,
  ),
  /** The hooks in `settings.local.json` are not ported without `--global` or `--include`. */
  'personal-hooks': kind(
    'note',
    'lost',
    'personal hooks are not ported',
    () => 'these hooks are personal, and a port may be committed. Pass --global to port them for yourself alone',
  ),
  /** One of several plugins is broken. Its earlier port is kept, and the others are written. */
  'plugin-failed': installerKind<{ name: string; summary: string; cause: string }>(
    'error',
    'lost',
    ({ summary }) => summary,
    ({ name, cause }) => `the plugin "${name}" is not ported, and any earlier port of it is kept: ${cause}`,
  ),
};
