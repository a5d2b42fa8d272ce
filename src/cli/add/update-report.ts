import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import { touchesDisk } from '../../install/compare/model.js';
import type { Install } from '../../install/installs.js';
import type { Owner } from '../../install/manifest/provenance.js';
import { isSameOutput } from '../../install/manifest/records.js';
import { FULL_COMMIT, isPinned } from '../../source/remote/origin.js';
import type { Flags, Settings } from '../config/settings.js';
import { printFailures } from '../report/index.js';
import { installerVerdictLines, printInstallerFindings } from '../report/installer.js';
import { resultAsJson } from '../report/json.js';
import { printJson } from '../report/print-json.js';
import { writeLines } from '../report/style.js';
import { fileCounts, forcedLines, listing, stepsByTarget } from '../report/summary.js';
import {
  allChanges,
  exitCodeFor,
  type Failure,
  hasErrors,
  type Mode,
  outdatedChanges,
  type RunResult,
} from '../result.js';
import { joinResults } from './batches.js';

type Revision = Pick<Install, 'version' | 'resolved'>;

/** What happens to one install. It is also the format of `--json`. */
export interface Update {
  name: string;
  /** Its marketplace calls it this now. */
  renamedTo?: string;
  origin: string;
  targets: string[];
  from: Revision;
  to: Revision;
  pinned: boolean;
  /** Whether any of its files is written or removed. */
  changed: boolean;
  /** Nothing of it is ported any more. */
  removed?: true;
}

export function describeUpdates(
  installs: readonly Install[],
  result: RunResult,
  renames: ReadonlyMap<string, string>,
): Update[] {
  const changes = allChanges(result);
  return installs.map(({ name, origin = '', targets, version, resolved, outputs }) => {
    const renamedTo = renames.get(name);
    const isOwn = (owner: Owner | undefined): boolean =>
      owner?.name === outputs[0]?.name || (renamedTo !== undefined && String(owner?.choices?.plugins) === renamedTo);
    const own = changes.filter(({ after }) => isOwn(after?.owner));
    const entries = changes.flatMap(({ shared }) => shared?.entries ?? []).filter(({ owners }) => owners.some(isOwn));
    const now = own[0]?.after?.owner ?? entries.find(({ status }) => status !== 'stale')?.owners.find(isOwn);
    const isEmptied = result.comparisons.every((each) =>
      each.outputs.every((kept) => !outputs.some((own) => isSameOutput(own, kept))),
    );
    const from = { version, resolved };
    if (!now && isEmptied) return { name, origin, targets, from, to: {}, pinned: false, changed: true, removed: true };
    if (!now)
      throw new InputError(`${name} has another name now. Run askconv remove ${name}, then add ${origin} again`);
    const earlier = changes.filter(({ path }) => outputs.some(({ files }) => Object.hasOwn(files, path)));
    return {
      name,
      renamedTo,
      origin,
      targets,
      from,
      to: { version: now.version, resolved: now.resolved },
      pinned: isPinned(origin, now.resolved),
      changed: [...own, ...earlier].some(touchesDisk) || entries.some(({ status }) => status !== 'unchanged'),
    };
  });
}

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
  const lines = updates.map(({ name: former, renamedTo, from, to, pinned, changed, removed }) => {
    if (removed) return `${former}: removed, as nothing of it is left to install`;
    const name = renamedTo ? `${former}, now ${renamedTo}` : former;
    const [before, after] = [showRevision(from), showRevision(to)];
    if (before !== after) return `${name}: ${before || 'no version'} -> ${after || 'no version'}`;
    const state = [pinned && 'pinned', changed ? 'its files differ' : !pinned && 'up to date'].filter(Boolean);
    return `${name}: ${[after, ...state].filter(Boolean).join(', ')}`;
  });
  // With --global each runtime has an install of its own.
  return [...new Set(lines)];
}

export async function reportUpdate(result: RunResult, updates: Update[], flags: Flags, io: Io): Promise<number> {
  const diff = flags.diff ? await import('../report/diff.js') : undefined;
  const isCheck = result.mode === 'check' && !hasErrors(result);
  const exitCode = isCheck ? Number(updates.some(isBehind) || result.failures !== undefined) : exitCodeFor(result);
  if (flags.json) {
    printJson({ ...resultAsJson(result, diff?.unifiedDiff), exitCode, updates }, io);
    return exitCode;
  }
  if (!isCheck) printInstallerFindings(result, flags, io);
  if (hasErrors(result)) {
    const fate = result.mode === 'write' ? 'what they concern was not updated' : 'nothing was changed';
    io.stderr.write(`askconv: error: because of the errors above, ${fate}\n`);
  } else {
    const stream = diff?.printDiff(result, io) ?? io.stdout;
    if (isCheck) writeLines(updateLines(flags.quiet ? updates.filter(isBehind) : updates).map(printable), stream);
    else if (!flags.quiet) writeLines(outcomeLines(result, updates, stream, io), stream);
  }
  printFailures(result, 'update', flags, io);
  return exitCode;
}

/** A folder or an archive has no commit, so its files tell. */
function isBehind({ from, to, changed }: Update): boolean {
  return from.resolved !== to.resolved || from.version !== to.version || (to.resolved === undefined && changed);
}

function outcomeLines(result: RunResult, updates: readonly Update[], stream: Io['stdout'], io: Io): string[] {
  if (updates.length === 0)
    return result.failures ? changedVerdicts(result, [], stream, io) : ['Nothing to update: no plugin was added here.'];
  const totals = `${fileCounts(result)}.${result.mode === 'write' ? '' : ' Nothing was changed.'}`;
  const files = result.mode === 'diff' ? [] : listing(result);
  return [
    ...[...files, ...updateLines(updates), ...forcedLines(result), totals].map(printable),
    ...changedVerdicts(result, updates, stream, io),
    ...stepsByTarget(result, stream).map(printable),
  ];
}

function showRevision({ version, resolved }: Revision): string {
  const exact = resolved?.replace(FULL_COMMIT, '$<short>');
  return version && exact && exact !== version ? `${version} (${exact})` : (version ?? exact ?? '');
}
