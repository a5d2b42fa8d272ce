import type { Plan, PlanOptions } from '../core/plan.js';
import type { Source } from '../source/model.js';
import { findCandidates } from '../source/plugins.js';
import { setupFiles } from '../source/project/settings.js';
import { buildTrees, type TreeFile } from '../source/tree.js';
import { createConverter } from './analyse/convert.js';
import { componentFiles, openCandidates, readablePart, readComponents, requireContent } from './analyse/open.js';
import { checkIgnoredPlugins, checkLeftOut } from './files/left-out.js';
import { findLicences } from './files/licences.js';
import { pluginOutcomes } from './outcomes.js';
import { mergeOutputs } from './output.js';
import { createAnalyser, portTargets, type TargetPort } from './pipeline.js';
import { chooseAll } from './select/choice.js';
import { findCode } from './select/code.js';
import { checkFeatures } from './select/unported.js';

/** Plans all that the sources hold, in the `project` or `plugin` layout. */
export function planWhole(sources: readonly Source[], options: PlanOptions): Plan {
  const convert = createConverter(options);
  const opened = buildTrees(sources).map((tree) => {
    const candidates = findCandidates(tree);
    const { plugins, diagnostics } = openCandidates(candidates);
    const first = requireContent(tree, plugins, convert, options);
    return { tree, candidates, plugins, outputs: [{ diagnostics }, first ?? {}] };
  });
  const found = opened.flatMap(({ plugins }) => plugins);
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
  const leftBehind = opened.flatMap(({ tree }) => [
    ...checkFeatures(tree, []),
    ...checkIgnoredPlugins(tree, choice.plugins),
    ...checkLeftOut(tree, used),
  ]);
  const outputs = [
    ...opened.flatMap(({ outputs }) => outputs),
    ...found.flatMap((plugin) => readComponents(plugin, convert)),
    code,
    ...ports.flatMap(({ outputs }) => outputs),
    { diagnostics: leftBehind },
  ];
  const plan = mergeOutputs(outputs, options);
  const elsewhere = opened.flatMap(({ candidates }) =>
    candidates.flatMap(({ isHere, names: [name = ''] }) => (isHere ? [] : name)),
  );
  return { ...plan, ports: pluginOutcomes(choice, plan, ports, options), ...(elsewhere.length > 0 && { elsewhere }) };
}

/** The source files that went into a port, with the licences that its packaging adds. */
function usedFiles({ selection: { scans, copies, choice }, layout }: TargetPort): TreeFile[] {
  const packaged = choice.plugins.filter((plugin) => layout.packageName(plugin) !== undefined);
  return [...scans.map(({ doc }) => doc.file), ...copies.map(({ file }) => file), ...packaged.flatMap(findLicences)];
}
