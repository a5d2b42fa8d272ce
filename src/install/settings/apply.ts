import { groupBy } from '../../core/order.js';
import type { EntryChange } from './diff-entries.js';
import type { SettingsDocument } from './document.js';
import { type EntryAddress, parseEntryKey, toPointer } from './entry-keys.js';

/** Among the pointers to what askconv created, this stands for the file itself. */
export const WHOLE_FILE = 'file';

interface EditedSettings {
  document: SettingsDocument;
  /** The objects and lists that are there only to hold askconv's entries. */
  created: Set<string>;
}

/** List indexes are those of the file as it was, so entries are removed last. */
export function applyEntryChanges(start: EditedSettings, entryChanges: readonly EntryChange[]): EditedSettings {
  let { document } = start;
  const created = new Set(start.created);
  const written = entryChanges.filter(({ status }) => status === 'missing' || status === 'changed');
  for (const parent of written.flatMap(parentKeys)) {
    if (document.valueAt(parent) === undefined) created.add(toPointer(parent));
  }
  for (const batch of inBatches(written)) document = writeBatch(document, batch);
  document = document.without(entryChanges.filter(({ status }) => status === 'stale').map(({ at = [] }) => at));
  const innermostFirst = [...created].filter((each) => each !== WHOLE_FILE).sort((a, b) => b.length - a.length);
  for (const { keys } of innermostFirst.map(parseEntryKey)) {
    if (isEmpty(document.valueAt(keys)) && !document.hasComment(keys)) document = document.without([keys]);
  }
  return { document, created };
}

/** One edit adds all new items of a list, or consecutive new keys of an object. Anything else is a batch of one. */
function inBatches(written: readonly EntryChange[]): EntryChange[][] {
  const batches: EntryChange[][] = [];
  for (const group of groupBy(written, (change) => listOfNewItem(change) ?? change).values()) {
    const last = batches.at(-1);
    const parent = parentOfNewKey(group[0]);
    if (last && parent !== undefined && parent === parentOfNewKey(last[0])) last.push(...group);
    else batches.push(group);
  }
  return batches;
}

function listOfNewItem({ at, keys, itemId }: EntryChange): string | undefined {
  return at === undefined && itemId !== undefined ? toPointer(keys) : undefined;
}

function parentOfNewKey(change: EntryChange | undefined): string | undefined {
  const isNewKey = change && change.at === undefined && change.itemId === undefined;
  return isNewKey ? toPointer(change.keys.slice(0, -1)) : undefined;
}

function writeBatch(document: SettingsDocument, batch: readonly EntryChange[]): SettingsDocument {
  const { at, keys, itemId } = batch[0] as EntryChange;
  const values = batch.map(({ wanted }) => wanted[0]?.value);
  if (at) return document.with(at, values[0]);
  if (itemId !== undefined) return document.withItems(keys, values);
  const members = batch.map((change, index) => ({ key: change.keys.at(-1) ?? '', value: values[index] }));
  return document.withMembers(keys.slice(0, -1), members);
}

/** The objects and the list around an entry, from the top. */
export function parentKeys({ keys, itemId }: EntryAddress): string[][] {
  const objects = keys.map((_, depth) => keys.slice(0, depth));
  return itemId === undefined ? objects : [...objects, keys];
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}
