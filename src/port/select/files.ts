import type { Diagnostic } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { isMarkdown } from '../../source/model.js';
import { enclosingSkill, type PluginFile, type SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { PluginAnalysis } from '../analyse/index.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { findHookPaths } from '../claude/field-paths.js';
import { checkHeldBack, checkWholePlugin } from '../files/left-out.js';
import { neighbourFinder } from '../files/neighbours.js';
import { skillFilesNamed } from '../files/script-needs.js';
import { Shipment } from '../files/shipment.js';
import {
  addRequired,
  followPath,
  followScriptPaths,
  followUnsurePath,
  type RequiredFile,
  shippedFiles,
} from '../files/shipping.js';
import { unlinker } from '../files/unlink.js';
import { memoise } from '../memoise.js';
import type { Choice } from './choice.js';

/** What ships of one plugin. */
export interface PluginFiles {
  plugin: SourcePlugin;
  components: FileReferences[];
  /** In the order in which they were reached. A file without a scan is copied byte for byte. */
  supporting: { file: TreeFile; scan?: FileReferences; isReached: boolean }[];
  /** The files of skills that hooks and the plugin's other scripts use. They ship a second time, in the support folder. */
  usedFromOutside: TreeFile[];
  /** About what was held back, and about a path that makes the whole plugin ship. */
  diagnostics: Diagnostic[];
}

/** Follows the paths of the chosen components, from file to file. `required` are the files that hooks and servers run. */
export function collectFiles(
  analysis: PluginAnalysis,
  choice: Choice,
  required: readonly RequiredFile[] = [],
): PluginFiles[] {
  const chosen = groupBy(
    analysis.components.filter(({ component }) => choice.components.has(component)),
    ({ plugin }) => plugin,
  );
  return choice.plugins.map((plugin) => {
    const own = required.filter((each) => each.plugin === plugin);
    return collectPlugin(new Shipment(plugin, choice.components), chosen.get(plugin) ?? [], own, analysis);
  });
}

function collectPlugin(
  shipment: Shipment,
  docs: readonly ComponentFile[],
  required: readonly RequiredFile[],
  analysis: PluginAnalysis,
): PluginFiles {
  const { plugin, reached } = shipment;
  followScriptPaths(shipment);
  const findNeighbours = neighbourFinder(
    plugin,
    [...shipment.available].filter((file) => !reached.has(file)),
  );
  function follow(scan: FileReferences): void {
    for (const path of scan.paths.found) followPath(shipment, scan.doc, path);
    for (const path of scan.paths.unsure) followUnsurePath(shipment, scan.doc, path);
    for (const file of findNeighbours(scan.doc)) shipment.add(file, true);
    const hooks = findHookPaths(scan.doc);
    if (hooks) for (const path of hooks.found) followPath(shipment, hooks.doc, path);
  }

  const withFiles = new Set(shipment.skillFiles.map((file) => enclosingSkill(plugin, file.path)));
  const components = docs.map((doc) => ({ ...analysis.scanComponent(doc), hasOwnFiles: withFiles.has(doc.component) }));
  components.forEach(follow);
  for (const file of required) addRequired(shipment, file);
  const scans = new Map<TreeFile, FileReferences | undefined>();
  for (const file of shippedFiles(shipment)) {
    const scan = isMarkdown(file.path) ? analysis.scanSupportingFile(plugin, file) : undefined;
    if (scan && reached.has(file)) follow(scan);
    scans.set(file, scan);
  }

  const unlink = unlinker([...scans.keys()]);
  const supporting = [...scans].map(([file, scan]) => {
    const isReached = reached.has(file);
    return { file, isReached, scan: scan && { ...scan, unlinked: unlink(scan, isReached) } };
  });
  const prompts = [...components, ...[...reached].flatMap((file) => scans.get(file) ?? [])];
  const diagnostics = [...checkHeldBack(shipment, prompts), ...checkWholePlugin(shipment)];
  return { plugin, components, supporting, usedFromOutside: usedFromOutside(shipment, required), diagnostics };
}

function usedFromOutside({ plugin, reached }: Shipment, required: readonly RequiredFile[]): TreeFile[] {
  const byHooks = required.filter(({ path, isHooks }) => isHooks && enclosingSkill(plugin, path)?.folder);
  const byScripts = [...reached].flatMap((file) => skillFilesNamed(plugin, file));
  return [...new Set([...byHooks.flatMap(({ path }) => plugin.files.get(path) ?? []), ...byScripts])];
}

/** Of each plugin in turn: its components, then its supporting markdown. */
export function allScans(collected: readonly PluginFiles[]): FileReferences[] {
  return collected.flatMap(({ components, supporting }) => [
    ...components,
    ...supporting.flatMap(({ scan }) => scan ?? []),
  ]);
}

/** Without the files that only ship with their folders. Nothing is said of those. */
export function reachedPart(files: PluginFiles): PluginFiles {
  return { ...files, supporting: files.supporting.filter(({ isReached }) => isReached) };
}

export function unreachedFiles(collected: readonly PluginFiles[]): Set<TreeFile> {
  return new Set(
    collected.flatMap(({ supporting }) => supporting.flatMap(({ file, isReached }) => (isReached ? [] : file))),
  );
}

export function allCopies(collected: readonly PluginFiles[]): PluginFile[] {
  return collected.flatMap(({ plugin, supporting }) =>
    supporting.flatMap(({ file, scan }) => (scan ? [] : { plugin, file })),
  );
}

/** Calls `compute` once for all the targets that share an analysis and run the same files. */
export function sharedByTargets<Result>(
  compute: (analysis: PluginAnalysis, required: readonly RequiredFile[]) => Result,
): (analysis: PluginAnalysis, required: readonly RequiredFile[]) => Result {
  const byAnalysis = memoise((analysis: PluginAnalysis) =>
    memoise(
      (required: readonly RequiredFile[]) => compute(analysis, required),
      (required) => JSON.stringify(required.map(({ path, place }) => [path, place.path])),
    ),
  );
  return (analysis, required) => byAnalysis(analysis)(required);
}
