import { asObject } from '../../core/json.js';
import type { WantedSetting } from '../transaction.js';
import type { SettingsDocument } from './document.js';
import { type EntryAddress, formatEntryKey, identifyItem, itemName, valueHash } from './entry-keys.js';
import type { Keys } from './syntax.js';

/** A planned entry, as the manifest will record it. */
export interface WantedEntry extends EntryAddress, Pick<WantedSetting, 'value' | 'owner' | 'target'> {
  key: string;
  hash: string;
}

export function toWantedEntries(settings: readonly WantedSetting[], document: SettingsDocument): WantedEntry[] {
  const top = Object.keys(asObject(document.valueAt([])) ?? {});
  const hashesByKey = new Map<string, string[]>();

  /** Different items of one list can have the same id. All but the first then get a number after it. */
  function uniqueItemId(keys: string[], value: unknown): string {
    const itemId = identifyItem(value);
    const key = formatEntryKey({ keys, itemId });
    const hashes = [...new Set(hashesByKey.get(key)).add(valueHash(value))];
    hashesByKey.set(key, hashes);
    const index = hashes.indexOf(valueHash(value));
    return index > 0 ? `${itemId}.${index}` : itemId;
  }

  return settings.map(({ file, keys: [first = '', ...rest], isItem, value, owner, target }) => {
    // If the file has its entries at the top level, adding the first key would hide the user's own.
    const keys = file.mayBeBare && top.length > 0 && !top.includes(first) ? rest : [first, ...rest];
    const address = { keys, itemId: isItem ? uniqueItemId(keys, value) : undefined };
    return { ...address, key: formatEntryKey(address), hash: valueHash(value), value, owner, target };
  });
}

/** Where the file already has the entry as it is wanted. */
export function findUnaltered(document: SettingsDocument, { keys, itemId, hash }: WantedEntry): Keys | undefined {
  if (itemId === undefined) return valueHash(document.valueAt(keys)) === hash ? keys : undefined;
  const index = document.itemsAt(keys).findIndex((item) => valueHash(item) === hash);
  return index >= 0 ? [...keys, index] : undefined;
}

/** Where the file has something else under the entry's key or, for an item, with its `name`. */
export function findSameName(document: SettingsDocument, { keys, itemId, value }: WantedEntry): Keys | undefined {
  if (itemId === undefined) return document.valueAt(keys) === undefined ? undefined : keys;
  const name = itemName(value);
  const index = name === undefined ? -1 : document.itemsAt(keys).findIndex((item) => itemName(item) === name);
  return index >= 0 ? [...keys, index] : undefined;
}
