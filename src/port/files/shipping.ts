// Chooses a plugin's supporting files: each skill's own, each folder that a path leads into, and what scripts need.

import { toText } from '../../core/bytes.js';
import type { Place } from '../../core/diagnostics/index.js';
import { isAboutTheProject } from '../../source/component.js';
import { hasScriptExtension } from '../../source/model.js';
import { owningSkill, type SourcePlugin } from '../../source/plugins.js';
import { type TreeFile, topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { PathReference } from '../paths/reference.js';
import { isRun } from '../paths/usage.js';
import { devFilesFinder, partNeeded, partsNamed } from './dev-files.js';
import { isLockfileNeeded, repositoryFileKind } from './repository-files.js';
import { neededFiles } from './script-needs.js';
import { scriptPaths } from './script-paths.js';
import { isScript } from './scripts.js';
import type { Shipment } from './shipment.js';
import { isPulledIn, isSeparateProject } from './top-folders.js';

/** A file or folder that the command of a hook or a server names. '' is the plugin's root. */
export interface RequiredFile {
  plugin: SourcePlugin;
  path: string;
  place: Place;
  /** It brings only its own top folder: the rest of a `.claude` is the user's settings and history. */
  isAlone?: boolean;
  /** A hook runs a copy of a skill's script, which lies where the plugin had it. */
  isHooks?: boolean;
}

const PACKAGE_MANAGER = /\b(?:npm|npx|pnpm|yarn|bun) /;

/** A path in a prompt. */
export function followPath(shipment: Shipment, doc: MarkdownFile, reference: PathReference): void {
  const { path, start, sibling, borrowed, inProject } = reference;
  const { plugin } = shipment;
  if (borrowed) shipment.add(borrowed, !isAboutTheProject(borrowed.path));
  if (sibling || borrowed || inProject) return;
  shipment.addNamed(path);
  if (path === '' && PACKAGE_MANAGER.test(doc.body.slice(doc.context.lineAt(start).start, start + 200)))
    shipment.addNamed('package.json');
  if (plugin.componentFiles.has(path) || owningSkill(plugin, path)) return;
  // A hidden folder is another tool's.
  if (!path.startsWith('.') || hasScriptExtension(path)) shipment.addTopFolder(path);
  if (needsWholePlugin(shipment, doc, reference))
    shipment.wholePlugin ??= { path: plugin.folders.has(path) ? 'a script here' : path, place: doc.placeAt(start) };
}

/** A plugin's script may open any file of the plugin, and only running it would tell which. */
function needsWholePlugin(shipment: Shipment, doc: MarkdownFile, { path, anchor, start }: PathReference): boolean {
  const isOfPlugin = anchor === 'plugin' || (anchor === 'bare' && isRun(doc, start));
  return isOfPlugin && (path === '' || (shipment.hasScriptsIn(path) && !repositoryFileKind(path)));
}

/** A path that may mean the user's file. The plugin's ships without its top folder, unless it is run. */
export function followUnsurePath(shipment: Shipment, doc: MarkdownFile, reference: PathReference): void {
  const file = shipment.plugin.files.get(reference.path);
  if (!file) shipment.addNamed(reference.path);
  else if (isScript(file) && isRun(doc, reference.start)) followPath(shipment, doc, reference);
  // A page of the docs by a bare path is more often the user's, so what it leads to is left.
  else shipment.add(file, !['docs', 'readme'].includes(repositoryFileKind(file.path) ?? ''));
}

/** The paths by which the skills' scripts lead to the plugin's other files. */
export function followScriptPaths(shipment: Shipment): void {
  const { plugin } = shipment;
  for (const { path, descent } of shipment.skillFiles.flatMap((file) => scriptPaths(plugin).get(file) ?? [])) {
    if (!descent || owningSkill(plugin, path) || plugin.componentFiles.has(path)) continue;
    // The rest of a `.claude` folder is the user's settings and data.
    if (plugin.isProject && !shipment.hasScriptsIn(path)) continue;
    if (repositoryFileKind(plugin.folders.has(path) ? `${path}/` : path) === 'log') continue;
    shipment.addNamed(path);
    if (!path.startsWith('.')) shipment.addTopFolder(path);
  }
}

export function addRequired(shipment: Shipment, { plugin, path, place, isAlone }: RequiredFile): void {
  shipment.addNamed(path || 'package.json');
  if (owningSkill(plugin, path)) return;
  shipment.addTopFolder(path);
  if (!isAlone) shipment.wholePlugin ??= { path: plugin.files.has(path) ? path : 'a command here', place };
}

/** Each file that ships, and once more if it is reached later. Paths that are followed meanwhile add to it. */
export function* shippedFiles(shipment: Shipment): Generator<TreeFile> {
  const searched = new Set<string>();
  do {
    for (const file of shipment.pending.splice(0)) {
      addNeededFiles(shipment, file);
      yield file;
    }
    if (shipment.pending.length > 0) continue;
    if (shipment.wholePlugin) {
      addOtherFolders(shipment);
      addDevFilesOfPrompts(shipment);
      addDevFilesOfScripts(shipment, searched);
    } else shipment.addSkipped('');
    addLockfiles(shipment);
  } while (shipment.pending.length > 0);
}

function addNeededFiles(shipment: Shipment, by: TreeFile): void {
  for (const { file, isReached } of neededFiles(shipment.plugin, by, shipment.reached.has(by)))
    if (shipment.available.has(file)) shipment.add(file, isReached);
}

function addOtherFolders(shipment: Shipment): void {
  const { plugin, otherFiles, topFolders, reached } = shipment;
  for (const top of new Set(otherFiles.map(({ path }) => topFolder(path))))
    if (isPulledIn(top) && !topFolders.has(top) && !isSeparateProject(top, plugin, reached)) shipment.addTopFolder(top);
}

function addDevFilesOfPrompts(shipment: Shipment): void {
  const { plugin, named } = shipment;
  for (const path of named) {
    const devFiles = devFilesFinder(plugin)(path, plugin.folders.has(path));
    if (devFiles) shipment.addSkipped(devFiles.kind === 'build' ? partNeeded(devFiles, path) : devFiles.path);
  }
}

/** A script that no prompt names may be a test runner or an installer, so it brings only the builds that it names. */
function addDevFilesOfScripts(shipment: Shipment, searched: Set<string>): void {
  const { plugin, named, skipped, shipped, topFolders } = shipment;
  if (skipped.size === 0) return;
  const all = [...new Map([...skipped.values()].map((devFiles) => [devFiles.path, devFiles])).values()];
  const builds = all.filter(({ kind }) => kind === 'build');
  for (const file of shipped) {
    if (!isScript(file) && !file.path.endsWith('package.json')) continue;
    // A script is searched again only once a prompt names it, or more folders ship.
    const search = `${topFolders.size} ${named.has(file.path)} ${file.path}`;
    if (searched.has(search)) continue;
    searched.add(search);
    const parts = partsNamed(plugin, named.has(file.path) ? all : builds, toText(file.bytes));
    for (const part of new Set(parts)) shipment.addSkipped(part);
  }
}

function addLockfiles(shipment: Shipment): void {
  const { plugin, otherFiles, shipped } = shipment;
  for (const file of otherFiles) {
    if (!shipment.shipsTopFolder(file.path) || repositoryFileKind(file.path) !== 'lockfile') continue;
    if (!devFilesFinder(plugin)(file.path) && isLockfileNeeded(file, [...shipped], plugin)) shipment.add(file);
  }
}
