import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import type { ChangeStatus, CompareContext } from '../compare/model.js';
import { sharesSource, showOwner } from '../manifest/identity.js';
import type { Owner } from '../manifest/provenance.js';
import { type SettingsDocument, showKeys } from './document.js';
import { type EntryAddress, toPointer } from './entry-keys.js';
import { EntryMatcher } from './entry-matcher.js';
import { type RecordedEntry, recordedEntries } from './recorded-entries.js';
import type { Keys } from './syntax.js';
import { findSameName, findUnaltered, type WantedEntry } from './wanted-entries.js';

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

export interface SettingsContext extends CompareContext {
  path: string;
  shownAs: string;
  document: SettingsDocument;
}

/** One entry, once for each output that wants it. */
type SharedEntry = [WantedEntry, ...WantedEntry[]];

/** Matches the wanted and the recorded entries with what the file has, and says what to add, change or remove. */
export function diffEntries(wanted: readonly WantedEntry[], context: SettingsContext): EntryChange[] {
  const { path, document, transaction } = context;
  const replaced = recordedEntries(path, transaction.replaced);
  const staying = recordedEntries(path, [...transaction.kept, ...transaction.added]);
  const matcher = new EntryMatcher(document, replaced, staying);
  const groups = [...groupBy(wanted, entryIdentity).values()] as SharedEntry[];
  // Unaltered values are reserved first, so that no changed item is written over one.
  const unaltered = groups.map(([entry]) => findUnaltered(document, entry));
  for (const at of unaltered) if (at) matcher.reserve(at);
  return [
    ...groups.map((group, index) => diffWanted(group, unaltered[index] !== undefined, matcher, context)),
    ...replaced.flatMap((recorded) => diffStale(recorded, matcher, context)),
  ];
}

function diffWanted(
  group: SharedEntry,
  isUnaltered: boolean,
  matcher: EntryMatcher,
  context: SettingsContext,
): EntryChange {
  const [entry] = group;
  const { keys, itemId, hash } = entry;
  const base = { keys, itemId, wanted: group, owners: group.map(({ owner }) => owner) };
  const clashing = group.find((each) => each.hash !== hash);
  if (clashing) {
    const data = { name: showKeys(keys), targets: [entry.target, clashing.target] };
    return { ...base, status: 'unchanged', remark: diagnose('clashing-entries', { path: context.shownAs }, data) };
  }
  if (!isUnaltered) return { ...base, ...diffAltered(entry, matcher, context) };
  const isRecorded = matcher.recordsInSlot(entry).some((recorded) => itemId === undefined || recorded.hash === hash);
  return { ...base, status: 'unchanged', isUnrecorded: !isRecorded && !context.force };
}

/** For an entry that the file does not have as it is wanted. */
function diffAltered(
  entry: WantedEntry,
  matcher: EntryMatcher,
  { shownAs, document, destination, force }: SettingsContext,
): Pick<EntryChange, 'status' | 'at' | 'conflict' | 'refusal' | 'remark'> {
  const { key, hash, owner } = entry;
  const match = matcher.findPredecessor(entry);
  const at = match?.at ?? findSameName(document, entry);
  if (!at) return { status: 'missing' };
  matcher.reserve(at);
  const place = { path: shownAs };
  const name = showKeys(at);
  if (!match) return { status: 'changed', at, refusal: diagnose('foreign-entry', place, { name }) };
  if (match.isEdited) {
    // For a plugin that was added, the user's edit stays until the origin changes the entry.
    const isSameInOrigin =
      owner.origin !== undefined && matcher.recordsInSlot(entry).some((each) => each.hash === hash);
    return isSameInOrigin && !force
      ? { status: 'unchanged', remark: diagnose('edit-kept', place, { entry: name }) }
      : { status: 'changed', at, conflict: diagnose('edited-output', place, { entry: name, fate: 'replace' }) };
  }
  const other = matcher.staying.find((each) => each.key === key && !sharesSource(each.owner, owner, destination.root));
  const conflict = other && diagnose('output-of-other-source', place, { entry: name, source: showOwner(other.owner) });
  return { status: 'changed', at, conflict };
}

/** A replaced entry is removed, unless a wanted or a staying one has taken its value. */
function diffStale(recorded: RecordedEntry, matcher: EntryMatcher, { shownAs }: SettingsContext): EntryChange[] {
  const match = matcher.take(recorded);
  if (!match) return [];
  const { keys, itemId, owner } = recorded;
  const data = { entry: showKeys(match.at), fate: 'remove' as const };
  const conflict = match.isEdited ? diagnose('edited-output', { path: shownAs }, data) : undefined;
  return [{ keys, itemId, status: 'stale', at: match.at, wanted: [], owners: [owner], conflict }];
}

/** Outputs that want the same entry share it. */
function entryIdentity({ key, keys, itemId, hash }: WantedEntry): string {
  return itemId === undefined ? key : `${toPointer(keys)} ${hash}`;
}
