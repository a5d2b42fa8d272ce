// A run installs in batches: each is one plan, for plugins with the same origin, targets and choices.
// Every batch is fetched and compared before any is written.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { InputError, SourceFileError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import type { Plan, PluginPort } from '../../core/plan.js';
import type { Comparison } from '../../install/compare/model.js';
import type { Install } from '../../install/installs.js';
import { diagnosticKey, uniqueBy } from '../../port/output.js';
import type { FetchSession } from '../../source/remote/session.js';
import type { Flags, Settings } from '../config/settings.js';
import { type Failure, type Mode, type RunResult, runMode } from '../result.js';
import { type PortRequest, writePort } from '../write-port.js';
import { installPackages, withApprovedPackages } from './packages.js';
import type { InstallGroup } from './recorded.js';

export interface Batch {
  request: PortRequest;
  preview: RunResult;
}

export interface Prepared<Ready = Batch> {
  batches: Ready[];
  failures: Failure[];
}

export async function previewBatch(
  { request, diagnostics }: { request: PortRequest; diagnostics: Diagnostic[] },
  flags: Flags,
  io: Io,
): Promise<Batch> {
  const amendPlan = (plan: Plan): Plan => withApprovedPackages(request.amendPlan?.(plan) ?? plan);
  const preview = await writePort({ ...request, amendPlan }, { ...flags, dryRun: true }, io);
  preview.diagnostics.push(...diagnostics);
  return { request, preview };
}

export async function writeBatches(
  batches: readonly Batch[],
  session: FetchSession,
  flags: Flags,
  io: Io,
): Promise<RunResult[]> {
  const results: RunResult[] = [];
  for (const { request, preview } of batches) {
    const failures = await installPackages(preview, session);
    // The preview's plan counted on the packages.
    const plan = failures.length > 0 ? undefined : preview.plan;
    results.push({ ...(await writePort({ ...request, plan }, flags, io)), failures });
  }
  return results;
}

/** Runs `prepare` on each group. Where that fails it is run on each member alone, so that one failure stays one. */
export async function prepareGroups<Ready extends Batch>(
  groups: readonly InstallGroup[],
  prepare: (group: InstallGroup) => Promise<Ready>,
): Promise<Prepared<Ready>> {
  const batches: Ready[] = [];
  const failures: Failure[] = [];
  async function attempt(group: InstallGroup): Promise<void> {
    try {
      batches.push(await prepare(group));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (group.length === 1) failures.push(describeFailure(group[0], error));
      else for (const install of group) await attempt([install]);
    }
  }
  for (const group of groups) await attempt(group);
  return { batches, failures };
}

/** A plugin with a broken file gets a verdict, as in `convert`. One that could not be fetched has only its error. */
function describeFailure({ name, targets }: Install, error: InputError): Failure {
  if (!(error instanceof SourceFileError)) return { name, message: error.message };
  const data = { name, summary: 'one of its files cannot be used', cause: error.message };
  const findings = [diagnose('plugin-failed', { path: error.path }, data)];
  const port = { name, withheld: [], targets: targets.map((target) => ({ target, isEmpty: true, findings })) };
  return { name, message: error.message, port };
}

/** The mode of a run's previews. */
export function previewMode(flags: Flags): Mode {
  return runMode({ ...flags, dryRun: true });
}

/** The results of all batches as one. */
export function joinResults(
  results: readonly RunResult[],
  mode: Mode,
  settings: Settings,
  failures: readonly Failure[],
): RunResult {
  const plans = results.flatMap(({ plan }) => plan ?? []);
  const steps = uniqueBy(
    results.flatMap((result) => result.steps ?? []),
    ({ target, text }) => target + text,
  );
  const failed = [...failures, ...results.flatMap((result) => result.failures ?? [])];
  return {
    mode,
    settings: { ...settings, targets: [...new Set(results.flatMap((result) => result.settings.targets))] },
    plan: joinPlans(plans, failed),
    comparisons: joinComparisons(results.flatMap(({ comparisons }) => comparisons)),
    diagnostics: uniqueBy(
      results.flatMap(({ diagnostics }) => diagnostics),
      diagnosticKey,
    ),
    sourceFindings: results.flatMap(({ sourceFindings = [] }) => sourceFindings),
    steps: steps.length > 0 ? steps : undefined,
    failures: failed.length > 0 ? failed : undefined,
  };
}

function joinPlans(plans: readonly Plan[], failures: readonly Failure[]): Plan {
  const commands = plans.flatMap((plan) => plan.commands ?? []);
  return {
    files: plans.flatMap(({ files }) => files),
    invocables: plans.flatMap(({ invocables }) => invocables),
    settings: plans.flatMap(({ settings = [] }) => settings),
    commands: commands.length > 0 ? commands : undefined,
    mentions: plans.flatMap(({ mentions }) => mentions),
    diagnostics: plans.flatMap(({ diagnostics }) => diagnostics),
    ports: joinPorts([...plans.flatMap(({ ports = [] }) => ports), ...failures.flatMap(({ port }) => port ?? [])]),
  };
}

/** A plugin's targets may have been planned apart. */
function joinPorts(ports: readonly PluginPort[]): PluginPort[] {
  return [...groupBy(ports, ({ name }) => name)].map(([name, group]) => ({
    name,
    folder: group[0]?.folder,
    withheld: [...new Set(group.flatMap(({ withheld }) => withheld))],
    targets: group.flatMap(({ targets }) => targets),
  }));
}

/** One for each folder. */
function joinComparisons(comparisons: readonly Comparison[]): Comparison[] {
  return [...groupBy(comparisons, ({ destination }) => destination.root).values()].map((group) => {
    const last = group.at(-1) as Comparison;
    return {
      ...last,
      destination: {
        ...last.destination,
        targets: [...new Set(group.flatMap(({ destination }) => destination.targets))],
      },
      changes: group.flatMap(({ changes }) => changes),
      diagnostics: group.flatMap(({ diagnostics }) => diagnostics),
    };
  });
}
