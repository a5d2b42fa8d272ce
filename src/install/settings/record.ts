import type { OutputRecord } from '../manifest/format.js';
import { isSameOutput } from '../manifest/records.js';
import type { Transaction } from '../transaction.js';
import { parentKeys, WHOLE_FILE } from './apply.js';
import type { EntryChange } from './diff-entries.js';
import { toPointer } from './entry-keys.js';
import { type RecordedEntry, recordedEntries } from './recorded-entries.js';

/** Updates each record's entries for the settings file at `path`. `outputs` starts with the transaction's added records. */
export function withRecords(
  outputs: readonly OutputRecord[],
  { added }: Transaction,
  path: string,
  entryChanges: readonly EntryChange[],
  created: ReadonlySet<string>,
): OutputRecord[] {
  const given = entryChanges.flatMap(({ wanted, isUnrecorded }) => (isUnrecorded ? [] : wanted));
  const isOverwritten = ({ key, hash }: RecordedEntry): boolean =>
    given.some((entry) => entry.key === key && entry.itemId === undefined && entry.hash !== hash);
  return outputs.map((output, index) => {
    const earlier = recordedEntries(path, [output]).filter((entry) => !isOverwritten(entry));
    const isAdded = index < added.length;
    const fresh = isAdded ? given.filter(({ owner, target }) => isSameOutput({ ...owner, target }, output)) : [];
    const own = [...earlier, ...fresh];
    // Every record that needs a created parent lists it, so that it goes when the last of them is removed.
    const parents = new Set(own.flatMap((entry) => [WHOLE_FILE, ...parentKeys(entry).map(toPointer)]));
    const made = [...parents].filter((parent) => created.has(parent));
    return {
      ...output,
      entries: withKey(output.entries, path, Object.fromEntries(own.map(({ key, hash }) => [key, hash]))),
      created: withKey(output.created, path, made),
    };
  });
}

/** Sets a key, and drops empty values. */
function withKey<Value extends object>(
  record: Record<string, Value> | undefined,
  key: string,
  value: Value,
): Record<string, Value> | undefined {
  const filled = Object.entries({ ...record, [key]: value }).filter(([, each]) => Object.keys(each).length > 0);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}
