import { kind, list } from './kind.js';

/** What entries in the user's settings files, and consent to what they run, can meet. */
export const settingsKinds = {
  /** A settings file that needs an entry does not parse, or cannot safely be changed. */
  'unusable-settings': kind<{ reason: string }>(
    'error',
    'advice',
    'a settings file cannot be changed',
    ({ reason }) => `askconv has to change an entry in this file, but ${reason}`,
  ),
  /** You already have a settings entry of that name. */
  'foreign-entry': kind<{ name: string }>(
    'error',
    'advice',
    'an entry is in the way',
    ({ name }) =>
      `${name} is set here already, and not by askconv. Rename or remove yours: not even --force replaces it`,
  ),
  /** A settings entry that askconv wrote was edited. */
  'edited-entry': kind<{ name: string; fate: 'replace' | 'remove' }>(
    'error',
    'advice',
    'an entry was edited',
    ({ name, fate }) =>
      `${name} was edited after askconv wrote it. Save your change elsewhere, then pass --force to ${fate} that entry`,
  ),
  /** Another source wrote a different settings entry of that name. */
  'entry-of-other-source': kind<{ name: string; source: string }>(
    'error',
    'advice',
    'another source wrote an entry',
    ({ name, source }) =>
      `${name} was written from another source, ${source}. Remove that install, or pass --force to replace the entry`,
  ),
  /** Two targets share a settings file, and need different entries of the same name. */
  'clashing-entries': kind<{ name: string; targets: string[] }>(
    'error',
    'advice',
    'two targets need one entry',
    ({ name, targets }) =>
      `the targets ${targets.join(' and ')} both read this file, and would set ${name} differently. Choose one of them`,
  ),
  /** The marketplace in the output folder keeps its existing name or owner. */
  'default-not-set': kind<{ name: string; found: string; wanted: string }>(
    'note',
    'advice',
    'a setting keeps its value',
    ({ name, found, wanted }) =>
      `${name} stays ${found}, as you or another install set it. Use that wherever this run says ${wanted}`,
  ),
  /** Entries were not written, because their settings file is part of the source. */
  'settings-in-source': kind<{ names: string[] }>(
    'warning',
    'advice',
    'settings in the source are not changed',
    ({ names }) =>
      `askconv changes no source, so it does not set ${list(names)} here, and the runtime reads this file as it is. If that is not enough, choose another --out`,
  ),
  /** Entries were written to a file of yours that overrides the runtime's usual one. */
  'hiding-settings': kind<{ hidden: string }>(
    'note',
    'advice',
    'one settings file hides another',
    ({ hidden }) =>
      `the runtime does not read ${hidden} while this file exists, so the entries go here, where other programs may read them too`,
  ),
  /** `add` or `update` found a new or changed command, and could not ask for approval. */
  'unapproved-command': kind<{ owner: string; kind: string; label: string; text: string }>(
    'error',
    'advice',
    'a command needs approval',
    ({ owner, kind, label, text }) =>
      `${owner} would run something that you have not approved. To approve it, pass --with ${kind}, or run askconv on a terminal without --yes. It is ${label}: ${text}`,
  ),
};
