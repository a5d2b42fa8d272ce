import type { Destination } from '../destination.js';
import type { Transaction } from '../transaction.js';
import { type Comparison, compareFiles } from './files.js';
import type { SourcePaths } from './guard.js';

/** Few runs have settings entries, and the others do not wait for their parsers to load. */
export async function compareFolder(
  destination: Destination,
  transaction: Transaction,
  sourcePaths: SourcePaths,
  force: boolean,
): Promise<Comparison> {
  const files = compareFiles(destination, transaction, sourcePaths, force);
  if (transaction.settings.length === 0 && !transaction.replaced.some(({ entries }) => entries)) return files;
  return (await import('../settings/compare.js')).compareSettings(files, transaction, sourcePaths, force);
}
