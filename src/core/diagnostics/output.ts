import { kind } from './kind.js';

/** What comparing a plan with the output folder can find. */
export const outputKinds = {
  /** Your own file is in the way. */
  'foreign-file': kind(
    'error',
    'advice',
    'a file is in the way',
    () => 'askconv did not write this file. Move it, choose other names with --prefix, or pass --force to replace it',
  ),
  /** An output file or settings entry was edited by hand. */
  'edited-output': kind<{ fate: 'replace' | 'remove'; entry?: string }>(
    'error',
    'advice',
    'output was edited',
    ({ fate, entry = 'this file' }) =>
      `${entry} was edited after askconv wrote it. Save your change elsewhere, then pass --force to ${fate} it`,
  ),
  /** An update kept your edit. */
  'edit-kept': kind<{ entry: string } | undefined>('note', 'advice', 'an edit is kept', (about) =>
    about
      ? `your edit of ${about.entry} was kept, since the origin has not changed that entry`
      : 'your edit was kept, since the origin has not changed this file',
  ),
  /** Another source wrote this file or settings entry. */
  'output-of-other-source': kind<{ source: string; entry?: string }>(
    'error',
    'advice',
    'another source wrote this',
    ({ source, entry }) =>
      entry
        ? `${entry} was written from another source, ${source}. Remove that install, or pass --force to replace the entry`
        : `this file was written from another source, ${source}. Remove that install with askconv remove, install this one again with another --prefix, or pass --force to replace it`,
  ),
  /** An output path cannot safely be written. */
  'unsafe-output': kind<{ reason: string }>('error', 'advice', 'a path cannot be written', ({ reason }) => reason),
  /** An installed source no longer exists. */
  'orphaned-output': kind<{ source: string; target: string }>(
    'warning',
    'advice',
    'a source is gone',
    ({ source, target }) =>
      `this lists files from ${source}, which is gone. To remove them, run askconv uninstall ${source} --target ${target} with the same --out`,
  ),
  /** A ported plugin contains a file that askconv did not write. */
  'stray-file': kind(
    'warning',
    'advice',
    'a stray file would be published',
    () => 'askconv did not write this, but it would be published with the plugin. Move it to the source, or remove it',
  ),
  /** The manifest has merge conflict markers. */
  'manifest-conflict': kind(
    'warning',
    'advice',
    'the manifest has conflict markers',
    () =>
      'a merge left conflict markers here. askconv keeps the records of both sides, and removes the markers when it writes. Commit the file after that',
  ),
  /** Correct output is missing from the manifest. */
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
