import type { OutputRecord } from '../manifest/format.js';
import type { SettingsDocument } from './document.js';
import { type EntryAddress, parseEntryKey, shortHash, stringsIn, valueHash } from './entry-keys.js';
import type { Keys } from './syntax.js';

/** An entry that the manifest records. */
export interface RecordedEntry extends EntryAddress {
  key: string;
  hash: string;
  owner: OutputRecord;
}

/** Where a recorded entry stands now. */
export interface EntryMatch {
  at: Keys;
  isEdited: boolean;
}

export function recordedEntries(path: string, outputs: readonly OutputRecord[]): RecordedEntry[] {
  return outputs.flatMap((owner) =>
    Object.entries(owner.entries?.[path] ?? {}).map(([key, hash]) => ({ ...parseEntryKey(key), key, hash, owner })),
  );
}

export function itemsAt(document: SettingsDocument, keys: Keys): unknown[] {
  const list = document.valueAt(keys);
  return Array.isArray(list) ? list : [];
}

/** `all` are the claims on the file. After a killed run or a merge, an entry has several. */
export function findEntry(
  document: SettingsDocument,
  recorded: RecordedEntry,
  all: readonly RecordedEntry[],
): EntryMatch | undefined {
  const at = recorded.itemId === undefined ? recorded.keys : findItem(document, recorded, all);
  const value = at && document.valueAt(at);
  if (!at || value === undefined) return undefined;
  const isAsWritten = all.some(({ key, hash }) => key === recorded.key && hash === valueHash(value));
  return { at, isEdited: !isAsWritten || document.hasComment(at) };
}

/** An edited item is known by its mark, or by a file of its owner's that it names. */
function findItem(
  document: SettingsDocument,
  recorded: RecordedEntry,
  all: readonly RecordedEntry[],
): Keys | undefined {
  const items = itemsAt(document, recorded.keys);
  const exact = items.findIndex((item) => valueHash(item) === recorded.hash);
  const paths = Object.keys(recorded.owner.files);
  const identifiesEntry = (text: string): boolean =>
    recorded.itemId?.startsWith(shortHash(text)) || paths.some((path) => text.includes(path));
  const isEditedCopy = (item: unknown): boolean =>
    !all.some(({ hash }) => hash === valueHash(item)) && stringsIn(item).some(identifiesEntry);
  const index = exact >= 0 ? exact : items.findIndex(isEditedCopy);
  return index >= 0 ? [...recorded.keys, index] : undefined;
}
