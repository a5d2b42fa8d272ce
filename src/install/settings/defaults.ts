import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { OutputRecord } from '../manifest/format.js';
import type { WantedSetting } from '../transaction.js';
import type { SettingsContext } from './diff-entries.js';
import { showKeys } from './document.js';
import { formatEntryKey, valueHash } from './entry-keys.js';
import { recordedEntries } from './recorded-entries.js';

/** A default takes the value that is there, unless only the outputs that the run replaces have set it. */
export function resolveDefaults(
  wanted: readonly WantedSetting[],
  { path, shownAs, document, transaction }: SettingsContext,
): { settings: WantedSetting[]; notes: Diagnostic[] } {
  const keysOf = (outputs: readonly OutputRecord[]): string[] => recordedEntries(path, outputs).map(({ key }) => key);
  const kept = keysOf(transaction.kept);
  const replaceable = keysOf(transaction.replaced).filter((key) => !kept.includes(key));
  const notes = new Map<string, Diagnostic>();
  const settings = wanted.map((setting) => {
    const { keys, isDefault, value } = setting;
    const key = formatEntryKey({ keys: [...keys] });
    const found = isDefault && !replaceable.includes(key) ? document.valueAt(keys) : undefined;
    if (found === undefined || valueHash(found) === valueHash(value)) return setting;
    const data = { name: showKeys(keys), found: JSON.stringify(found), wanted: JSON.stringify(value) };
    notes.set(key, diagnose('default-not-set', { path: shownAs }, data));
    return { ...setting, value: found };
  });
  return { settings, notes: [...notes.values()] };
}
