// `--plugin` and `--only`. Names and paths are settled for the whole, so each file comes out as it would in a whole run.

import { asBuffer } from '../core/bytes.js';
import { InputError } from '../core/errors.js';
import type { Plan, PlanOptions } from '../core/plan.js';
import { findCandidates, type PluginCandidate } from '../source/candidates.js';
import { PLUGIN_MANIFEST } from '../source/component.js';
import { isMarkdown, type Source } from '../source/model.js';
import { isCodeOnly, nothingToPort, type SourcePlugin } from '../source/plugins.js';
import { buildTrees, type TreeFile } from '../source/tree.js';
import { resolveTargets } from '../targets/index.js';
import type { Target } from '../targets/model.js';
import { type Converter, createConverter } from './analyse/convert.js';
import { analyse, type PluginAnalysis } from './analyse/index.js';
import { checkReadable, type OpenedPlugins, openCandidates, readablePart } from './analyse/open.js';
import { emittedPaths } from './emit/index.js';
import { emitPluginParts } from './emit/plugin-parts.js';
import { type FailedPlugins, withoutFailed } from './failures.js';
import type { RequiredFile } from './files/shipping.js';
import { planMirrorPart } from './mirror.js';
import { pluginOutcomes } from './outcomes.js';
import { mergeOutputs, mergeSettings } from './output.js';
import { createAnalyser, portTargets, type TargetPort } from './pipeline.js';
import { type Choice, chooseAll } from './select/choice.js';
import { chooseComponents, choosePlugins } from './select/choose.js';
import { findCode, requiredFiles } from './select/code.js';
import { allCopies, allScans, collectFiles, type PluginFiles, sharedByTargets } from './select/files.js';

export function planPart(sources: readonly Source[], options: PlanOptions, failed: FailedPlugins): Plan {
  const { plugins: pluginGlobs = [], only = [] } = options;
  const isMirror = options.layout === 'mirror';
  const convert = createConverter(options);
  const { opened, offered, plugins } = openPart(sources, pluginGlobs, failed, convert);
  // A component that cannot be read may be the one that was meant, or one that it refers to.
  const unreadable = isMirror ? [] : opened.plugins.flatMap((plugin) => checkReadable(plugin, convert));
  const opening = { diagnostics: [...opened.diagnostics, ...unreadable] };
  if (unreadable.length > 0) return mergeOutputs([opening], options);

  const analyser = createAnalyser(sources, plugins, convert, options);
  const [first] = resolveTargets(options.targets) as [Target];
  // A mirror has the same files on every target.
  const analysis = isMirror ? analyse(plugins, { id: first.id }, convert) : analyser(first);
  const whole = chooseAll(offered);
  const collectWhole = sharedByTargets((each, required) => collectFiles(each, whole, required));
  const { components, diagnostics } = chooseComponents(analysis, collectWhole(analysis, []), only);
  const isChosen = (plugin: SourcePlugin): boolean =>
    plugin.components.some((each) => components.has(each)) || (only.length === 0 && isCodeOnly(plugin));
  const choice = { plugins: offered.filter(isChosen), components };
  if (isMirror) {
    const files =
      only.length > 0
        ? sourceFiles(collectFiles(analysis, choice))
        : offered.flatMap(({ files }) => [...files.values()]);
    return planMirrorPart(sources, files, [opening, { diagnostics }], options);
  }
  if (choice.plugins.length === 0) {
    throw new InputError(nothingToPort(pluginGlobs.join(', ') || 'the source', offered));
  }

  const code = findCode(choice, options);
  const ports = portTargets(analyser, choice, code, options);
  const outputs = [opening, { diagnostics }, code, ...ports.flatMap(({ outputs }) => outputs)];
  const plan = withoutUnselected(mergeOutputs(outputs, options), analysis, choice);
  const unselected = only.length > 0 ? findUnselected(plan, ports, whole, collectWhole, options) : { spared: [] };
  return { ...plan, ports: pluginOutcomes(choice, plan, ports, options), ...unselected };
}

/** `offered` are the plugins that the globs name. `plugins` has those too that they mention, for their names. */
function openPart(
  sources: readonly Source[],
  globs: readonly string[],
  failed: FailedPlugins,
  convert: Converter,
): { opened: OpenedPlugins; offered: SourcePlugin[]; plugins: SourcePlugin[] } {
  const candidates = buildTrees(sources).flatMap(findCandidates);
  const wanted = globs.length > 0 ? choosePlugins(candidates, globs) : new Set(candidates);
  const absent = candidates.find(
    (each) => wanted.has(each) && !each.isHere && globs.some((name) => each.names.includes(name)),
  );
  if (absent) {
    throw new InputError(
      `the plugin "${absent.names[0]}" is not in this folder, and convert fetches nothing. Use askconv add`,
    );
  }
  const sound = withoutFailed(candidates, failed);
  const opened = openCandidates(sound.filter((each) => wanted.has(each)));
  const mentioned = openCandidates(sound.filter((each) => !wanted.has(each) && isMentioned(each, opened.plugins)));
  const others = mentioned.plugins.filter((plugin) => !opened.plugins.includes(plugin));
  const hasSiblings = candidates.filter(({ isHere }) => isHere).length > 1;
  const readable = (plugin: SourcePlugin): SourcePlugin => ({ ...readablePart(plugin, convert), hasSiblings });
  const offered = opened.plugins.map(readable);
  return { opened, offered, plugins: [...offered, ...others.map(readable)] };
}

/** Another plugin's component is known only by its full name, `plugin:component`, or by a path through its folder. */
function isMentioned({ names }: PluginCandidate, plugins: readonly SourcePlugin[]): boolean {
  const spellings = names.flatMap((name) => [`${name}:`, `/${name}/`]);
  const mentions = ({ path, bytes }: TreeFile): boolean =>
    isMarkdown(path) && spellings.some((spelling) => asBuffer(bytes).includes(spelling));
  return plugins.some(({ files }) => [...files.values()].some(mentions));
}

function sourceFiles(collected: readonly PluginFiles[]): TreeFile[] {
  const ported = [...allScans(collected).map(({ doc }) => doc), ...allCopies(collected)];
  return ported.flatMap(({ file, plugin }) => [file, plugin.files.get(PLUGIN_MANIFEST) ?? file]);
}

/** The other components were read for their names only. */
function withoutUnselected(plan: Plan, { components }: PluginAnalysis, choice: Choice): Plan {
  const unselected = new Set(components.map(({ file }) => file.shownAs));
  // Two listings of a marketplace can share a file.
  for (const { component, file } of components) if (choice.components.has(component)) unselected.delete(file.shownAs);
  const isSelected = ({ path }: { path: string }): boolean => !unselected.has(path);
  return { ...plan, mentions: plan.mentions.filter(isSelected), diagnostics: plan.diagnostics.filter(isSelected) };
}

/** What a whole run would write and this one does not. The source still gives it, so it must not be pruned. */
function findUnselected(
  plan: Plan,
  ports: readonly TargetPort[],
  whole: Choice,
  collect: (analysis: PluginAnalysis, required: readonly RequiredFile[]) => PluginFiles[],
  options: PlanOptions,
): Pick<Plan, 'spared' | 'sparedSettings'> {
  const code = findCode(whole, options);
  const paths = new Set<string>();
  const settings = ports.flatMap(({ target, analysis, layout }) => {
    const parts = emitPluginParts(whole, code, analysis, layout);
    const collected = collect(analysis, requiredFiles(code, target));
    for (const path of emittedPaths(collected, layout)) paths.add(path);
    for (const { path } of parts.flatMap(({ files = [] }) => files)) paths.add(path);
    return parts.flatMap(({ settings = [] }) => settings);
  });
  for (const { path } of plan.files) paths.delete(path);
  const sparedSettings = mergeSettings(settings, options.global ?? false).filter(
    ({ source, plugin }) =>
      !plan.settings?.some((each) => each.source === source && each.plugin?.name === plugin?.name),
  );
  return { spared: [...paths], ...(sparedSettings.length > 0 && { sparedSettings }) };
}
