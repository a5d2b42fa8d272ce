import type { Plan, PlanOptions } from '../core/plan.js';
import { findCandidates } from '../source/candidates.js';
import type { Source } from '../source/model.js';
import { setupFiles } from '../source/project/settings.js';
import { buildTrees, type TreeFile } from '../source/tree.js';
import { createConverter } from './analyse/convert.js';
import { componentFiles, openCandidates, readablePart, readComponents, requireContent } from './analyse/open.js';
import { type FailedPlugins, withoutFailed } from './failures.js';
import { checkIgnoredPlugins, checkLeftOut, projectSteps } from './files/left-out.js';
import { findLicences } from './files/licences.js';
import { pluginOutcomes } from './outcomes.js';
import { mergeOutputs } from './output.js';
import { createAnalyser, portTargets, type TargetPort } from './pipeline.js';
import { chooseAll } from './select/choice.js';
import { findCode } from './select/code.js';
import { checkServersInSettings } from './select/unported.js';

/** Plans all that the sources hold, in the `project` or `plugin` layout. */
export function planWhole(sources: readonly Source[], options: PlanOptions, failed: FailedPlugins): Plan {
  const convert = createConverter(options);
  const opened = buildTrees(sources).map((tree) => {
    const candidates = findCandidates(tree);
    const sound = withoutFailed(candidates, failed);
    const { plugins, diagnostics } = openCandidates(sound);
    const hasFailure = sound.length < candidates.length;
    const first = hasFailure ? undefined : requireContent(tree, { plugins, diagnostics }, convert, options);
    return { tree, candidates, plugins, hasFailure, outputs: [{ diagnostics }, first ?? {}] };
  });
  // The others keep the places that they would have beside a failed plugin.
  const found = opened.flatMap(({ plugins }) =>
    failed.folders.size > 0 ? plugins.map((plugin) => ({ ...plugin, hasSiblings: true })) : plugins,
  );
  const choice = chooseAll(found.map((plugin) => readablePart(plugin, convert)));
  const code = findCode(choice, options);
  const ports = portTargets(createAnalyser(sources, choice.plugins, convert, options), choice, code, options);

  const used = new Set(
    [
      ...ports.flatMap(usedFiles),
      ...found.flatMap(componentFiles),
      ...opened.flatMap(({ tree }) => setupFiles(tree)),
    ].map(({ shownAs }) => shownAs),
  );
  const leftBehind = opened.flatMap(({ tree, hasFailure }) => [
    ...checkServersInSettings(tree),
    ...checkIgnoredPlugins(tree, choice.plugins),
    ...(hasFailure ? [] : checkLeftOut(tree, used)),
  ]);
  const outputs = [
    ...opened.flatMap(({ outputs }) => outputs),
    ...found.flatMap((plugin) => readComponents(plugin, convert)),
    code,
    ...ports.flatMap(({ outputs }) => outputs),
    { diagnostics: leftBehind, steps: opened.flatMap(({ tree }) => projectSteps(tree, found, options)) },
  ];
  const plan = mergeOutputs(outputs, options);
  const elsewhere = opened.flatMap(({ candidates }) =>
    candidates.flatMap(({ isHere, names: [name = ''] }) => (isHere ? [] : name)),
  );
  return { ...plan, ports: pluginOutcomes(choice, plan, ports, options), ...(elsewhere.length > 0 && { elsewhere }) };
}

/** The source files that went into a port, with its licences. */
function usedFiles({ selection: { scans, copies, choice } }: TargetPort): TreeFile[] {
  const packaged = choice.plugins.filter(({ pluginName }) => pluginName !== undefined);
  return [...scans.map(({ doc }) => doc.file), ...copies.map(({ file }) => file), ...packaged.flatMap(findLicences)];
}
