import { asBuffer } from '../core/bytes.js';
import { InputError } from '../core/errors.js';
import type { Plan, PlanOptions } from '../core/plan.js';
import { declaredCode } from '../source/code.js';
import { PLUGIN_MANIFEST } from '../source/component.js';
import { isMarkdown, type Source } from '../source/model.js';
import { findCandidates, type PluginCandidate, type SourcePlugin } from '../source/plugins.js';
import { buildTrees, foldersAbove, parentFolder, type TreeFile } from '../source/tree.js';
import { type Reader, reader } from './analyse/convert.js';
import { type PluginAnalysis, survey } from './analyse/index.js';
import type { Report } from './analyse/markdown-file.js';
import { readablePart } from './analyse/open.js';
import { type Draft, startDraft } from './draft.js';
import { mirrorPath, planMirror } from './mirror.js';
import { pluginOutcomes } from './outcomes.js';
import { planPlugins } from './pipeline.js';
import { chooseComponents, choosePlugins } from './select/choose.js';

const unsaid = (): void => {};

/**
 * Plans what `plugins` and `only` choose. Names and paths are settled as for the whole, so each file comes out as it
 * would in a whole run.
 */
export async function planPart(sources: readonly Source[], options: PlanOptions): Promise<Plan> {
  const { plugins: globs = [], only = [] } = options;
  const draft = startDraft(options.global);
  const candidates = buildTrees(sources).flatMap(findCandidates);
  const wanted = globs.length > 0 ? await choosePlugins(candidates, globs) : new Set(candidates);
  const offered = candidates.filter((each) => wanted.has(each)).flatMap((each) => open(each, options, draft));
  const others = candidates.filter((each) => !wanted.has(each) && isMentioned(each, offered));

  const read = reader(startDraft(), options);
  const readable = (plugin: SourcePlugin, report: Report): SourcePlugin => ({
    ...readablePart(plugin, read, report),
    hasSiblings: candidates.filter(({ isHere }) => isHere).length > 1,
  });
  const plugins = offered.map((plugin) => readable(plugin, options.layout === 'mirror' ? unsaid : draft.report));
  // A component that cannot be read may be the one that was meant, or one that it refers to.
  if (draft.finish().diagnostics.some(({ severity }) => severity === 'error')) return draft.finish();
  const beside = others.flatMap((each) => each.open(unsaid) ?? []).map((plugin) => readable(plugin, unsaid));
  const components = await chooseComponents(surveyOf([...plugins, ...beside], read), plugins, only, draft.report);
  const codeOnly =
    only.length > 0 ? [] : plugins.filter((each) => each.components.length === 0 && declaredCode(each).length > 0);
  if (components.size + codeOnly.length === 0 && options.layout !== 'mirror') {
    throw new InputError(`${globs.join(', ') || 'the source'} holds no skill, command or agent to port`);
  }
  const narrowed = [...plugins, ...beside].map((plugin) =>
    codeOnly.includes(plugin) ? plugin : { ...plugin, chosen: components },
  );

  if (options.layout === 'mirror') {
    const files =
      only.length > 0 ? filesOf(surveyOf(narrowed, read)) : offered.flatMap((one) => [...one.files.values()]);
    return mirrorOf(sources, files, options, draft);
  }
  planPlugins(narrowed, reader(draft, options), options, draft);
  const plan = withoutUnchosen(draft.finish(), narrowed);
  const whole = startDraft(options.global);
  if (only.length > 0) planPlugins([...plugins, ...narrowed.slice(plugins.length)], read, options, whole);
  const written = new Set(plan.files.map(({ path }) => path));
  const { files, settings = [] } = whole.finish();
  const spared = files.flatMap(({ path }) => (written.has(path) ? [] : path));
  const sparedSettings = settings.filter(
    ({ source, plugin: owner }) =>
      !plan.settings?.some((each) => each.source === source && each.plugin?.name === owner?.name),
  );
  return {
    ...plan,
    ports: pluginOutcomes(narrowed, plan, draft, options),
    spared,
    ...(sparedSettings.length > 0 && { sparedSettings }),
  };
}

function open(candidate: PluginCandidate, { plugins = [] }: PlanOptions, draft: Draft): SourcePlugin[] {
  if (!candidate.isHere && plugins.some((name) => candidate.names.includes(name))) {
    throw new InputError(
      `the plugin "${candidate.names[0]}" is not in this folder, and convert fetches nothing. Use askconv add`,
    );
  }
  return [candidate.open(draft.report) ?? []].flat();
}

/** Another plugin's component is known only by its full name, `plugin:component`, or by a path through its folder. */
function isMentioned({ names }: PluginCandidate, plugins: readonly SourcePlugin[]): boolean {
  const spellings = names.flatMap((name) => [`${name}:`, `/${name}/`]);
  const mentions = ({ path, bytes }: TreeFile): boolean =>
    isMarkdown(path) && spellings.some((spelling) => asBuffer(bytes).includes(spelling));
  return plugins.some(({ files }) => [...files.values()].some(mentions));
}

function surveyOf(plugins: readonly SourcePlugin[], read: Reader): PluginAnalysis {
  return survey(plugins, read, new Set(), unsaid);
}

function filesOf({ scans, copies }: PluginAnalysis): TreeFile[] {
  const ported = [...scans.map(({ doc }) => doc), ...copies];
  return ported.flatMap(({ file, plugin }) => [file, plugin.files.get(PLUGIN_MANIFEST) ?? file]);
}

function mirrorOf(sources: readonly Source[], wanted: readonly TreeFile[], options: PlanOptions, draft: Draft): Plan {
  const chosen = new Set(wanted.map(({ shownAs }) => shownAs));
  const parts = sources.map((source) => {
    const files = source.files.filter(({ shownAs }) => chosen.has(shownAs));
    const folders = new Set(files.flatMap(({ path }) => foldersAbove(path)));
    return {
      ...source,
      files,
      heldBack: source.heldBack?.filter(({ path }) => folders.has(parentFolder(path))),
    };
  });
  const rest = sources.flatMap((source) => source.files.filter(({ shownAs }) => !chosen.has(shownAs)));
  const spared = options.targets.flatMap((target) => rest.map(({ path }) => mirrorPath(path, target, options)));
  return { ...planMirror(parts, options, draft), spared };
}

/** The other components were read for their names only. */
function withoutUnchosen(plan: Plan, plugins: readonly SourcePlugin[]): Plan {
  const componentPaths = (isChosen: boolean): (string | undefined)[] =>
    plugins.flatMap(({ components, files, chosen }) =>
      components.filter((component) => chosen?.has(component) === isChosen).map(({ path }) => files.get(path)?.shownAs),
    );
  const unchosen = new Set(componentPaths(false));
  // Two listings of a marketplace can share a file.
  for (const path of componentPaths(true)) unchosen.delete(path);
  const isKept = ({ path }: { path: string }): boolean => !unchosen.has(path);
  return { ...plan, mentions: plan.mentions.filter(isKept), diagnostics: plan.diagnostics.filter(isKept) };
}
