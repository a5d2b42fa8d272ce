// One bad plugin does not stop the others: the run is planned again without it.

import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { backslashesToSlashes, windowsForbids } from '../core/disk.js';
import { SourceFileError } from '../core/errors.js';
import { isPartial, type Plan, type PlanOptions } from '../core/plan.js';
import { findCandidates, type PluginCandidate } from '../source/candidates.js';
import type { Source } from '../source/model.js';
import { buildTrees } from '../source/tree.js';
import { failedOutcome } from './outcomes.js';
import { choosePlugins } from './select/choose.js';

interface Fault {
  /** The file at fault, or else the name of its plugin. */
  about: { path: string } | { name: string };
  summary: string;
  message: string;
}

/** The plugins to leave out. */
export interface FailedPlugins {
  /** As diagnostics print them. */
  folders: ReadonlySet<string>;
  /** Whether a source file is part of one. */
  holds(shownAs: string): boolean;
}

type Planner = (failed: FailedPlugins) => Plan;

const NONE_FAILED: FailedPlugins = { folders: new Set(), holds: () => false };

export function withoutFailed(candidates: readonly PluginCandidate[], { folders }: FailedPlugins): PluginCandidate[] {
  return candidates.filter(({ isHere, shownAs }) => !(isHere && folders.has(shownAs)));
}

/** A fault that is of no one plugin, or that leaves none to port, ends the run as it would for a single plugin. */
export function isolateFailures(sources: readonly Source[], options: PlanOptions, planWithout: Planner): Plan {
  const installed = sources.flatMap(({ setup }) => setup?.plugins.map(({ source }) => source) ?? []);
  const files = [...sources, ...installed].flatMap((source) => source.files);
  const unreadable = files.flatMap(({ error }) => error ?? []);
  const first = unreadable[0] ?? attempt(planWithout, NONE_FAILED);
  const faults = (unreadable.length > 0 ? unreadable : [first]).flatMap(findFaults);
  if (options.layout === 'mirror' && !isPartial(options)) {
    const forbidden = files.filter(({ path }) => windowsForbids(path));
    faults.push(...forbidden.map(({ shownAs }) => forbiddenName({ path: shownAs }, shownAs)));
  }
  const result = (faults.length > 0 && planTheRest(sources, faults, options, planWithout)) || first;
  if (result instanceof SourceFileError) throw result;
  return result;
}

/** Leaves out more plugins until the rest plan cleanly. Undefined if that cannot be reached. */
function planTheRest(
  sources: readonly Source[],
  firstFaults: readonly Fault[],
  options: PlanOptions,
  planWithout: Planner,
): Plan | undefined {
  const all = buildTrees(sources).flatMap(findCandidates);
  const plugins = all.filter(({ isHere, names }) => isHere && names.length > 0);
  const chosen = options.plugins?.length ? [...choosePlugins(all, options.plugins)] : all;
  const failures = new Map<string, Fault>();
  let faults = firstFaults;
  while (recordFailures(failures, faults, plugins)) {
    if (!chosen.some(({ isHere, shownAs }) => isHere && !failures.has(shownAs))) break;
    const folders = new Set(failures.keys());
    const holds = (path: string): boolean => folders.has(findOwner({ path }, plugins)?.shownAs ?? '');
    const result = attempt(planWithout, { folders, holds });
    faults = findFaults(result);
    if (faults.length === 0) return withFailures(result as Plan, chosen, failures, options);
  }
  return undefined;
}

/** Keeps each plugin's first fault, by its folder. False if a fault is of no plugin, or no further plugin has failed. */
function recordFailures(
  failures: Map<string, Fault>,
  faults: readonly Fault[],
  plugins: readonly PluginCandidate[],
): boolean {
  const before = failures.size;
  for (const fault of faults) {
    const folder = findOwner(fault.about, plugins)?.shownAs;
    if (folder === undefined) return false;
    if (!failures.has(folder)) failures.set(folder, fault);
  }
  return failures.size > before;
}

function attempt(planWithout: Planner, failed: FailedPlugins): Plan | SourceFileError {
  try {
    return planWithout(failed);
  } catch (error) {
    if (error instanceof SourceFileError) return error;
    throw error;
  }
}

function findFaults(result: Plan | SourceFileError): Fault[] {
  if (result instanceof SourceFileError) {
    return [{ about: { path: result.path }, summary: 'one of its files cannot be used', message: result.message }];
  }
  const errors = result.diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ path, summary, message }) => ({ about: { path }, summary, message: `${path}: ${message}` }));
  const files = (result.ports?.length ?? 0) > 1 ? result.files.filter(({ path }) => windowsForbids(path)) : [];
  return [...errors, ...files.map(({ path, plugin }) => forbiddenName({ name: plugin?.name ?? '' }, path))];
}

function forbiddenName(about: Fault['about'], path: string): Fault {
  const message = `Windows forbids the name ${path}. Rename its source, or pass --exclude for it`;
  return { about, summary: 'Windows forbids the name of a file', message };
}

/** The innermost plugin that holds the file. */
function findOwner(about: Fault['about'], plugins: readonly PluginCandidate[]): PluginCandidate | undefined {
  if ('name' in about) return plugins.find(({ names }) => names.includes(about.name));
  const normal = (path: string): string => posix.join(backslashesToSlashes(path), '/');
  return plugins
    .filter(({ shownAs }) => normal(shownAs) === './' || normal(about.path).startsWith(normal(shownAs)))
    .sort((a, b) => b.shownAs.length - a.shownAs.length)[0];
}

function withFailures(
  plan: Plan,
  chosen: readonly PluginCandidate[],
  failures: ReadonlyMap<string, Fault>,
  options: PlanOptions,
): Plan {
  const errors = new Map<string, Diagnostic>();
  for (const { shownAs: path, names, isHere } of chosen) {
    const fault = isHere && failures.get(path);
    const name = names.at(-1) ?? path;
    if (fault)
      errors.set(name, diagnose('plugin-failed', { path }, { name, summary: fault.summary, cause: fault.message }));
  }
  return {
    ...plan,
    diagnostics: [...errors.values(), ...plan.diagnostics],
    ports: [...(plan.ports ?? []), ...[...errors].map(([name, error]) => failedOutcome(name, error, options))],
  };
}
