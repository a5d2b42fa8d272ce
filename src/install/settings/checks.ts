// Reasons why a runtime would ignore what is in a settings file, or beside it, once askconv has added its entries.

import { posix } from 'node:path';
import { asObject } from '../../core/json.js';
import type { PlannedSetting } from '../../core/plan.js';
import { SettingsDocument } from './document.js';
import { SettingsError } from './syntax.js';

type Entry = Pick<PlannedSetting, 'file' | 'keys'>;

/** `read` gives the bytes of another file in the output folder, if it exists. */
export function checkSettings(
  document: SettingsDocument,
  entries: readonly Entry[],
  read: (path: string) => Uint8Array | undefined,
): void {
  const { path = '', onlyKeys, hides = [] } = entries[0]?.file ?? {};
  const present = Object.keys(asObject(document.valueAt([])) ?? {});
  const stray = onlyKeys && present.find((key) => !onlyKeys.includes(key));
  if (stray) throw new SettingsError(`the runtime ignores a file that has the key ${JSON.stringify(stray)}. Remove it`);

  // What the file hides already is not askconv's doing.
  const added = entries.map(({ keys }) => keys[0] as string).filter((key) => !present.includes(key));
  for (const { path: other, under } of hides) {
    const bytes = read(posix.join(path, '..', other));
    const isHidden = under
      ? bytes && added.some((key) => new SettingsDocument(other, bytes).valueAt([under, key]) !== undefined)
      : bytes && document.isBlank;
    if (isHidden) throw new SettingsError(`the runtime would then skip your hooks in ${other}. Move them to this file`);
  }
}
