import { isDeepStrictEqual } from 'node:util';
import type { Edit } from '../../core/edits.js';
import { keyPath } from '../../core/key-path.js';
import { decode } from '../../source/decode.js';
import { asObject } from '../../source/json.js';
import { valueHash } from './entry-keys.js';
import { json } from './json.js';
import { type Keys, SettingsError, type SettingsSyntax, valueAt } from './syntax.js';
import { toml } from './toml.js';

/** A settings file in memory. An edit gives a new one, which has been read back. Any of it can throw a `SettingsError`. */
export interface SettingsDocument {
  bytes: Uint8Array;
  isBlank: boolean;
  valueAt(keys: Keys): unknown;
  hasComment(keys: Keys): boolean;
  with(keys: Keys, value: unknown): SettingsDocument;
  /** Appends to the list at `keys`, which need not be there yet. */
  withItems(keys: Keys, items: readonly unknown[]): SettingsDocument;
  without(keys: Keys): SettingsDocument;
}

export function openSettings(path: string, bytes: Uint8Array, isStrict = false): SettingsDocument {
  const syntax: SettingsSyntax = path.endsWith('.toml') ? toml : json;
  const decoded = decode(bytes);
  if (!decoded) throw new SettingsError('it is not text. Save it as UTF-8');
  const { text, splice } = decoded;
  const data = syntax.parse(text, isStrict);

  function edited(keys: Keys, edits: Edit[], isRight: (next: SettingsDocument) => boolean): SettingsDocument {
    try {
      const next = openSettings(path, splice(edits), isStrict);
      if (isRight(next)) return next;
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
    }
    throw new SettingsError(
      `${showKeys(keys)} cannot be changed without rewriting what is around it. Give each key on the way once, and not as an inline table`,
    );
  }

  const document: SettingsDocument = {
    bytes,
    isBlank: text.trim() === '',
    valueAt: (keys) => valueAt(data, keys),
    hasComment: (keys) => syntax.hasComment(text, keys),
    with(keys, value) {
      checkParents(data, keys);
      const edit = valueAt(data, keys) === undefined ? syntax.add : syntax.replace;
      return edited(keys, edit(text, keys, value), (next) => valueHash(next.valueAt(keys)) === valueHash(value));
    },
    withItems(keys, [first, ...more]) {
      const list = valueAt(data, keys);
      if (first === undefined) return document;
      if (!Array.isArray(list) || list.length === 0) return document.with([...keys, 0], first).withItems(keys, more);
      const edits = syntax.add(text, [...keys, list.length], first, ...more);
      return edited(keys, edits, (next) => valueHash(next.valueAt(keys)) === valueHash([...list, first, ...more]));
    },
    without(keys) {
      const key = keys.at(-1);
      const list = valueAt(data, keys.slice(0, -1));
      return edited(keys, syntax.remove(text, keys), (next) =>
        typeof key === 'number' && Array.isArray(list)
          ? isDeepStrictEqual(next.valueAt(keys.slice(0, -1)), list.toSpliced(key, 1))
          : next.valueAt(keys) === undefined,
      );
    },
  };
  return document;
}

export function showKeys(keys: Keys): string {
  return keyPath(keys.map((key) => ({ key })));
}

function checkParents(data: unknown, keys: Keys): void {
  for (const [depth, key] of keys.entries()) {
    const found = valueAt(data, keys.slice(0, depth));
    const isList = typeof key === 'number';
    if (found === undefined || (isList ? Array.isArray(found) : asObject(found))) continue;
    const name = showKeys(keys.slice(0, depth)) || 'its content';
    throw new SettingsError(`${name} is not ${isList ? 'a list' : 'an object'}. Mend it`);
  }
}
