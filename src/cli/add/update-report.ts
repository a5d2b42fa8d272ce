import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import { touchesDisk } from '../../install/compare/model.js';
import type { Install } from '../../install/installs.js';
import type { Owner } from '../../install/manifest/provenance.js';
import { isPinned } from '../../source/remote/origin.js';
import type { Settings } from '../config/settings.js';
import { printDiagnostics, type ReportFlags } from '../report/index.js';
import { printJson, resultAsJson } from '../report/json.js';
import { stepsByTarget } from '../report/steps.js';
import { fileCounts, forcedLines, listing } from '../report/summary.js';
import { allChanges, exitCodeFor, hasErrors, type Mode, outdatedChanges, type RunResult } from '../result.js';

type Revision = Pick<Install, 'version' | 'resolved'>;

/** What happens to one install. It is also the format of `--json`. */
export interface Update {
  name: string;
  origin: string;
  targets: string[];
  from: Revision;
  to: Revision;
  pinned: boolean;
  /** Whether any of its files is written or removed. */
  changed: boolean;
}

const SHORT_COMMIT = 7;

export function describeUpdates(installs: readonly Install[], result: RunResult): Update[] {
  const changes = allChanges(result);
  return installs.map(({ name, origin = '', targets, version, resolved, outputs }) => {
    const isOwn = (owner: Owner | undefined): boolean => owner?.name === outputs[0]?.name;
    const own = changes.filter(({ after }) => isOwn(after?.owner));
    const entries = changes.flatMap(({ shared }) => shared?.entries ?? []).filter(({ owners }) => owners.some(isOwn));
    const now = own[0]?.after?.owner ?? entries.find(({ status }) => status !== 'stale')?.owners.find(isOwn);
    if (!now)
      throw new InputError(`${name} has another name now. Run askconv remove ${name}, then add ${origin} again`);
    const earlier = changes.filter(({ path }) => outputs.some(({ files }) => Object.hasOwn(files, path)));
    return {
      name,
      origin,
      targets,
      from: { version, resolved },
      to: { version: now.version, resolved: now.resolved },
      pinned: isPinned(origin, now.resolved),
      changed: [...own, ...earlier].some(touchesDisk) || entries.some(({ status }) => status !== 'unchanged'),
    };
  });
}

/** Combines the results of an update's batches. */
export function mergeResults(results: readonly RunResult[], mode: Mode, settings: Settings): RunResult {
  const steps = results.filter((result) => outdatedChanges(result).length > 0).flatMap((result) => result.steps ?? []);
  return {
    mode,
    settings: { ...settings, targets: [...new Set(results.flatMap((result) => result.settings.targets))] },
    comparisons: results.flatMap(({ comparisons }) => comparisons),
    steps: steps.length > 0 ? steps : undefined,
    // A plugin's warnings were given when it was added. They are given again only where it changes.
    diagnostics: results.flatMap((result) =>
      outdatedChanges(result).length > 0 || hasErrors(result)
        ? result.diagnostics
        : result.comparisons.flatMap(({ diagnostics }) =>
            diagnostics.filter((each) => result.diagnostics.includes(each)),
          ),
    ),
  };
}

export function updateLines(updates: readonly Update[]): string[] {
  const lines = updates.map(({ name, from, to, pinned, changed }) => {
    const [before, after] = [showRevision(from), showRevision(to)];
    if (before !== after) return `${name}: ${before || 'no version'} -> ${after || 'no version'}`;
    const state = [pinned && 'pinned', changed ? 'its files differ' : !pinned && 'up to date'].filter(Boolean);
    return `${name}: ${[after, ...state].filter(Boolean).join(', ')}`;
  });
  // With --global each runtime has an install of its own.
  return [...new Set(lines)];
}

export async function reportUpdate(result: RunResult, updates: Update[], flags: ReportFlags, io: Io): Promise<number> {
  const diff = flags.diff ? await import('../report/diff.js') : undefined;
  if (flags.json) {
    printJson({ ...resultAsJson(result, diff?.unifiedDiff), updates }, io);
    return exitCodeFor(result);
  }
  printDiagnostics(result, flags, io);
  if (hasErrors(result)) {
    const fate = result.mode === 'write' ? 'what they concern was not updated' : 'nothing was changed';
    io.stderr.write(`askconv: error: because of the errors above, ${fate}\n`);
    return 2;
  }
  for (const change of diff ? outdatedChanges(result) : []) io.stdout.write(diff?.terminalDiff(change, io) ?? '');
  if (flags.quiet) return exitCodeFor(result);
  const totals = `${fileCounts(result)}.${result.mode === 'write' ? '' : ' Nothing was changed.'}`;
  const details = [...(diff ? [] : listing(result)), ...updateLines(updates), ...forcedLines(result)];
  const lines =
    updates.length > 0
      ? [...details, totals, ...stepsByTarget(result)]
      : ['Nothing to update: no plugin was added here.'];
  // With --diff, stdout holds the patch and nothing else.
  (diff ? io.stderr : io.stdout).write(lines.map((line) => `${printable(line)}\n`).join(''));
  return exitCodeFor(result);
}

function showRevision({ version, resolved }: Revision): string {
  const exact = resolved?.length === 40 ? resolved.slice(0, SHORT_COMMIT) : resolved;
  return version && exact && exact !== version ? `${version} (${exact})` : (version ?? exact ?? '');
}
