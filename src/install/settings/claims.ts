import type { Output } from '../manifest.js';
import type { SettingsDocument } from './document.js';
import { type Address, addressOf, stringsIn, textMark, valueHash } from './keys.js';
import type { Keys } from './syntax.js';

/** An entry that the manifest records. */
export interface Claim extends Address {
  key: string;
  hash: string;
  owner: Output;
}

/** Where a recorded entry stands now. */
export interface Found {
  at: Keys;
  isEdited: boolean;
}

export function claimsOn(path: string, outputs: readonly Output[]): Claim[] {
  return outputs.flatMap((owner) =>
    Object.entries(owner.entries?.[path] ?? {}).map(([key, hash]) => ({ ...addressOf(key), key, hash, owner })),
  );
}

export function itemsAt(document: SettingsDocument, keys: Keys): unknown[] {
  const list = document.valueAt(keys);
  return Array.isArray(list) ? list : [];
}

/** `all` are the claims on the file. After a killed run or a merge, an entry has several. */
export function findEntry(document: SettingsDocument, claim: Claim, all: readonly Claim[]): Found | undefined {
  const at = claim.mark === undefined ? claim.keys : findItem(document, claim, all);
  const value = at && document.valueAt(at);
  if (!at || value === undefined) return undefined;
  const isAsWritten = all.some(({ key, hash }) => key === claim.key && hash === valueHash(value));
  return { at, isEdited: !isAsWritten || document.hasComment(at) };
}

/** An edited item is known by its mark, or by a file of its owner's that it names. */
function findItem(document: SettingsDocument, claim: Claim, all: readonly Claim[]): Keys | undefined {
  const items = itemsAt(document, claim.keys);
  const exact = items.findIndex((item) => valueHash(item) === claim.hash);
  const paths = Object.keys(claim.owner.files);
  const isTelling = (text: string): boolean =>
    claim.mark?.startsWith(textMark(text)) || paths.some((path) => text.includes(path));
  const isEditedCopy = (item: unknown): boolean =>
    !all.some(({ hash }) => hash === valueHash(item)) && stringsIn(item).some(isTelling);
  const index = exact >= 0 ? exact : items.findIndex(isEditedCopy);
  return index >= 0 ? [...claim.keys, index] : undefined;
}
