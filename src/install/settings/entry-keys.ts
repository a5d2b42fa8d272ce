import { asObject } from '../../core/json.js';
import { byText } from '../../core/order.js';
import { contentHash } from '../hash.js';
import type { Keys } from './syntax.js';

// The manifest names an entry by a JSON Pointer. The index of a list item can change, so its last step is an id:
// a digest of its `name`, or else of its longest string, which in a hook is the command.

/** No escaped key starts like this. */
const ITEM_PREFIX = '~=';
const ITEM_ID_DIGITS = 8;
/** A cache, since each item of a list is compared with each record. */
const hashes = new WeakMap<object, string>();

export interface EntryAddress {
  /** The path to the entry or, if it has an `itemId`, to its list. */
  keys: string[];
  itemId?: string;
}

export function toPointer(keys: Keys): string {
  return keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function formatEntryKey({ keys, itemId }: EntryAddress): string {
  return toPointer(keys) + (itemId === undefined ? '' : `/${ITEM_PREFIX}${itemId}`);
}

export function parseEntryKey(key: string): EntryAddress {
  const steps = key.split('/').slice(1);
  const itemId = steps.at(-1)?.startsWith(ITEM_PREFIX) ? steps.pop()?.slice(ITEM_PREFIX.length) : undefined;
  return { keys: steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')), itemId };
}

export function identifyItem(item: unknown): string {
  const longest = stringsIn(item).reduce((best, each) => (each.length > best.length ? each : best), '');
  return shortHash(itemName(item) ?? longest);
}

export function itemName(item: unknown): string | undefined {
  const name = asObject(item)?.name;
  return typeof name === 'string' ? name : undefined;
}

export function shortHash(text: string): string {
  return contentHash(Buffer.from(text)).slice(0, ITEM_ID_DIGITS);
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Ignores layout and key order, which a runtime may change when it saves its settings. */
export function valueHash(value: unknown): string {
  if (typeof value !== 'object' || value === null) return hashCanonicalJson(value);
  const hash = hashes.get(value) ?? hashCanonicalJson(value);
  hashes.set(value, hash);
  return hash;
}

function hashCanonicalJson(value: unknown): string {
  const text = JSON.stringify(value, (_key, each: unknown) => {
    if (typeof each === 'bigint') return String(each);
    const object = asObject(each);
    return object ? Object.fromEntries(Object.entries(object).sort(byText(([key]) => key))) : each;
  });
  return contentHash(Buffer.from(text ?? ''));
}
