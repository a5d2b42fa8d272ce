import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import type { Status } from '../compare.js';
import { sharesSource, showOwner } from '../identity.js';
import type { Ledger, WantedSetting } from '../ledger.js';
import type { Owner } from '../provenance.js';
import { type Claim, claimsOn, type Found, findEntry, itemsAt } from './claims.js';
import { type SettingsDocument, showKeys } from './document.js';
import { type Address, keyOf, nameOfItem, pointerOf, valueHash } from './keys.js';
import type { Keys } from './syntax.js';

export interface WantedEntry extends Address, Pick<WantedSetting, 'value' | 'owner' | 'target'> {
  key: string;
  hash: string;
}

/** What becomes of one entry. */
export interface Decision extends Address {
  status: Status;
  /** Where it stands in the file as it is. */
  at?: Keys;
  /** The outputs' entries that it serves. A stale one has none. */
  wanted: WantedEntry[];
  owners: Owner[];
  /** The user's own entry already says the same, and stays the user's. */
  isUnrecorded?: boolean;
  /** `--force` overrides this. */
  conflict?: Diagnostic;
  /** It does not override this: the user's entry could not be given back. */
  refusal?: Diagnostic;
  remark?: Diagnostic;
}

export interface Situation {
  path: string;
  shownAs: string;
  root: string;
  document: SettingsDocument;
  ledger: Ledger;
  force: boolean;
}

export function decide(wanted: readonly WantedEntry[], situation: Situation): Decision[] {
  const { path, shownAs, root, document, ledger, force } = situation;
  const place = { path: shownAs };
  const staying = claimsOn(path, [...ledger.kept, ...ledger.fresh]);
  const all = [...claimsOn(path, ledger.replaced), ...staying];
  const found = new Map(all.map((claim) => [claim, findEntry(document, claim, all)]));
  const claimsBySlot = groupBy(all, slotOf);
  const groups = [...groupBy(wanted, identityOf).values()] as [WantedEntry, ...WantedEntry[]][];
  const unaltered = new Map(groups.map(([entry]) => [entry, findUnaltered(document, entry)]));
  // The places in the file that are spoken for.
  const taken = new Set([...unaltered.values()].flatMap((at) => (at ? pointerOf(at) : [])));
  for (const claim of staying) taken.add(pointerOf(found.get(claim)?.at ?? []));
  const take = (claim: Claim): Found | undefined => {
    const spot = found.get(claim);
    if (!spot || taken.has(pointerOf(spot.at))) return undefined;
    taken.add(pointerOf(spot.at));
    return spot;
  };

  /** A changed item takes the place of the old one, since Codex approves the user's other hooks by their position. */
  function predecessorOf(entry: WantedEntry): Found | undefined {
    const own = (claimsBySlot.get(slotOf(entry)) ?? []).filter(({ owner }) => owner.name === entry.owner.name);
    for (const claim of [...own.filter(({ key }) => key === entry.key), ...own]) {
      const spot = take(claim);
      if (spot) return spot;
    }
    return undefined;
  }

  function forWanted(group: [WantedEntry, ...WantedEntry[]]): Decision {
    const [entry] = group;
    const { keys, mark, hash, owner } = entry;
    const base = { keys, mark, wanted: group, owners: group.map((each) => each.owner) };
    const claims = claimsBySlot.get(slotOf(entry)) ?? [];
    const rival = group.find((each) => each.hash !== hash);
    if (rival) {
      const data = { name: showKeys(keys), targets: [entry.target, rival.target] };
      return { ...base, status: 'unchanged', remark: diagnose('clashing-entries', place, data) };
    }
    const isRecorded = claims.some((claim) => claim.hash === hash);
    if (unaltered.get(entry)) {
      const isOurs = force || (mark === undefined ? claims.length > 0 : isRecorded);
      return { ...base, status: 'unchanged', isUnrecorded: !isOurs };
    }
    const spot = mark === undefined ? claims[0] && found.get(claims[0]) : predecessorOf(entry);
    const at = spot?.at ?? findNamesake(document, entry);
    if (!at) return { ...base, status: 'missing' };
    taken.add(pointerOf(at));
    const name = showKeys(at);
    const change = { ...base, at, status: 'changed' as const };
    if (!spot) return { ...change, refusal: diagnose('foreign-entry', place, { name }) };
    if (spot.isEdited && isRecorded && owner.origin !== undefined && !force) {
      return { ...base, status: 'unchanged', remark: diagnose('entry-edit-kept', place, { name }) };
    }
    if (spot.isEdited) return { ...change, conflict: diagnose('edited-entry', place, { name, fate: 'replace' }) };
    const other = staying.find((claim) => claim.key === entry.key && !sharesSource(claim.owner, owner, root));
    const conflict = other && diagnose('entry-of-other-source', place, { name, source: showOwner(other.owner) });
    return { ...change, conflict };
  }

  function forStale(claim: Claim): Decision[] {
    const spot = take(claim);
    if (!spot) return [];
    const { keys, mark, owner } = claim;
    const data = { name: showKeys(spot.at), fate: 'remove' as const };
    const conflict = spot.isEdited ? diagnose('edited-entry', place, data) : undefined;
    return [{ keys, mark, status: 'stale', at: spot.at, wanted: [], owners: [owner], conflict }];
  }

  return [...groups.map(forWanted), ...all.flatMap(forStale)];
}

/** Outputs that want the same entry share it. */
function identityOf({ key, keys, mark, hash }: WantedEntry): string {
  return mark === undefined ? key : `${pointerOf(keys)} ${hash}`;
}

/** The items of one list have one slot. */
function slotOf({ keys, mark }: Address): string {
  return keyOf({ keys, mark: mark && '' });
}

/** Where the file already has the entry as it is wanted. */
function findUnaltered(document: SettingsDocument, { keys, mark, hash }: WantedEntry): Keys | undefined {
  if (mark === undefined) return valueHash(document.valueAt(keys)) === hash ? keys : undefined;
  const index = itemsAt(document, keys).findIndex((item) => valueHash(item) === hash);
  return index >= 0 ? [...keys, index] : undefined;
}

function findNamesake(document: SettingsDocument, { keys, mark, value }: WantedEntry): Keys | undefined {
  if (mark === undefined) return document.valueAt(keys) === undefined ? undefined : keys;
  const name = nameOfItem(value);
  const index = name === undefined ? -1 : itemsAt(document, keys).findIndex((item) => nameOfItem(item) === name);
  return index >= 0 ? [...keys, index] : undefined;
}
