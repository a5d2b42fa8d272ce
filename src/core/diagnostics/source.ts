import { kind, list } from './kind.js';

/** What reading and writing the disk can meet. */
export const sourceKinds = {
  /** A symlink points outside the source. */
  'link-leaves-source': kind<{ to: string; isFetched?: boolean }>(
    'warning',
    'lost',
    'a symlink points outside the source',
    ({ to, isFetched }) =>
      isFetched
        ? `this symlink to ${to} points outside what was fetched, or cannot be made here, and was left out. Tell the plugin's author`
        : `this symlink points outside the source, to ${to}, and was left out. Pass --follow-symlinks to ship it`,
  ),
  /** A symlink is dangling or circular. */
  'broken-link': kind<{ to: string }>(
    'warning',
    'advice',
    'a symlink is broken',
    ({ to }) => `this symlink points to ${to}, which is missing or circular, and was left out. Fix or remove it`,
  ),
  /** A pipe, socket or device was skipped. */
  'special-file': kind(
    'warning',
    'advice',
    'a special file is left out',
    () => 'this is a pipe, socket or device, and was left out. Pass --exclude for it',
  ),
  /** Secret, personal or git-ignored files were not copied. */
  'held-back': kind<{ reason: 'secret' | 'personal' | 'ignored'; paths: string[] }>(
    'warning',
    'advice',
    'secret, personal or ignored files are held back',
    ({ reason, paths }) => {
      const why = { secret: 'they look secret', personal: 'they are personal', ignored: 'git ignores them' }[reason];
      return `held back, as ${why}: ${list(paths, 20)}. Pass --include <glob> to ship one, or --exclude <glob> to silence this warning`;
    },
  ),
};
