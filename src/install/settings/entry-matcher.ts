import { groupBy } from '../../core/order.js';
import type { SettingsDocument } from './document.js';
import { type EntryAddress, formatEntryKey, toPointer } from './entry-keys.js';
import { type EntryMatch, findEntry, type RecordedEntry } from './recorded-entries.js';
import type { Keys } from './syntax.js';
import type { WantedEntry } from './wanted-entries.js';

/** Matches the recorded entries with the values in a settings file, so that no value is given to two of them. */
export class EntryMatcher {
  readonly #matches: Map<RecordedEntry, EntryMatch | undefined>;
  readonly #bySlot: Map<string, RecordedEntry[]>;
  /** Pointers to the values that belong to an entry already. */
  readonly #reserved = new Set<string>();

  /** The values of the `staying` entries are reserved from the start. */
  constructor(
    document: SettingsDocument,
    replaced: readonly RecordedEntry[],
    readonly staying: readonly RecordedEntry[],
  ) {
    const all = [...replaced, ...staying];
    this.#matches = new Map(all.map((recorded) => [recorded, findEntry(document, recorded, all)]));
    this.#bySlot = groupBy(all, slotKey);
    for (const recorded of staying) this.reserve(this.#matches.get(recorded)?.at ?? []);
  }

  reserve(at: Keys): void {
    this.#reserved.add(toPointer(at));
  }

  /** Reserves and gives the value of a recorded entry, unless it is gone or reserved. */
  take(recorded: RecordedEntry): EntryMatch | undefined {
    const match = this.#matches.get(recorded);
    if (!match || this.#reserved.has(toPointer(match.at))) return undefined;
    this.reserve(match.at);
    return match;
  }

  /** The records of the entry's key or, for an item, of every item in its list. */
  recordsInSlot(entry: WantedEntry): RecordedEntry[] {
    return this.#bySlot.get(slotKey(entry)) ?? [];
  }

  /** The value that a changed entry replaces. An item keeps its index, since Codex approves hooks by their position. */
  findPredecessor(entry: WantedEntry): EntryMatch | undefined {
    const records = this.recordsInSlot(entry);
    if (entry.itemId === undefined) return records[0] && this.#matches.get(records[0]);
    const own = records.filter(({ owner }) => owner.name === entry.owner.name);
    for (const recorded of [...own.filter(({ key }) => key === entry.key), ...own]) {
      const match = this.take(recorded);
      if (match) return match;
    }
    return undefined;
  }
}

/** Where an entry lives: its key or, for an item, its list. */
function slotKey({ keys, itemId }: EntryAddress): string {
  return formatEntryKey({ keys, itemId: itemId && '' });
}
