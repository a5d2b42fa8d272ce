import type { Io } from '../../core/io.js';
import type { Change } from '../../install/compare/model.js';
import type { Flags } from '../config/settings.js';
import { printFailures, report } from '../report/index.js';
import { printInstallerFindings } from '../report/installer.js';
import { writeLines, writePlain } from '../report/style.js';
import { changeLines } from '../report/summary.js';
import { hasErrors, type RunResult } from '../result.js';
import { loadPrompts } from './host.js';

const FILES_IN_VIEW = 12;

/** The report of `add` and `install`. What was removed is named, and what has failed comes last. */
export async function reportInstall(result: RunResult, verb: string, flags: Flags, io: Io): Promise<number> {
  const isWritten = result.mode === 'write' && !hasErrors(result);
  if (isWritten && !flags.json && !flags.quiet) writePlain(splitListing(result).removals, io.stdout);
  const exitCode = await report(result, flags, io);
  printFailures(result, verb, flags, io);
  return exitCode;
}

/**
 * On a terminal, shows what would change, with every removal and `lines`, and asks first. Gives whether it asked, and
 * throws on a no.
 */
export async function confirmPreview(
  preview: RunResult,
  verb: string,
  lines: readonly string[],
  flags: Flags,
  io: Io,
): Promise<boolean> {
  const { removals, others: files } = splitListing(preview);
  const prompts = removals.length + files.length > 0 ? await loadPrompts(flags, io) : undefined;
  if (!prompts) return false;
  printInstallerFindings(preview, flags, io);
  printFailures(preview, verb, flags, io);
  const rest = files.length - FILES_IN_VIEW;
  const shown = rest > 1 ? [...files.slice(0, FILES_IN_VIEW), `... and ${rest} more (--dry-run lists them)`] : files;
  writePlain(['', ...shown, ...removals], io.stderr);
  writeLines(lines, io.stderr);
  await prompts.confirmChanges(io);
  return true;
}

/** The lines of `changeLines` that remove a file or an entry, and the rest. */
function splitListing(result: RunResult): { removals: string[]; others: string[] } {
  const removes = ({ status, shared }: Change): boolean =>
    status === 'stale' || (shared?.entries.some((entry) => entry.status === 'stale') ?? false);
  const lines = (wanted: boolean): string[] =>
    changeLines({
      ...result,
      comparisons: result.comparisons.map((each) => ({
        ...each,
        changes: each.changes.filter((change) => removes(change) === wanted),
      })),
    });
  return { removals: lines(true), others: lines(false) };
}
