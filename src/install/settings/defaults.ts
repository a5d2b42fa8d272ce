import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { WantedSetting } from '../ledger.js';
import { claimsOn } from './claims.js';
import type { Situation } from './decide.js';
import { showKeys } from './document.js';
import { keyOf, valueHash } from './keys.js';

/** A default takes the value that is there, unless only the outputs that the run replaces have set it. */
export function withDefaultsSettled(
  wanted: readonly WantedSetting[],
  { path, shownAs, document, ledger }: Situation,
): { settings: WantedSetting[]; notes: Diagnostic[] } {
  const [replaced, kept] = [ledger.replaced, ledger.kept].map(
    (outputs) => new Set(claimsOn(path, outputs).map(({ key }) => key)),
  );
  const notes = new Map<string, Diagnostic>();
  const settings = wanted.map((setting) => {
    const { keys, isDefault, value } = setting;
    const key = keyOf({ keys: [...keys] });
    const found = isDefault && (kept?.has(key) || !replaced?.has(key)) ? document.valueAt(keys) : undefined;
    if (found === undefined || valueHash(found) === valueHash(value)) return setting;
    const data = { name: showKeys(keys), found: JSON.stringify(found), wanted: JSON.stringify(value) };
    notes.set(key, diagnose('default-not-set', { path: shownAs }, data));
    return { ...setting, value: found };
  });
  return { settings, notes: [...notes.values()] };
}
