import type { Diagnostic } from '../core/diagnostics/index.js';
import type { Plan, PlanOptions } from '../core/plan.js';
import { declaresHooks, declaresServers } from '../source/code.js';
import type { Source } from '../source/model.js';
import { findCandidates, type SourcePlugin } from '../source/plugins.js';
import { buildTrees, type TreeFile } from '../source/tree.js';
import { resolveTargets } from '../targets/index.js';
import { type Reader, reader } from './analyse/convert.js';
import { type PluginAnalysis, survey } from './analyse/index.js';
import type { Report } from './analyse/markdown-file.js';
import { componentFiles, openPlugins, readablePart } from './analyse/open.js';
import { keptOn } from './claude/native.js';
import { type Draft, startDraft } from './draft.js';
import { planTarget } from './emit/index.js';
import { reportIgnoredPlugins, reportLeftOut } from './files/left-out.js';
import { findHooks } from './hooks/index.js';
import { requirePluginFormat } from './layout/plugin.js';
import { findServers } from './mcp/index.js';
import { pluginOutcomes } from './outcomes.js';
import { reportFeatures } from './select/unported.js';

/** Plans the `project` and `plugin` layouts. */
export function planPort(sources: readonly Source[], options: PlanOptions): Plan {
  const draft = startDraft(options.global);
  const read = reader(draft, options);
  const trees = buildTrees(sources);
  const offered = trees.map((tree) => ({ tree, candidates: findCandidates(tree) }));
  const written = offered.flatMap(({ tree, candidates }) => openPlugins(tree, candidates, read, options, draft));
  const plugins = written.map((plugin) => readablePart(plugin, read, draft.report));
  const ported = planPlugins(plugins, read, options, draft);
  const paths = new Set([...ported, ...written.flatMap(componentFiles)].map(({ shownAs }) => shownAs));
  for (const tree of trees) {
    reportFeatures(tree, [], draft.report);
    reportIgnoredPlugins(tree, plugins, draft.report);
    reportLeftOut(tree, paths, draft.report);
  }
  const plan = draft.finish();
  const elsewhere = offered.flatMap(({ candidates }) =>
    candidates.flatMap((each) => (each.isHere ? [] : (each.names[0] ?? ''))),
  );
  return { ...plan, ports: pluginOutcomes(plugins, plan, draft, options), ...(elsewhere.length > 0 && { elsewhere }) };
}

/** Adds the plugins' ports to the draft, and gives the source files that went into them. */
export function planPlugins(
  plugins: readonly SourcePlugin[],
  read: Reader,
  options: PlanOptions,
  draft: Draft,
): TreeFile[] {
  const targets = resolveTargets(options.targets);
  if (options.layout === 'plugin') targets.forEach(requirePluginFormat);
  const surveys = new Map<string, { found: PluginAnalysis; said: Diagnostic[] }>();
  const licences: TreeFile[] = [];
  const servers = plugins.some(declaresServers) ? findServers(plugins, options, draft.report) : undefined;
  const hooks = plugins.some(declaresHooks) ? findHooks(plugins, options, draft.report) : undefined;
  for (const target of targets) {
    const kept = keptOn(target);
    const needed = [target.mcp && servers, target.hooks && hooks].flatMap((each) => each?.needed ?? []);
    const key = [...kept, needed.length].join();
    const own = draft.on(target.id);
    const { found: shared, said = [] } = surveys.get(key) ?? {};
    said.forEach(own.report);
    const report: Report = (diagnostic) => {
      said.push(diagnostic);
      own.report(diagnostic);
    };
    const found = shared ?? survey(plugins, (file) => read(file, target.id), kept, report, needed);
    surveys.set(found.scans.some(({ doc }) => doc.decoded.varies) ? target.id : key, { found, said });
    licences.push(...planTarget(target, found, { servers, hooks }, options, own));
  }
  const ported = [...surveys.values()].flatMap(({ found: { scans, copies } }) => [
    ...scans.map(({ doc }) => doc),
    ...copies,
  ]);
  return [...ported.map(({ file }) => file), ...licences];
}
