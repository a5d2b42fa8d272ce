import type { Ledger } from '../ledger.js';
import type { Output } from '../manifest.js';
import { holdersOf, THE_FILE } from './apply.js';
import { claimsOn } from './claims.js';
import type { Decision } from './decide.js';
import { pointerOf } from './keys.js';

/** `outputs`, of which the first are the ledger's fresh ones, with what each has in the file at `path` after the run. */
export function withRecords(
  outputs: readonly Output[],
  { fresh }: Ledger,
  path: string,
  decisions: readonly Decision[],
  created: ReadonlySet<string>,
): Output[] {
  const given = decisions.flatMap(({ wanted, isUnrecorded }) => (isUnrecorded ? [] : wanted));
  return outputs.map((output, index) => {
    const isOverwritten = (key: string, hash: string): boolean =>
      given.some((entry) => entry.key === key && entry.mark === undefined && entry.hash !== hash);
    const own = [
      ...claimsOn(path, [output]).filter(({ key, hash }) => !isOverwritten(key, hash)),
      ...given.filter(
        ({ owner, target }) =>
          index < fresh.length &&
          target === output.target &&
          owner.name === output.name &&
          owner.source === output.source,
      ),
    ];
    // Each output that needs a holder records it, so that the last one to leave removes it.
    const holders = new Set(own.flatMap((entry) => [THE_FILE, ...holdersOf(entry).map(pointerOf)]));
    const made = [...holders].filter((holder) => created.has(holder));
    return {
      ...output,
      entries: withKey(output.entries, path, Object.fromEntries(own.map(({ key, hash }) => [key, hash]))),
      created: withKey(output.created, path, made),
    };
  });
}

/** What is empty is left out. */
function withKey<Value extends object>(
  record: Record<string, Value> | undefined,
  key: string,
  value: Value,
): Record<string, Value> | undefined {
  const filled = Object.entries({ ...record, [key]: value }).filter(([, each]) => Object.keys(each).length > 0);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}
