import { groupBy } from '../../core/order.js';
import type { Decision } from './decide.js';
import type { SettingsDocument } from './document.js';
import { type Address, addressOf, pointerOf } from './keys.js';

/** Among the pointers to what askconv created, this stands for the file itself. */
export const THE_FILE = 'file';

export interface Applied {
  document: SettingsDocument;
  /** The objects and lists that are there only to hold askconv's entries. */
  created: Set<string>;
}

/** Positions are those of the file as it was, so entries are removed last. */
export function applyDecisions(start: Applied, decisions: readonly Decision[]): Applied {
  let { document } = start;
  const created = new Set(start.created);
  const written = decisions.filter(({ status }) => status === 'missing' || status === 'changed');
  for (const holder of written.flatMap(holdersOf)) {
    if (document.valueAt(holder) === undefined) created.add(pointerOf(holder));
  }
  // A list's new items go in with one edit, since each edit is read back.
  const isNewItem = ({ at, mark }: Decision): boolean => at === undefined && mark !== undefined;
  for (const group of groupBy(written, (each) => (isNewItem(each) ? pointerOf(each.keys) : each)).values()) {
    const first = group[0] as Decision;
    const values = group.map(({ wanted }) => wanted[0]?.value);
    document = isNewItem(first)
      ? document.withItems(first.keys, values)
      : document.with(first.at ?? first.keys, values[0]);
  }
  document = withoutStale(document, decisions);
  const innermostFirst = [...created].filter((each) => each !== THE_FILE).sort((a, b) => b.length - a.length);
  for (const { keys } of innermostFirst.map(addressOf)) {
    if (isEmpty(document.valueAt(keys)) && !document.hasComment(keys)) document = document.without(keys);
  }
  return { document, created };
}

export function withoutStale(document: SettingsDocument, decisions: readonly Decision[]): SettingsDocument {
  const positionOf = ({ at, mark }: Decision): number => (mark === undefined ? 0 : Number(at?.at(-1)));
  return decisions
    .filter(({ status }) => status === 'stale')
    .sort((a, b) => positionOf(b) - positionOf(a))
    .reduce((rest, { at = [] }) => rest.without(at), document);
}

/** The objects and the list around an entry, from the top. */
export function holdersOf({ keys, mark }: Address): string[][] {
  return Array.from({ length: keys.length + Number(mark !== undefined) }, (_, depth) => keys.slice(0, depth));
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}
