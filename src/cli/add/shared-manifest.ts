// A team shares the manifest, and each of them gives their own approval.

import type { Io } from '../../core/io.js';
import type { Comparison } from '../../install/compare/model.js';
import { isSameOutput, recordsNotIn } from '../../install/manifest/records.js';
import { previewBatch } from './batches.js';
import type { FetchedPlugins } from './fetch-plugins.js';

/** Writes the files of `own`, and has the manifest record those of `shared`. The records of `own` stay on this machine. */
export async function withSharedRecords(own: FetchedPlugins, shared: FetchedPlugins, io: Io): Promise<FetchedPlugins> {
  const compare = async (request: FetchedPlugins): Promise<Comparison[]> =>
    (await previewBatch({ request, diagnostics: [] }, { quiet: true }, io)).preview.comparisons;
  const ownRecords = (await compare(own)).flatMap(({ outputs }) => outputs);
  const sharedComparisons = await compare(shared);
  return {
    ...own,
    amendComparison(comparison) {
      const amended = own.amendComparison?.(comparison) ?? comparison;
      const inFolder = sharedComparisons.find(({ destination }) => destination.root === comparison.destination.root);
      const differing = recordsNotIn(ownRecords, inFolder?.outputs ?? []);
      const outputs = amended.outputs.map((record) =>
        differing.some((each) => isSameOutput(each, record)) ? { ...record, isLocal: true } : record,
      );
      return { ...amended, outputs: [...differing, ...outputs] };
    },
  };
}
