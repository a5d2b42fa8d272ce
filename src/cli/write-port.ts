import type { Diagnostic } from '../core/diagnostics/index.js';
import { showInside } from '../core/disk.js';
import type { Io } from '../core/io.js';
import type { CodeKind, Plan } from '../core/plan.js';
import { findIgnoredOutput } from '../install/compare/ignored-output.js';
import { compareFolder } from '../install/compare/index.js';
import type { Comparison } from '../install/compare/model.js';
import { findOverridingSkills } from '../install/compare/overriding-skills.js';
import { checkPortablePaths } from '../install/compare/portable-paths.js';
import { findUntrackedFiles } from '../install/compare/untracked-files.js';
import { type Destination, openDestination } from '../install/destination.js';
import { setupOptions } from '../install/loaded-instructions.js';
import { ownOutput } from '../install/own-output.js';
import { type InstallRun, planTransaction, removalsOnly } from '../install/transaction.js';
import { type WriteProgress, write } from '../install/write/index.js';
import { planSources } from '../port/index.js';
import { followsIncludes, type LoadedSources, type ReadOptions, readSources } from '../source/read.js';
import { acceptedMatcher } from './config/accepted.js';
import type { Flags, Settings } from './config/settings.js';
import { findDroppedCode } from './dropped-code.js';
import { findDuplicateServers } from './duplicate-servers.js';
import { homeFolder, outputFolders } from './folders.js';
import { withoutInstalledPackages } from './installed-packages.js';
import { withInstalledSkills } from './installed-skills.js';
import { portAnyway } from './port-anyway.js';
import { refuseCodeInUserFolder } from './project.js';
import { createProgress } from './report/progress.js';
import { hasErrors, type Mode, type RunResult, runMode } from './result.js';

export interface PortRequest extends Pick<InstallRun, 'getProvenance'> {
  settings: Settings;
  reading: LoadedSources;
  /** The plan of `reading` with `settings`, if the caller has made it already. */
  plan?: Plan;
  /** The default is to open the folders that `settings` name. */
  destinations?: Destination[];
  /** Adjusts a plan as it is made. */
  amendPlan?(plan: Plan): Plan;
  /** Adjusts each folder's comparison before it is reported or written. */
  amendComparison?(comparison: Comparison): Comparison;
}

/** Plans, compares and, unless `flags` say otherwise, writes. The result is the caller's to report. */
export async function writePort(request: PortRequest, flags: Flags, io: Io): Promise<RunResult> {
  const { settings, reading } = request;
  const destinations = request.destinations ?? openDestinations(settings, flags, io);
  const mode = runMode(flags);
  const progress = createProgress(reading.sources, flags, io);
  try {
    progress.converting();
    const plan = makePlan(request, destinations);
    refuseCodeInUserFolder(plan, settings, io);
    const isAccepted = acceptedMatcher(settings);
    const findings = [...reading.diagnostics, ...plan.diagnostics, ...checkFolders(destinations, plan, request, mode)];
    const result = await compareAndWrite(progress, (isRetry) => {
      const opened = isRetry ? openDestinations(settings, flags, io) : destinations;
      const compared = opened.map((each) => compareWith(each, plan, request, flags));
      const comparisons = compared.map((each) => request.amendComparison?.(each) ?? each);
      const all = [...findings, ...comparisons.flatMap((comparison) => comparisonDiagnostics(comparison, mode))];
      const diagnostics = all.filter((each) => each.severity === 'error' || !isAccepted(each));
      const sourceFindings = reading.diagnostics;
      const droppedCode = settings.isFetched
        ? []
        : findDroppedCode(plan, comparisons, (kind) => compareWithKind(kind, opened, request, flags));
      return withInstalledSkills(
        { mode, settings, plan, comparisons, diagnostics, sourceFindings, droppedCode, steps: plan.steps },
        io,
      );
    });
    return withoutInstalledPackages(result);
  } finally {
    progress.clear();
  }
}

/** Writes what `compare` finds, if the run is to write. Where another process has written in between, it compares again. */
export async function compareAndWrite<Result extends RunResult>(
  progress: WriteProgress,
  compare: (isRetry: boolean) => Result | Promise<Result>,
): Promise<Result> {
  let result = await compare(false);
  while (result.mode === 'write' && !hasErrors(result) && !(await write(result.comparisons, progress))) {
    result = await compare(true);
  }
  return result;
}

function makePlan(request: PortRequest, destinations: readonly Destination[]): Plan {
  const { settings, reading, getProvenance, amendPlan = (plan) => plan } = request;
  const { sources } = reading;
  const plan = request.plan ?? amendPlan(portAnyway(planSources(sources, settings), sources, settings, destinations));
  // `add --only` removes the rest of the plugin, since `update` would never refresh it.
  return getProvenance ? { ...plan, spared: [], sparedSettings: [] } : plan;
}

/** What the run would do if `--with` named `kind` too. */
function compareWithKind(
  kind: CodeKind,
  destinations: readonly Destination[],
  { settings, reading }: PortRequest,
  flags: Flags,
): Comparison[] {
  const request = { reading, settings: { ...settings, with: [...(settings.with ?? []), kind] } };
  const plan = makePlan(request, destinations);
  return destinations.map((each) => compareWith(each, plan, request, flags));
}

/** Warnings about what else is in the output folders, and about what git would ignore there. */
function checkFolders(
  destinations: readonly Destination[],
  plan: Plan,
  { settings, reading, getProvenance }: PortRequest,
  mode: Mode,
): Diagnostic[] {
  const findings = destinations.flatMap((each) => [
    ...findOverridingSkills(each, plan, reading.locations),
    ...findDuplicateServers(each, plan),
  ]);
  if (mode === 'check' && settings.layout === 'plugin') {
    findings.push(...destinations.flatMap((each) => findUntrackedFiles(each, plan)));
  }
  if (!settings.global) {
    findings.push(...destinations.flatMap((each) => findIgnoredOutput(each, plan, getProvenance !== undefined)));
  }
  return findings;
}

export function openDestinations(settings: Settings, { force = false }: Flags, io: Io): Destination[] {
  return outputFolders(settings, io).map((folder) => openDestination(folder, force));
}

/** Reads `settings.sources`, without what `destinations` hold. */
export function readSourcesFor(
  settings: Settings,
  destinations: readonly Destination[],
  onRead?: ReadOptions['onRead'],
  io?: Io,
): Promise<LoadedSources> {
  const setup = io && setupOptions(settings, io.env, homeFolder(io));
  const followIncludes = followsIncludes(settings);
  return readSources(settings.sources, {
    ...settings,
    followIncludes,
    setup,
    ownOutput: ownOutput(destinations),
    onRead,
  });
}

function compareWith(
  destination: Destination,
  plan: Plan,
  { settings, reading: { sources, locations }, getProvenance }: PortRequest,
  { force = false }: Flags,
): Comparison {
  const files = plan.files.filter(({ target }) => destination.targets.includes(target));
  const diagnostics = checkPortablePaths(files, (path) => showInside(destination.shownAs, path));
  if (diagnostics.length > 0) return { destination, changes: [], vacated: [], outputs: [], conflicts: [], diagnostics };
  const sourcePaths = { sources: sources.map(({ location }) => location), filesRead: locations };
  const transaction = planTransaction(destination, { ...plan, files }, { sources, settings, getProvenance });
  return compareFolder(destination, destination.isFormer ? removalsOnly(transaction) : transaction, sourcePaths, force);
}

/** To `--check` and `--diff` a conflict is a difference like any other, and not a failure of their own. */
export function comparisonDiagnostics({ diagnostics, conflicts }: Comparison, mode: Mode): Diagnostic[] {
  const severity = mode === 'check' || mode === 'diff' ? 'note' : 'error';
  return [...diagnostics, ...conflicts.map((conflict): Diagnostic => ({ ...conflict, severity }))];
}
