import type { Destination } from '../destination.js';
import type { Transaction } from '../transaction.js';
import { compareFiles } from './files.js';
import type { SourcePaths } from './guard.js';
import type { Comparison } from './model.js';

/** Finds what a transaction changes in a folder, and what stands in its way. It writes nothing. */
export async function compareFolder(
  destination: Destination,
  transaction: Transaction,
  sourcePaths: SourcePaths,
  force: boolean,
): Promise<Comparison> {
  const files = compareFiles(destination, transaction, sourcePaths, force);
  if (transaction.settings.length === 0 && !transaction.replaced.some(({ entries }) => entries)) return files;
  // Most runs have no settings entries, and need not load their parsers.
  return (await import('../settings/compare.js')).compareSettings(files, transaction, sourcePaths, force);
}
