import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Io } from '../../core/io.js';
import { printableLines } from '../../core/printable.js';
import type { Flags } from '../config/settings.js';
import { exitCodeFor, hasErrors, type RunResult } from '../result.js';
import { printDiagnostics, strictLine } from './diagnostics.js';
import { installerVerdictLines, printInstallerFindings } from './installer.js';
import { addToJobSummary } from './job-summary.js';
import { resultAsJson } from './json.js';
import { nextLines } from './next-steps.js';
import { printJson } from './print-json.js';
import { writeLines, writePlain } from './style.js';
import { changeLines, summaryLines } from './summary.js';
import { verdictLines } from './verdicts.js';

/** Prints a run's result, and gives its exit code. */
export async function report(result: RunResult, flags: Flags, io: Io): Promise<number> {
  const diff = flags.diff ? await import('./diff.js') : undefined;
  const jobSummary = io.env.GITHUB_STEP_SUMMARY;
  if (jobSummary && !hasErrors(result)) addToJobSummary(result, jobSummary);
  if (flags.json) {
    printJson(resultAsJson(result, diff?.unifiedDiff), io);
    return exitCodeFor(result);
  }
  const diagnostics = withoutVerdictRepeats(result, flags);
  if (result.settings.isFetched) printInstallerFindings(result, flags, io);
  else printDiagnostics({ ...result, diagnostics }, flags, io, hasVerdicts(result));
  if (hasErrors(result)) {
    io.stderr.write('askconv: error: nothing was changed, because of the errors above\n');
    return 2;
  }
  const stream = diff?.printDiff(result, io) ?? io.stdout;
  if (result.mode === 'check' || (result.mode === 'dry-run' && !flags.quiet)) writePlain(changeLines(result), stream);
  if (!flags.quiet) printOutcome({ ...result, diagnostics }, stream, io);
  return exitCodeFor(result);
}

function hasVerdicts(result: RunResult): boolean {
  return result.mode !== 'check' && !hasErrors(result);
}

/** The verdicts have a line for the plugins that are elsewhere, which stands for their diagnostics. */
function withoutVerdictRepeats(result: RunResult, { verbose }: Flags): Diagnostic[] {
  const { diagnostics, settings, plan } = result;
  if (verbose || settings.strict || !plan?.elsewhere || !hasVerdicts(result)) return diagnostics;
  return diagnostics.filter(({ code }) => code !== 'plugin-elsewhere');
}

/** The totals, a verdict for each plugin, and what to type next. */
function printOutcome(result: RunResult, stream: Io['stdout'], io: Io): void {
  const { diagnostics, settings } = result;
  const warnings = settings.isFetched ? 0 : diagnostics.filter(({ severity }) => severity === 'warning').length;
  const verdicts = settings.isFetched ? installerVerdictLines : verdictLines;
  writePlain(summaryLines(result, warnings), stream);
  if (hasVerdicts(result)) writeLines(verdicts(result, stream, io.env), stream);
  writePlain(nextLines(result, stream), stream);
  writeLines(strictLine(diagnostics, settings), io.stderr);
}

export function printFailures({ failures = [] }: RunResult, verb: string, { json }: Flags, io: Io): void {
  const lines = failures.map(
    ({ name, message, action = verb }) => `askconv: error: cannot ${action} ${name}: ${message}\n`,
  );
  if (!json) io.stderr.write(printableLines([...new Set(lines)].join('')));
}
