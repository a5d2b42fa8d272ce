import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import type { Change } from '../../install/compare/model.js';
import type { Flags } from '../config/settings.js';
import { printFailures, report } from '../report/index.js';
import { writeLines } from '../report/style.js';
import { listing } from '../report/summary.js';
import { hasErrors, type RunResult } from '../result.js';

/** The report of `add` and `install`. What was removed is named, and what has failed comes last. */
export async function reportInstall(result: RunResult, verb: string, flags: Flags, io: Io): Promise<number> {
  const isWritten = result.mode === 'write' && !hasErrors(result);
  if (isWritten && !flags.json && !flags.quiet) writeLines(splitListing(result).removals.map(printable), io.stdout);
  const exitCode = await report(result, flags, io);
  printFailures(result, verb, flags, io);
  return exitCode;
}

/** The lines of `listing` that remove a file or an entry, and the rest. */
export function splitListing(result: RunResult): { removals: string[]; others: string[] } {
  const removes = ({ status, shared }: Change): boolean =>
    status === 'stale' || (shared?.entries.some((entry) => entry.status === 'stale') ?? false);
  const lines = (wanted: boolean): string[] =>
    listing({
      ...result,
      comparisons: result.comparisons.map((each) => ({
        ...each,
        changes: each.changes.filter((change) => removes(change) === wanted),
      })),
    });
  return { removals: lines(true), others: lines(false) };
}
