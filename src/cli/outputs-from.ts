import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, realPath } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import { groupBy } from '../core/order.js';
import type { Destination } from '../install/destination.js';
import type { OutputRecord } from '../install/manifest/format.js';
import { isNameId, sourceId, withoutDigest } from '../install/manifest/source-id.js';
import { planTransaction } from '../install/transaction.js';
import { isMarkdown } from '../source/model.js';
import type { Settings } from './config/settings.js';
import { makePlan } from './planner.js';
import { readSourcesFor } from './write-port.js';

/** What the source at `path`, which may be gone, gave to a folder. */
export async function outputsFrom(path: string, destination: Destination, settings: Settings): Promise<OutputRecord[]> {
  const location = attempt('read', path, () => realPath(resolve(settings.cwd, path)));
  const stats = attempt('read', path, () => statSync(location, { throwIfNoEntry: false }));
  const id = sourceId(destination.root, location, stats?.isFile() ?? isMarkdown(location));
  const exact = destination.outputs.filter(({ source }) => source === id);
  const namesakes = destination.outputs.filter(({ source }) => source !== id && source === withoutDigest(id));
  const own = stats ? await recognise(namesakes, path, destination, settings) : namesakes;
  if (!stats) refuseLumped(own, path);
  return [...exact, ...own].filter(({ target }) => destination.targets.includes(target));
}

/** Version 1 of the manifest gave far sources of one name one id. */
export function refuseLumped(outputs: readonly OutputRecord[], word: string): void {
  const far = outputs.filter(({ migrated, source }) => migrated && isNameId(source));
  if (groupBy(far, ({ target, layout }) => `${target} ${layout}`).size === far.length) return;
  throw new InputError(
    `an older askconv recorded several sources as "${word}". Give the path of the one to remove, which must exist`,
  );
}

/** Their id proves nothing, so the source's are those that converting it would replace. */
async function recognise(
  namesakes: readonly OutputRecord[],
  path: string,
  destination: Destination,
  settings: Settings,
): Promise<OutputRecord[]> {
  const own: OutputRecord[] = [];
  for (const [layout, outputs] of groupBy(namesakes, (output) => output.layout)) {
    const targets = [...new Set(outputs.map(({ target }) => target))];
    const asWritten = { ...settings, sources: [path], targets, layout };
    const { sources } = await readSourcesFor(asWritten, [destination]);
    const plan = await makePlan(sources, asWritten);
    own.push(...planTransaction({ ...destination, outputs, targets }, plan, { sources, settings: asWritten }).replaced);
  }
  return own;
}
