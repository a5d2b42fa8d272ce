import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import type { ChangeStatus } from '../compare/model.js';
import { sharesSource, showOwner } from '../manifest/identity.js';
import type { Owner } from '../manifest/provenance.js';
import type { Transaction, WantedSetting } from '../transaction.js';
import { type SettingsDocument, showKeys } from './document.js';
import { type EntryAddress, formatEntryKey, itemName, toPointer, valueHash } from './entry-keys.js';
import { type EntryMatch, findEntry, type RecordedEntry, recordedEntries } from './recorded-entries.js';
import type { Keys } from './syntax.js';

export interface WantedEntry extends EntryAddress, Pick<WantedSetting, 'value' | 'owner' | 'target'> {
  key: string;
  hash: string;
}

/** What happens to one entry. */
export interface EntryChange extends EntryAddress {
  status: ChangeStatus;
  /** Its current path in the file. */
  at?: Keys;
  /** The planned entries that it stands for, since several installs can share one. A stale one has none. */
  wanted: WantedEntry[];
  owners: Owner[];
  /** The user's own entry already says the same, and stays the user's. */
  isUnrecorded?: boolean;
  /** `--force` overrides this. */
  conflict?: Diagnostic;
  /** `--force` does not override this, since the user's entry could not be restored. */
  refusal?: Diagnostic;
  remark?: Diagnostic;
}

export interface SettingsContext {
  path: string;
  shownAs: string;
  root: string;
  document: SettingsDocument;
  transaction: Transaction;
  force: boolean;
}

/** Matches the wanted and the recorded entries with what the file has, and says what to add, change or remove. */
export function diffEntries(wanted: readonly WantedEntry[], context: SettingsContext): EntryChange[] {
  const { path, shownAs, root, document, transaction, force } = context;
  const place = { path: shownAs };
  const staying = recordedEntries(path, [...transaction.kept, ...transaction.added]);
  const all = [...recordedEntries(path, transaction.replaced), ...staying];
  const found = new Map(all.map((recorded) => [recorded, findEntry(document, recorded, all)]));
  const recordsBySlot = groupBy(all, slotKey);
  const groups = [...groupBy(wanted, entryIdentity).values()] as [WantedEntry, ...WantedEntry[]][];
  const unaltered = new Map(groups.map(([entry]) => [entry, findUnaltered(document, entry)]));
  // Pointers to the values that are already matched to an entry.
  const taken = new Set([...unaltered.values()].flatMap((at) => (at ? toPointer(at) : [])));
  for (const recorded of staying) taken.add(toPointer(found.get(recorded)?.at ?? []));
  const take = (recorded: RecordedEntry): EntryMatch | undefined => {
    const match = found.get(recorded);
    if (!match || taken.has(toPointer(match.at))) return undefined;
    taken.add(toPointer(match.at));
    return match;
  };

  /** A changed item takes the place of the old one, since Codex approves the user's other hooks by their position. */
  function findPredecessor(entry: WantedEntry): EntryMatch | undefined {
    const own = (recordsBySlot.get(slotKey(entry)) ?? []).filter(({ owner }) => owner.name === entry.owner.name);
    for (const recorded of [...own.filter(({ key }) => key === entry.key), ...own]) {
      const match = take(recorded);
      if (match) return match;
    }
    return undefined;
  }

  function forWanted(group: [WantedEntry, ...WantedEntry[]]): EntryChange {
    const [entry] = group;
    const { keys, itemId, hash, owner } = entry;
    const base = { keys, itemId, wanted: group, owners: group.map((each) => each.owner) };
    const records = recordsBySlot.get(slotKey(entry)) ?? [];
    const clashing = group.find((each) => each.hash !== hash);
    if (clashing) {
      const data = { name: showKeys(keys), targets: [entry.target, clashing.target] };
      return { ...base, status: 'unchanged', remark: diagnose('clashing-entries', place, data) };
    }
    const isRecorded = records.some((recorded) => recorded.hash === hash);
    if (unaltered.get(entry)) {
      const isOurs = force || (itemId === undefined ? records.length > 0 : isRecorded);
      return { ...base, status: 'unchanged', isUnrecorded: !isOurs };
    }
    const match = itemId === undefined ? records[0] && found.get(records[0]) : findPredecessor(entry);
    const at = match?.at ?? findSameName(document, entry);
    if (!at) return { ...base, status: 'missing' };
    taken.add(toPointer(at));
    const name = showKeys(at);
    const change = { ...base, at, status: 'changed' as const };
    if (!match) return { ...change, refusal: diagnose('foreign-entry', place, { name }) };
    if (match.isEdited && isRecorded && owner.origin !== undefined && !force) {
      return { ...base, status: 'unchanged', remark: diagnose('edit-kept', place, { entry: name }) };
    }
    if (match.isEdited)
      return { ...change, conflict: diagnose('edited-output', place, { entry: name, fate: 'replace' }) };
    const other = staying.find((recorded) => recorded.key === entry.key && !sharesSource(recorded.owner, owner, root));
    const conflict =
      other && diagnose('output-of-other-source', place, { entry: name, source: showOwner(other.owner) });
    return { ...change, conflict };
  }

  function forStale(recorded: RecordedEntry): EntryChange[] {
    const match = take(recorded);
    if (!match) return [];
    const { keys, itemId, owner } = recorded;
    const data = { entry: showKeys(match.at), fate: 'remove' as const };
    const conflict = match.isEdited ? diagnose('edited-output', place, data) : undefined;
    return [{ keys, itemId, status: 'stale', at: match.at, wanted: [], owners: [owner], conflict }];
  }

  return [...groups.map(forWanted), ...all.flatMap(forStale)];
}

/** Outputs that want the same entry share it. */
function entryIdentity({ key, keys, itemId, hash }: WantedEntry): string {
  return itemId === undefined ? key : `${toPointer(keys)} ${hash}`;
}

/** Where an entry lives: its key or, for an item, its list. */
function slotKey({ keys, itemId }: EntryAddress): string {
  return formatEntryKey({ keys, itemId: itemId && '' });
}

/** Where the file already has the entry as it is wanted. */
function findUnaltered(document: SettingsDocument, { keys, itemId, hash }: WantedEntry): Keys | undefined {
  if (itemId === undefined) return valueHash(document.valueAt(keys)) === hash ? keys : undefined;
  const index = document.itemsAt(keys).findIndex((item) => valueHash(item) === hash);
  return index >= 0 ? [...keys, index] : undefined;
}

function findSameName(document: SettingsDocument, { keys, itemId, value }: WantedEntry): Keys | undefined {
  if (itemId === undefined) return document.valueAt(keys) === undefined ? undefined : keys;
  const name = itemName(value);
  const index = name === undefined ? -1 : document.itemsAt(keys).findIndex((item) => itemName(item) === name);
  return index >= 0 ? [...keys, index] : undefined;
}
