import type { Edit } from '../../core/edits.js';

/** The path to a value: the keys of objects, and the indexes in lists. */
export type Keys = readonly (string | number)[];

/** A property of an object, or an item of a list. */
export interface SettingsMember {
  key: string | number;
  value: unknown;
}

/**
 * A parsed JSON or TOML text, which gives the edits that change it. The text has LF line ends and no BOM. Removing what
 * was added gives back the text as it was, in whatever order entries come and go.
 */
export interface ParsedSettings {
  data: unknown;
  /** Creates missing parents. A last key that is a number appends to a list. `more` need a parent that is not empty. */
  add(keys: Keys, value: unknown, more?: readonly SettingsMember[]): Edit[];
  replace(keys: Keys, value: unknown): Edit[];
  remove(keys: Keys): Edit[];
  hasComment(keys: Keys): boolean;
}

/** Why a settings file cannot be edited, and what to do about it. */
export class SettingsError extends Error {
  constructor(
    reason: string,
    readonly position?: { line: number; column: number },
  ) {
    super(reason);
  }
}

export function valueAt(data: unknown, keys: Keys): unknown {
  const step = (value: unknown, key: string | number): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  return keys.reduce(step, data);
}

/** The smallest data that has `value` at `keys`. */
export function nested(keys: Keys, value: unknown): unknown {
  return keys.reduceRight((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);
}
