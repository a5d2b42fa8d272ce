import { kind, list } from './kind.js';

/** What reading and writing the disk can meet. */
export const sourceKinds = {
  'link-leaves-source': kind<{ to: string }>(
    'warning',
    'lost',
    'a link leads out of the source',
    ({ to }) => `this link leads out of the source, to ${to}, and was left out. Pass --follow-symlinks to ship it`,
  ),
  'link-leaves-origin': kind<{ to: string }>(
    'warning',
    'lost',
    'a link leads out of the origin',
    ({ to }) =>
      `this link to ${to} leads out of what was fetched, or cannot be made here, and was left out. Tell the plugin's author`,
  ),
  'broken-link': kind<{ to: string }>(
    'warning',
    'advice',
    'a link is broken',
    ({ to }) => `this link leads to ${to}, which is missing or leads back here, and was left out. Mend or remove it`,
  ),
  'special-file': kind(
    'warning',
    'advice',
    'a special file is left out',
    () => 'this is a pipe, socket or device, and was left out. Pass --exclude for it',
  ),
  'held-back': kind<{ reason: 'secret' | 'personal' | 'ignored'; paths: string[] }>(
    'warning',
    'advice',
    'secret, personal or ignored files are held back',
    ({ reason, paths }) => {
      const why = { secret: 'they look secret', personal: 'they are personal', ignored: 'git ignores them' }[reason];
      return `held back, as ${why}: ${list(paths, 20)}. Pass --include <glob> to ship one, or --exclude <glob> to say that it stays`;
    },
  ),
  'foreign-file': kind(
    'error',
    'advice',
    'a file is in the way',
    () => 'askconv did not write this file. Move it, choose other names with --prefix, or pass --force to replace it',
  ),
  'edited-output': kind<{ fate: 'replace' | 'remove' }>(
    'error',
    'advice',
    'an output file was edited',
    ({ fate }) =>
      `this file was edited after askconv wrote it. Save your change elsewhere, then pass --force to ${fate} it`,
  ),
  'edit-kept': kind<{ entry: string } | undefined>('note', 'advice', 'an edit is kept', (about) =>
    about
      ? `your edit of ${about.entry} was kept, since the origin has not changed that entry`
      : 'your edit was kept, since the origin has not changed this file',
  ),
  'output-of-other-source': kind<{ source: string }>(
    'error',
    'advice',
    'another source wrote a file',
    ({ source }) =>
      `this file was written from another source, ${source}. Choose other names with --prefix, or pass --force to replace it`,
  ),
  'unsafe-output': kind<{ reason: string }>('error', 'advice', 'a path cannot be written', ({ reason }) => reason),
  'orphaned-output': kind<{ source: string; target: string }>(
    'warning',
    'advice',
    'a source is gone',
    ({ source, target }) =>
      `this lists files from ${source}, which is gone. To remove them, run askconv uninstall ${source} --target ${target} with the same --out`,
  ),
  'stray-file': kind(
    'warning',
    'advice',
    'a stray file would be published',
    () => 'askconv did not write this, but it would be published with the plugin. Move it to the source, or remove it',
  ),
  'manifest-conflict': kind(
    'warning',
    'advice',
    'the manifest has conflict marks',
    () =>
      'a merge left conflict marks here. askconv keeps the records of both sides, and takes the marks out when it writes. Commit the file after that',
  ),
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
