// The report for someone who installs another's plugin, and cannot follow advice for its author.

import { type Diagnostic, isForInstaller } from '../../core/diagnostics/index.js';
import type { Io } from '../../core/io.js';
import type { Flags } from '../config/settings.js';
import { fails, type RunResult } from '../result.js';
import { groupedLines } from './diagnostics.js';
import { colours, count, writeLines } from './style.js';
import { consentLine, rowLines, verdictRows } from './verdicts.js';

/** What fails the run, concerns the user's own files or has a remedy for them. The rest is counted. */
export function printInstallerFindings(result: RunResult, { quiet, verbose }: Flags, io: Io): void {
  const { diagnostics, comparisons, settings } = result;
  const paint = colours(io.stderr, io.env);
  const onOwnFiles = new Set(comparisons.flatMap((comparison) => comparison.diagnostics));
  const isShown = (each: Diagnostic): boolean =>
    fails(each, settings) || (!quiet && (verbose === true || onOwnFiles.has(each) || isForInstaller(each)));
  const shown = diagnostics.filter(isShown);
  const hidden = quiet ? 0 : diagnostics.length - shown.length;
  const hint = hidden > 0 ? [paint('dim', `--verbose prints ${count(hidden, 'note')} for the author.`)] : [];
  writeLines([...hint, ...groupedLines(shown, paint, verbose)], io.stderr);
}

/** A row for each plugin of `result`, or for those that `names` lists. */
export function installerVerdictLines(
  result: RunResult,
  stream: Io['stdout'],
  env: Io['env'],
  names?: readonly string[],
): string[] {
  const rows = verdictRows(result, true).filter(({ plugin }) => names?.includes(plugin) ?? true);
  return rows.length > 0 ? [...rowLines(rows, stream, env), ...consentLine(result)] : [];
}
