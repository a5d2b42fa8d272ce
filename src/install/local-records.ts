// The records of this machine's copy, beside those of the manifest. See `local-copy.ts`.

import type { Comparison } from './compare/model.js';
import type { Destination } from './destination.js';
import type { OutputRecord } from './manifest/format.js';
import { isSameOutput, recordsNotIn } from './manifest/records.js';

/** What describes the files on this machine, for some records of the manifest. */
export function recordsOnThisMachine({ outputs }: Destination, recorded: readonly OutputRecord[]): OutputRecord[] {
  return recorded.flatMap((record) => {
    const local = outputs.filter((each) => each.isLocal && isSameOutput(each, record));
    return local.length > 0 ? local : record;
  });
}

/** The manifest keeps its records, and gains only new targets and `accept`. What else a run records stays on this machine. */
export function withManifestKept(comparison: Comparison, accept: readonly string[] = []): Comparison {
  const recorded = comparison.destination.outputs.filter(({ isLocal }) => !isLocal);
  const others = recordsNotIn(recorded, comparison.outputs).map((record) =>
    recorded.some((each) => isSameOutput(each, record)) ? { ...record, isLocal: true } : record,
  );
  const accepting = (record: OutputRecord): OutputRecord => {
    const { choices } = record;
    if (!choices || accept.length === 0) return record;
    return { ...record, choices: { ...choices, accept: [...new Set([...(choices.accept ?? []), ...accept])] } };
  };
  return { ...comparison, outputs: [...recorded.map(accepting), ...others] };
}
