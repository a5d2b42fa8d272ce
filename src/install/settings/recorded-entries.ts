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

/** `all` are the recorded entries of the file. After a killed run or a merge, one entry has several records. */
export function findEntry(
  document: SettingsDocument,
  recorded: RecordedEntry,
  all: readonly RecordedEntry[],
): EntryMatch | undefined {
  const at = recorded.itemId === undefined ? recorded.keys : findItem(document, recorded, all);
  const value = at && document.valueAt(at);
  if (!at || value === undefined) return undefined;
  const hashNow = valueHash(value);
  const isAsWritten =
    hashNow === recorded.hash || all.some(({ key, hash }) => key === recorded.key && hash === hashNow);
  return { at, isEdited: !isAsWritten || document.hasComment(at) };
}

/** An edited item is recognised by its id, or because it names one of its owner's files. */
function findItem(
  document: SettingsDocument,
  recorded: RecordedEntry,
  all: readonly RecordedEntry[],
): Keys | undefined {
  const items = document.itemsAt(recorded.keys);
  const exact = items.findIndex((item) => valueHash(item) === recorded.hash);
  if (exact >= 0) return [...recorded.keys, exact];
  const paths = Object.keys(recorded.owner.files);
  const identifiesEntry = (text: string): boolean =>
    recorded.itemId?.startsWith(shortHash(text)) || paths.some((path) => text.includes(path));
  const isEditedCopy = (item: unknown): boolean =>
    !all.some(({ hash }) => hash === valueHash(item)) && stringsIn(item).some(identifiesEntry);
  const index = items.findIndex(isEditedCopy);
  return index >= 0 ? [...recorded.keys, index] : undefined;
}
