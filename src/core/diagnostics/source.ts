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
  /** A file that askconv did not write is in the way. */
  'foreign-file': kind(
    'error',
    'advice',
    'a file is in the way',
    () => 'askconv did not write this file. Move it, choose other names with --prefix, or pass --force to replace it',
  ),
  /** An output file was edited by hand. */
  'edited-output': kind<{ fate: 'replace' | 'remove' }>(
    'error',
    'advice',
    'an output file was edited',
    ({ fate }) =>
      `this file was edited after askconv wrote it. Save your change elsewhere, then pass --force to ${fate} it`,
  ),
  /** `add` or `update` kept your edit, because that file or entry did not change upstream. */
  'edit-kept': kind<{ entry: string } | undefined>('note', 'advice', 'an edit is kept', (about) =>
    about
      ? `your edit of ${about.entry} was kept, since the origin has not changed that entry`
      : 'your edit was kept, since the origin has not changed this file',
  ),
  /** Another source wrote a different file at this path. */
  'output-of-other-source': kind<{ source: string }>(
    'error',
    'advice',
    'another source wrote a file',
    ({ source }) =>
      `this file was written from another source, ${source}. Choose other names with --prefix, or pass --force to replace it`,
  ),
  /** An output path is outside the output folder, inside a source, blocked, or invalid on Windows. */
  'unsafe-output': kind<{ reason: string }>('error', 'advice', 'a path cannot be written', ({ reason }) => reason),
  /** The manifest lists files from a source that no longer exists. */
  'orphaned-output': kind<{ source: string; target: string }>(
    'warning',
    'advice',
    'a source is gone',
    ({ source, target }) =>
      `this lists files from ${source}, which is gone. To remove them, run askconv uninstall ${source} --target ${target} with the same --out`,
  ),
  /** `--check` found a file in a plugin's output folder that askconv did not write. */
  'stray-file': kind(
    'warning',
    'advice',
    'a stray file would be published',
    () => 'askconv did not write this, but it would be published with the plugin. Move it to the source, or remove it',
  ),
  /** The manifest has merge conflict markers. `--check` fails until you convert again. */
  'manifest-conflict': kind(
    'warning',
    'advice',
    'the manifest has conflict markers',
    () =>
      'a merge left conflict markers here. askconv keeps the records of both sides, and removes the markers when it writes. Commit the file after that',
  ),
  /** Files or settings entries are already correct, but are not in the manifest. */
  'unrecorded-output': kind<{ count: number } | { entry: string }>(
    'note',
    'advice',
    'output is not recorded',
    (about) =>
      'entry' in about
        ? `${about.entry} is already as askconv would write it, but is not recorded, so it will not update or remove it. Pass --force to record it`
        : `${about.count} of the files are already as askconv would write them, but are not recorded here, so it will not update or remove them. Pass --force to record them`,
  ),
};
