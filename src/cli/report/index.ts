import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Io } from '../../core/io.js';
import { printable, printableLines } from '../../core/printable.js';
import type { Flags } from '../config/settings.js';
import { exitCodeFor, fails, hasErrors, outdatedChanges, type RunResult } from '../result.js';
import { countedLine, groupedLines, strictLine } from './diagnostics.js';
import { installerVerdictLines, printInstallerFindings } from './installer.js';
import { addToJobSummary } from './job-summary.js';
import { resultAsJson } from './json.js';
import { printJson } from './print-json.js';
import { colours, count, terminalWidth, writeLines } from './style.js';
import { listing, nextLines, summary } from './summary.js';
import { fillsScreen, verdictLines } from './verdicts.js';

/** Where the verdicts fill the screen, any more are only counted. */
const FEW_WARNINGS = 3;

/** Prints a run's result, and gives its exit code. */
export async function report(result: RunResult, flags: Flags, io: Io): Promise<number> {
  const diff = flags.diff ? await import('./diff.js') : undefined;
  const jobSummary = io.env.GITHUB_STEP_SUMMARY;
  if (jobSummary && !hasErrors(result)) addToJobSummary(result, jobSummary);
  if (flags.json) {
    printJson(resultAsJson(result, diff?.unifiedDiff), io);
    return exitCodeFor(result);
  }
  const hasVerdicts = result.mode !== 'check' && !hasErrors(result);
  // The verdicts have a line for the plugins that are elsewhere.
  const isInVerdicts = ({ code }: Diagnostic): boolean =>
    code === 'plugin-elsewhere' &&
    hasVerdicts &&
    !flags.verbose &&
    !result.settings.strict &&
    result.plan?.elsewhere !== undefined;
  const diagnostics = result.diagnostics.filter((each) => !isInVerdicts(each));
  if (result.settings.isFetched) printInstallerFindings(result, flags, io);
  else printDiagnostics({ ...result, diagnostics }, flags, io, hasVerdicts);
  if (hasErrors(result)) {
    io.stderr.write('askconv: error: nothing was changed, because of the errors above\n');
    return 2;
  }
  for (const change of diff ? outdatedChanges(result) : []) io.stdout.write(diff?.terminalDiff(change, io) ?? '');
  // With --diff, stdout holds the patch and nothing else.
  const stream = diff ? io.stderr : io.stdout;
  if (result.mode === 'check' || (result.mode === 'dry-run' && !flags.quiet)) {
    writeLines(listing(result).map(printable), stream);
  }
  const verdicts = result.settings.isFetched
    ? installerVerdictLines(result, stream, io.env)
    : verdictLines(result, stream, io.env);
  const warnings = result.settings.isFetched ? 0 : diagnostics.filter(({ severity }) => severity === 'warning').length;
  if (!flags.quiet) printSummary(result, stream, hasVerdicts ? verdicts : [], warnings);
  if (!flags.quiet) writeLines(strictLine(result.diagnostics, result.settings), io.stderr);
  return exitCodeFor(result);
}

/** The totals, a verdict for each plugin, and what to type next. */
export function printSummary(
  result: RunResult,
  stream: Io['stdout'],
  verdicts: readonly string[] = [],
  warnings = 0,
): void {
  writeLines(
    [...summary(result, warnings).map(printable), ...verdicts, ...nextLines(result, stream).map(printable)],
    stream,
  );
}

export function printDiagnostics(result: RunResult, { quiet, verbose }: Flags, io: Io, hasVerdicts = false): void {
  const { diagnostics, settings, plan } = result;
  const paint = colours(io.stderr, io.env);
  if (quiet || verbose) {
    writeLines(
      groupedLines(quiet ? diagnostics.filter((each) => fails(each, settings)) : diagnostics, paint),
      io.stderr,
    );
    return;
  }
  // A note on the user's own files, such as an edit that was kept, is not among these.
  const counted = new Set(plan?.diagnostics.filter(({ severity }) => severity === 'note'));
  const notes = diagnostics.filter((each) => counted.has(each)).length;
  const mayBeBrief = hasVerdicts && !settings.strict;
  const shown = diagnostics.filter((each) => !counted.has(each));
  const warnings = shown.filter(({ severity }) => severity === 'warning');
  if (mayBeBrief && fillsScreen(result) && warnings.length > FEW_WARNINGS) {
    const others = shown.filter(({ severity }) => severity !== 'warning');
    writeLines([...groupedLines(others, paint), countedLine(warnings, notes, terminalWidth(io.stderr))], io.stderr);
  } else {
    const hint = notes > 0 ? [paint('dim', `--verbose prints ${count(notes, 'note')}.`)] : [];
    writeLines([...hint, ...groupedLines(shown, paint)], io.stderr);
  }
}

export function printFailures({ failures = [] }: RunResult, verb: string, { json }: Flags, io: Io): void {
  const lines = failures.map(
    ({ name, message, action = verb }) => `askconv: error: cannot ${action} ${name}: ${message}\n`,
  );
  if (!json) io.stderr.write(printableLines([...new Set(lines)].join('')));
}
