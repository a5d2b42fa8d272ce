import { isDeepStrictEqual } from 'node:util';
import type { Edit } from '../../core/edits.js';
import { asObject } from '../../core/json.js';
import { keyPath } from '../../core/key-path.js';
import { groupBy } from '../../core/order.js';
import { decode } from '../../source/decode.js';
import { toPointer, valueHash } from './entry-keys.js';
import { parseJsonSettings } from './json.js';
import { parseMarkdownSettings } from './markdown.js';
import { type Keys, type ParsedSettings, SettingsError, type SettingsMember, valueAt } from './syntax.js';
import { parseTomlSettings } from './toml.js';

/**
 * A settings file in memory. An edit gives a new document, which is parsed again to check the result. That is slow,
 * so many entries are added or removed in one call. Any method can throw a `SettingsError`.
 */
export class SettingsDocument {
  readonly isBlank: boolean;
  readonly #parsed: ParsedSettings;
  readonly #edited: (edits: readonly Edit[]) => SettingsDocument;

  constructor(
    path: string,
    readonly bytes: Uint8Array,
    isStrict = false,
  ) {
    const decoded = decode(bytes);
    if (!decoded) throw new SettingsError('it is not text. Save it as UTF-8');
    const { text, splice } = decoded;
    this.isBlank = text.trim() === '';
    this.#parsed = parseSettings(path, text, isStrict);
    this.#edited = (edits) => new SettingsDocument(path, splice(edits), isStrict);
  }

  valueAt(keys: Keys): unknown {
    return valueAt(this.#parsed.data, keys);
  }

  /** The list at `keys`, or an empty one. */
  itemsAt(keys: Keys): unknown[] {
    const list = this.valueAt(keys);
    return Array.isArray(list) ? list : [];
  }

  hasComment(keys: Keys): boolean {
    return this.#parsed.hasComment(keys);
  }

  /** Adds or replaces one value. Missing parents are created. */
  with(keys: Keys, value: unknown): SettingsDocument {
    this.#checkParents(keys);
    const edits = this.valueAt(keys) === undefined ? this.#parsed.add(keys, value) : this.#parsed.replace(keys, value);
    return this.#apply(keys, edits, (next) => valueHash(next.valueAt(keys)) === valueHash(value));
  }

  /** Adds new members to the object or list at `parent`, which need not exist yet. */
  withMembers(parent: Keys, [first, ...more]: readonly SettingsMember[]): SettingsDocument {
    if (!first) return this;
    const keys = [...parent, first.key];
    // The first member decides how the parent is laid out, and the others follow it.
    if (Object.keys(this.valueAt(parent) ?? {}).length === 0)
      return this.with(keys, first.value).withMembers(parent, more);
    this.#checkParents(keys);
    return this.#apply(keys, this.#parsed.add(keys, first.value, more), (next) =>
      [first, ...more].every(({ key, value }) => valueHash(next.valueAt([...parent, key])) === valueHash(value)),
    );
  }

  /** Appends to the list at `keys`, which need not exist yet. */
  withItems(keys: Keys, items: readonly unknown[]): SettingsDocument {
    const { length } = this.itemsAt(keys);
    const members = items.map((value, index) => ({ key: length + index, value }));
    return this.withMembers(keys, members);
  }

  /** Removes values. The index of a list item is the one that it has in this document. */
  without(entries: readonly Keys[]): SettingsDocument {
    const { now, later } = splitNeighbours(entries.map((keys) => ({ keys, edits: this.#parsed.remove(keys) })));
    if (!now[0]) return this;
    const removed = now.map(({ keys }) => keys);
    const edits = now.flatMap((removal) => removal.edits);
    const byParent = groupBy(removed, parentPointer);
    const rest = this.#apply(now[0].keys, edits, (next) =>
      [...byParent.values()].every((siblings) => this.#areRemoved(siblings, next)),
    );
    return rest.without(later.map(({ keys }) => afterRemoving(keys, byParent.get(parentPointer(keys)) ?? [])));
  }

  #areRemoved(siblings: readonly Keys[], next: SettingsDocument): boolean {
    const parent = siblings[0]?.slice(0, -1) ?? [];
    const indexes = new Set(siblings.map((keys) => keys.at(-1)).filter((key) => typeof key === 'number'));
    if (indexes.size === 0) return siblings.every((keys) => next.valueAt(keys) === undefined);
    const expected = this.itemsAt(parent).filter((_, index) => !indexes.has(index));
    return isDeepStrictEqual(next.valueAt(parent), expected);
  }

  #apply(keys: Keys, edits: readonly Edit[], isCorrect: (next: SettingsDocument) => boolean): SettingsDocument {
    try {
      const next = this.#edited(edits);
      if (isCorrect(next)) return next;
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
    }
    throw new SettingsError(
      `${showKeys(keys)} cannot be changed without rewriting what is around it. Give each key on the way once, and not as an inline table`,
    );
  }

  #checkParents(keys: Keys): void {
    for (const [depth, key] of keys.entries()) {
      const parent = this.valueAt(keys.slice(0, depth));
      const isList = typeof key === 'number';
      if (parent === undefined || (isList ? Array.isArray(parent) : asObject(parent))) continue;
      const name = showKeys(keys.slice(0, depth)) || 'its content';
      throw new SettingsError(`${name} is not ${isList ? 'a list' : 'an object'}. Fix it`);
    }
  }
}

function parseSettings(path: string, text: string, isStrict: boolean): ParsedSettings {
  if (path.endsWith('.md')) return parseMarkdownSettings(text);
  return path.endsWith('.toml') ? parseTomlSettings(text) : parseJsonSettings(text, isStrict);
}

export function showKeys(keys: Keys): string {
  return keyPath(keys.map((key) => ({ key })));
}

interface EntryRemoval {
  keys: Keys;
  edits: Edit[];
}

/** Neighbours share a comma or a blank line, so of two removals that touch, the second waits for the next pass. */
function splitNeighbours(removals: readonly EntryRemoval[]): { now: EntryRemoval[]; later: EntryRemoval[] } {
  // One that has no edits cannot be made. It is tried alone, so that the error names it.
  const impossible = removals.find(({ edits }) => edits.length === 0);
  if (impossible) return { now: [impossible], later: [] };
  const firstOffset = ({ edits }: EntryRemoval): number => Math.min(...edits.map(({ start }) => start));
  const now: EntryRemoval[] = [];
  const later: EntryRemoval[] = [];
  let editedTo = -1;
  for (const removal of removals.toSorted((a, b) => firstOffset(a) - firstOffset(b))) {
    if (firstOffset(removal) <= editedTo) later.push(removal);
    else {
      now.push(removal);
      editedTo = Math.max(...removal.edits.map(({ end }) => end));
    }
  }
  return { now, later };
}

/** A list item moves up by one for each earlier item that is removed. */
function afterRemoving(keys: Keys, removedSiblings: readonly Keys[]): Keys {
  const index = keys.at(-1);
  if (typeof index !== 'number') return keys;
  return keys.with(-1, index - removedSiblings.filter((sibling) => Number(sibling.at(-1)) < index).length);
}

function parentPointer(keys: Keys): string {
  return toPointer(keys.slice(0, -1));
}
