import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import { abbreviateCommit } from '../../source/remote/origin.js';
import type { Flags, Settings } from '../config/settings.js';
import { printFailures } from '../report/index.js';
import { installerVerdictLines, printInstallerFindings } from '../report/installer.js';
import { resultAsJson } from '../report/json.js';
import { stepsByTarget } from '../report/next-steps.js';
import { printJson } from '../report/print-json.js';
import { writeLines, writePlain } from '../report/style.js';
import { changeLines, fileCounts, forcedLines } from '../report/summary.js';
import { exitCodeFor, type Failure, hasErrors, type Mode, outdatedChanges, type RunResult } from '../result.js';
import { joinResults } from './batches.js';
import { isBehind, type Revision, type Update } from './update-status.js';

/** Combines the results of an update's batches. */
export function joinUpdates(
  results: readonly RunResult[],
  mode: Mode,
  settings: Settings,
  failures: readonly Failure[],
): RunResult {
  // A plugin's findings and steps were given when it was added. They are given again only where it changes.
  const withoutRepeats = (result: RunResult): RunResult => {
    if (outdatedChanges(result).length > 0 || hasErrors(result)) return result;
    const onOwnFiles = result.comparisons.flatMap(({ diagnostics }) => diagnostics);
    return { ...result, steps: undefined, diagnostics: result.diagnostics.filter((each) => onOwnFiles.includes(each)) };
  };
  return joinResults(results.map(withoutRepeats), mode, settings, failures);
}

export function changedVerdicts(
  result: RunResult,
  updates: readonly Update[],
  stream: Io['stdout'],
  { env }: Io,
): string[] {
  const names = updates.filter(({ changed }) => changed).map(({ name, renamedTo }) => renamedTo ?? name);
  const failed = result.failures?.map(({ name }) => name) ?? [];
  return installerVerdictLines(result, stream, env, [...names, ...failed]);
}

export function updateLines(updates: readonly Update[]): string[] {
  // With --global each runtime has an install of its own.
  return [...new Set(updates.map(updateLine))];
}

function updateLine({ name, renamedTo, from, to, pinned, changed, removed }: Update): string {
  if (removed) return `${name}: removed, as nothing of it is left to install`;
  const label = renamedTo ? `${name}, now ${renamedTo}` : name;
  const before = showRevision(from);
  const after = showRevision(to);
  if (before !== after) return `${label}: ${before || 'no version'} -> ${after || 'no version'}`;
  const state = [after, pinned && 'pinned', changed && 'its files differ', !pinned && !changed && 'up to date'];
  return `${label}: ${state.filter(Boolean).join(', ')}`;
}

export async function reportUpdate(result: RunResult, updates: Update[], flags: Flags, io: Io): Promise<number> {
  const diff = flags.diff ? await import('../report/diff.js') : undefined;
  const exitCode = updateExitCode(result, updates);
  if (flags.json) {
    printJson({ ...resultAsJson(result, diff?.unifiedDiff), exitCode, updates }, io);
    return exitCode;
  }
  if (hasErrors(result)) {
    printInstallerFindings(result, flags, io);
    const fate = result.mode === 'write' ? 'what they concern was not updated' : 'nothing was changed';
    io.stderr.write(`askconv: error: because of the errors above, ${fate}\n`);
  } else if (result.mode === 'check') {
    const stream = diff?.printDiff(result, io) ?? io.stdout;
    writePlain(updateLines(flags.quiet ? updates.filter(isBehind) : updates), stream);
  } else {
    printInstallerFindings(result, flags, io);
    const stream = diff?.printDiff(result, io) ?? io.stdout;
    if (!flags.quiet) writeLines(outcomeLines(result, updates, stream, io), stream);
  }
  printFailures(result, 'update', flags, io);
  return exitCode;
}

/** `--check` asks only whether an origin has something newer. */
function updateExitCode(result: RunResult, updates: readonly Update[]): number {
  if (result.mode !== 'check' || hasErrors(result)) return exitCodeFor(result);
  return result.failures || updates.some(isBehind) ? 1 : 0;
}

function outcomeLines(result: RunResult, updates: readonly Update[], stream: Io['stdout'], io: Io): string[] {
  if (updates.length === 0) {
    return result.failures ? changedVerdicts(result, [], stream, io) : ['Nothing to update: no plugin was added here.'];
  }
  const totals = `${fileCounts(result)}.${result.mode === 'write' ? '' : ' Nothing was changed.'}`;
  const files = result.mode === 'diff' ? [] : changeLines(result);
  return [
    ...[...files, ...updateLines(updates), ...forcedLines(result), totals].map(printable),
    ...changedVerdicts(result, updates, stream, io),
    ...stepsByTarget(result, stream).map(printable),
  ];
}

function showRevision({ version, resolved }: Revision): string {
  const exact = resolved && abbreviateCommit(resolved);
  return version && exact && exact !== version ? `${version} (${exact})` : (version ?? exact ?? '');
}
