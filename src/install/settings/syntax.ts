import type { Edit } from '../../core/edits.js';

/** The way to a value: the keys of objects, and the positions in lists. */
export type Keys = readonly (string | number)[];

/**
 * How one format is edited. Texts have LF line ends and no BOM. Removing what was added gives back the text as it was,
 * in whatever order entries come and go.
 */
export interface SettingsSyntax {
  /** Throws a `SettingsError`. */
  parse(text: string, isStrict: boolean): unknown;
  /** Makes the objects that are missing on the way. A last key that is a number appends to a list, and one that has items takes `more`. */
  add(text: string, keys: Keys, value: unknown, ...more: unknown[]): Edit[];
  replace(text: string, keys: Keys, value: unknown): Edit[];
  remove(text: string, keys: Keys): Edit[];
  hasComment(text: string, keys: Keys): boolean;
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

/** The least data that has `value` at `keys`. */
export function nested(keys: Keys, value: unknown): unknown {
  return keys.reduceRight((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);
}
