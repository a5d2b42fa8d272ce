import { kind, list } from './kind.js';

/** About entries in the user's settings files, and approval of what they run. */
export const settingsKinds = {
  /** A settings file cannot safely be changed. */
  'unusable-settings': kind<{ reason: string }>(
    'error',
    'advice',
    'a settings file cannot be changed',
    ({ reason }) => `askconv has to change an entry in this file, but ${reason}`,
  ),
  /** Your own settings entry is in the way. */
  'foreign-entry': kind<{ name: string }>(
    'error',
    'advice',
    'an entry is in the way',
    ({ name }) =>
      `${name} is set here already, and not by askconv. Rename or remove yours: not even --force replaces it`,
  ),
  /** Two targets need different values for one setting. */
  'clashing-entries': kind<{ name: string; targets: string[] }>(
    'error',
    'advice',
    'two targets need one entry',
    ({ name, targets }) =>
      `the targets ${targets.join(' and ')} both read this file, and would set ${name} differently. Choose one of them`,
  ),
  /** A marketplace keeps its existing name or owner. */
  'default-not-set': kind<{ name: string; found: string; wanted: string }>(
    'note',
    'advice',
    'a setting keeps its value',
    ({ name, found, wanted }) =>
      `${name} stays ${found}, as you or another install set it. Use that wherever this run says ${wanted}`,
  ),
  /** A settings file is a source, so it was not changed. */
  'settings-in-source': kind<{ names: string[] }>(
    'warning',
    'advice',
    'settings in the source are not changed',
    ({ names }) =>
      `askconv changes no source, so it does not set ${list(names)} here, and the runtime reads this file as it is. If that is not enough, choose another --out`,
  ),
  /** Entries went into a file that overrides the usual one. */
  'hiding-settings': kind<{ hidden: string }>(
    'note',
    'advice',
    'one settings file hides another',
    ({ hidden }) =>
      `the runtime does not read ${hidden} while this file exists, so the entries go here, where other programs may read them too`,
  ),
  /** A new or changed command needs approval. */
  'unapproved-command': kind<{ owner: string; kind: string; label: string; text: string; hasYes?: boolean }>(
    'error',
    'advice',
    'a command needs approval',
    ({ owner, kind, label, text, hasYes }) =>
      `${owner} would run something that you have not approved. To approve it, pass --with ${kind}, or run askconv on a terminal${hasYes ? ' without --yes' : ''}. It is ${label}: ${text}`,
  ),
};
