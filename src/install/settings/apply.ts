import { groupBy } from '../../core/order.js';
import type { EntryChange } from './diff-entries.js';
import type { SettingsDocument } from './document.js';
import { type EntryAddress, parseEntryKey, toPointer } from './entry-keys.js';

/** Among the pointers to what askconv created, this stands for the file itself. */
export const WHOLE_FILE = 'file';

export interface EditedSettings {
  document: SettingsDocument;
  /** The objects and lists that are there only to hold askconv's entries. */
  created: Set<string>;
}

/** Positions are those of the file as it was, so entries are removed last. */
export function applyEntryChanges(start: EditedSettings, entryChanges: readonly EntryChange[]): EditedSettings {
  let { document } = start;
  const created = new Set(start.created);
  const written = entryChanges.filter(({ status }) => status === 'missing' || status === 'changed');
  for (const parent of written.flatMap(parentKeys)) {
    if (document.valueAt(parent) === undefined) created.add(toPointer(parent));
  }
  // A list's new items go in with one edit, since each edit is read back.
  const isNewItem = ({ at, itemId }: EntryChange): boolean => at === undefined && itemId !== undefined;
  for (const group of groupBy(written, (each) => (isNewItem(each) ? toPointer(each.keys) : each)).values()) {
    const first = group[0] as EntryChange;
    const values = group.map(({ wanted }) => wanted[0]?.value);
    document = isNewItem(first)
      ? document.withItems(first.keys, values)
      : document.with(first.at ?? first.keys, values[0]);
  }
  document = withoutStale(document, entryChanges);
  const innermostFirst = [...created].filter((each) => each !== WHOLE_FILE).sort((a, b) => b.length - a.length);
  for (const { keys } of innermostFirst.map(parseEntryKey)) {
    if (isEmpty(document.valueAt(keys)) && !document.hasComment(keys)) document = document.without(keys);
  }
  return { document, created };
}

export function withoutStale(document: SettingsDocument, entryChanges: readonly EntryChange[]): SettingsDocument {
  const positionOf = ({ at, itemId }: EntryChange): number => (itemId === undefined ? 0 : Number(at?.at(-1)));
  return entryChanges
    .filter(({ status }) => status === 'stale')
    .sort((a, b) => positionOf(b) - positionOf(a))
    .reduce((rest, { at = [] }) => rest.without(at), document);
}

/** The objects and the list around an entry, from the top. */
export function parentKeys({ keys, itemId }: EntryAddress): string[][] {
  return Array.from({ length: keys.length + Number(itemId !== undefined) }, (_, depth) => keys.slice(0, depth));
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}
