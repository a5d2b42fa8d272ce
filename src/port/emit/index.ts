// One target's part of a port.
import type { PlanOptions } from '../../core/plan.js';
import { isAgent } from '../../source/agents.js';
import { isChosen, type PluginFile } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { Target } from '../../targets/model.js';
import { preambleOptions } from '../analyse/convert.js';
import type { PluginAnalysis } from '../analyse/index.js';
import type { Draft } from '../draft.js';
import { reportScriptPaths } from '../files/script-paths.js';
import { emitSideFile } from '../frontmatter/side-file.js';
import { type FoundHooks, planHooks } from '../hooks/index.js';
import { layOut, type TargetLayout } from '../layout/index.js';
import { planServers, type Servers } from '../mcp/index.js';
import { reportFolderNames } from '../names/folder-names.js';
import { isForUsers } from '../names/names.js';
import { reportUnreadable } from '../paths/warnings.js';
import { checkPlan, type EmittedFile } from '../verify/index.js';
import { type Emitted, emitComponent, emitSupport } from './markdown.js';
import { ownership, plannedPath } from './owner.js';
import { planPackaging } from './packaging.js';
import { type RootFile, rootFiles } from './root-files.js';
import { reportSkillList } from './skill-list.js';

/** What the run's plugins would run by themselves. */
interface Code {
  servers?: Servers;
  hooks?: FoundHooks;
}

/** Gives the licence files that it adds to what the survey found. */
export function planTarget(
  target: Target,
  found: PluginAnalysis,
  code: Code,
  options: PlanOptions,
  draft: Draft,
): TreeFile[] {
  const { components, scans, codeOnly } = found;
  const layout = layOut(target, components, options, draft.report, codeOnly);
  const docs = scans.map(({ doc }) => doc);
  checkPlan(planFiles(found, layout, draft), docs, components, layout);
  return planRoots(found, code, layout, draft);
}

/** The skills, commands and agents, and their supporting files. */
function planFiles(
  { components, scans, copies, scriptPaths }: PluginAnalysis,
  layout: TargetLayout,
  draft: Draft,
): EmittedFile[] {
  const { target, options } = layout;
  const written: EmittedFile[] = [];
  const add = (from: PluginFile, emitted: Emitted, executable = false): void => {
    written.push(addFile(from, emitted, executable, layout, draft));
  };
  // A command that only calls a skill is written as that skill.
  const emitted = scans.filter(
    ({ doc: { component } }) => !component || layout.locate(component).doc.component === component,
  );
  reportUnreadable(scans, layout);
  reportScriptPaths(scriptPaths, layout);
  reportFolderNames(components, layout);
  reportSkillList({ scans: emitted, copies }, layout);
  const replaced = new Set<TreeFile | undefined>();
  for (const scan of emitted) {
    const { doc } = scan;
    const preamble = preambleOptions(target, options, isAgent(doc.file.path, doc.component));
    if (!doc.component) {
      add(doc, emitSupport(scan, layout, preamble), doc.file.executable);
      continue;
    }
    const { doc: merged, kind, name, path: location, invocation } = layout.locate(doc.component);
    add(doc, emitComponent(scan, merged, layout, preamble));
    const side = emitSideFile(merged, layout);
    if (side) add(doc, side);
    replaced.add(side?.replaces);
    const path = plannedPath(layout, doc.plugin, location);
    const hidden = isForUsers(merged) ? {} : { isHidden: true };
    draft.invocables.push({ target: target.id, kind, name, path, invocation, ...hidden });
  }
  for (const copy of copies.filter(({ file }) => !replaced.has(file))) {
    const path = layout.outputPath(copy.plugin, copy.file.path);
    add(copy, { path, bytes: copy.file.bytes }, copy.file.executable);
  }
  return written;
}

/** What belongs to a plugin or a root as a whole: its packaging, hooks, servers and manifests. Gives the licence files. */
function planRoots(
  { components, codeOnly }: PluginAnalysis,
  { servers, hooks }: Code,
  layout: TargetLayout,
  draft: Draft,
): TreeFile[] {
  const { target, options } = layout;
  const chosen = [
    ...components.filter(({ plugin, component }) => isChosen(plugin, component)),
    ...(options.layout === 'plugin' ? codeOnly : []).flatMap((plugin) =>
      [...plugin.files.values()].slice(0, 1).map((file) => ({ plugin, file })),
    ),
  ];
  const roots = [...new Map(chosen.toReversed().map((each) => [layout.root(each.plugin), each])).values()];
  // Before the hooks, since a plugin is installed before they can be trusted.
  const licences = options.layout === 'plugin' ? planPackaging(roots, layout, draft) : [];
  if (hooks) planHooks(hooks, components, layout, draft);
  const added = servers || options.askTool ? planServers(servers?.found ?? [], chosen, layout, draft) : undefined;
  for (const root of roots) {
    const keys = added?.get(layout.root(root.plugin));
    for (const emitted of rootFiles(target, root.plugin, options, keys)) addFile(root, emitted, false, layout, draft);
  }
  return licences;
}

function addFile(
  from: PluginFile,
  emitted: RootFile,
  executable: boolean,
  layout: TargetLayout,
  draft: Draft,
): EmittedFile {
  const { plugin, file } = from;
  const { bytes, isDeclaration } = emitted;
  const path = plannedPath(layout, plugin, emitted.path);
  const traits = { executable, isPrivate: file.isPrivate, ...(isDeclaration && { isDeclaration }) };
  draft.addFile({ path, bytes, ...traits, target: layout.target.id, ...ownership(from) }, file.shownAs);
  return { plugin, file, path, bytes };
}
