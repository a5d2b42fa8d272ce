import { groupBy } from '../../core/order.js';
import type { PlannedFile, PlannedSetting } from '../../core/plan.js';
import { SettingsDocument } from './document.js';
import { toPointer } from './entry-keys.js';

/** The files that the entries give in an empty folder. */
export function settingsAsFiles(settings: readonly PlannedSetting[]): PlannedFile[] {
  return [...groupBy(settings, ({ file }) => file.path)].map(([path, own]) => {
    let document = new SettingsDocument(path, new Uint8Array());
    for (const group of groupBy(own, ({ keys }) => toPointer(keys)).values()) {
      const { keys, isItem, value } = group[0] as PlannedSetting;
      const values = group.map((each) => each.value);
      document = isItem ? document.withItems(keys, values) : document.with(keys, value);
    }
    const { target, source } = own[0] as PlannedSetting;
    return { path, bytes: document.bytes, executable: false, target, source };
  });
}
