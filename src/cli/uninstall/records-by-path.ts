import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { realPath, withFileErrors } from '../../core/disk.js';
import { groupBy } from '../../core/order.js';
import type { Destination } from '../../install/destination.js';
import type { OutputRecord } from '../../install/manifest/format.js';
import { sourceId } from '../../install/manifest/source-id.js';
import { assertOneV1Source, findV1Candidates } from '../../install/migrations/manifest-v1.js';
import { planTransaction } from '../../install/transaction.js';
import { planSources } from '../../port/index.js';
import { isMarkdown } from '../../source/model.js';
import type { Settings } from '../config/settings.js';
import { readSourcesFor } from '../write-port.js';

/** A folder's records of the source at `path`, which may be gone. */
export async function findRecordsByPath(
  path: string,
  destination: Destination,
  settings: Settings,
): Promise<OutputRecord[]> {
  const location = withFileErrors('read', path, () => realPath(resolve(settings.cwd, path)));
  const stats = withFileErrors('read', path, () => statSync(location, { throwIfNoEntry: false }));
  const id = sourceId(destination.root, location, stats?.isFile() ?? isMarkdown(location));
  const exact = destination.outputs.filter(({ source }) => source === id);
  const candidates = findV1Candidates(destination.outputs, id);
  if (!stats) assertOneV1Source(candidates, path);
  const migrated = stats ? await replacedByConverting(candidates, path, destination, settings) : candidates;
  return [...exact, ...migrated].filter(({ target }) => destination.targets.includes(target));
}

/** Those of `records` that converting the source at `path` again would replace. */
async function replacedByConverting(
  records: readonly OutputRecord[],
  path: string,
  destination: Destination,
  settings: Settings,
): Promise<OutputRecord[]> {
  const own: OutputRecord[] = [];
  for (const [layout, outputs] of groupBy(records, (output) => output.layout)) {
    const targets = [...new Set(outputs.map(({ target }) => target))];
    const asWritten = { ...settings, sources: [path], targets, layout };
    const { sources } = await readSourcesFor(asWritten, [destination]);
    const plan = planSources(sources, asWritten);
    own.push(...planTransaction({ ...destination, outputs, targets }, plan, { sources, settings: asWritten }).replaced);
  }
  return own;
}
