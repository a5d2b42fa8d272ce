import { type Comparison, compareFiles } from './compare.js';
import type { Destination } from './destination.js';
import type { Protected } from './guard.js';
import type { Ledger } from './ledger.js';

/** Few runs have settings entries, and the others do not wait for their parsers to load. */
export async function compareFolder(
  destination: Destination,
  ledger: Ledger,
  guarded: Protected,
  force: boolean,
): Promise<Comparison> {
  const files = compareFiles(destination, ledger, guarded, force);
  if (ledger.settings.length === 0 && !ledger.replaced.some(({ entries }) => entries)) return files;
  return (await import('./settings/compare.js')).compareSettings(files, ledger, guarded, force);
}
