import { port } from '../port/support.js';

/** A port with hooks: its files, and the items that it declares for each of the runtime's events. */
export function declared(files, target, options = {}) {
  const { texts, settings = [] } = port(files, target, { with: ['hooks'], ...options });
  const own = Object.entries(texts).find(([path]) => /(?:^|\/)hooks\/(?:askconv-.*|hooks)\.json$/.test(path));
  const items = own ? JSON.parse(own[1]).hooks : {};
  for (const { keys, value, isItem } of settings) {
    if (isItem) items[keys.at(-1)] = [...(items[keys.at(-1)] ?? []), value];
  }
  return { texts, items };
}
