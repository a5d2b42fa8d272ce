import type { Destination } from '../destination.js';
import { createInspector } from '../disk-entry.js';
import { compareSettings } from '../settings/compare.js';
import type { Transaction } from '../transaction.js';
import { compareFiles } from './files.js';
import type { SourcePaths } from './guard.js';
import type { Comparison } from './model.js';

/** Finds what a transaction changes in a folder, and what stands in its way. It writes nothing. */
export function compareFolder(
  destination: Destination,
  transaction: Transaction,
  sourcePaths: SourcePaths,
  force: boolean,
): Comparison {
  const context = { destination, transaction, sourcePaths, force, inspect: createInspector(destination) };
  return compareSettings(compareFiles(context), context);
}
