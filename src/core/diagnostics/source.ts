import { kind, list } from './kind.js';

/** What reading and writing the disk can meet. */
export const sourceKinds = {
  /** A symlink points outside the source, and was skipped. */
  'link-leaves-source': kind<{ to: string }>(
    'warning',
    'lost',
    'a symlink points outside the source',
    ({ to }) => `this symlink points outside the source, to ${to}, and was left out. Pass --follow-symlinks to ship it`,
  ),
  /** A symlink points outside what `add` fetched, or cannot be created here, and was skipped. */
  'link-leaves-origin': kind<{ to: string }>(
    'warning',
    'lost',
    'a symlink points outside the origin',
    ({ to }) =>
      `this symlink to ${to} points outside what was fetched, or cannot be made here, and was left out. Tell the plugin's author`,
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
  /** Files were not copied, because they look secret, are personal or are git-ignored. */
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
