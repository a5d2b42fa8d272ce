// What a path leads to: in its plugin, in a plugin beside that, or elsewhere in the source.

import { posix } from 'node:path';
import { foldPath } from '../../core/disk.js';
import { SOURCE_FOLDER } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { isAt, type Tree, type TreeFile } from '../../source/tree.js';
import { memoiseWeakly } from '../memoise.js';

export interface PathTarget {
  /** From the plugin's folder, or the sibling's. It starts with `../` where it lies outside. */
  path: string;
  /** The other plugin whose skill, command or agent it is part of. */
  sibling?: SourcePlugin;
  /** A file outside the plugin, of which the plugin ships a copy. */
  borrowed?: TreeFile;
  /** It belongs to the project around a `.claude` folder, and so stays where it is. */
  inProject?: boolean;
}

const STEPS_UP = /^(?:\.\.\/)+/;
const EMPTY_OR_DOT_SEGMENT = /(?:^|\/)\.{0,2}(?:\/|$)/;

const namesIn = memoiseWeakly(
  (files: Tree['files']) => new Set(['', '.', '..', ...[...files.keys()].flatMap((path) => path.split('/'))]),
);
const foldedPaths = memoiseWeakly(
  (files: Tree['files']) => new Map([...files.keys()].map((path) => [foldPath(path), path])),
);
const borrowedBy = memoiseWeakly((_: SourcePlugin) => new Map<string, TreeFile>());

/** `path` is normalised, and starts from the plugin's folder. */
export function resolvePath(
  plugin: SourcePlugin,
  path: string,
  siblings: readonly SourcePlugin[],
): PathTarget | undefined {
  const isInside = exists(plugin, path);
  if (isInside && isPartOfComponent(plugin, path)) return { path };
  if (!isInside && !isOutside(path)) return undefined;
  const { tree = plugin, folder = '' } = plugin.within ?? {};
  const inTree = joinPath(folder, path);
  // It climbs out of the plugin's folder, and comes back in.
  if (!isInside && !isOutside(inTree) && isAt(inTree, folder))
    return resolvePath(plugin, relative(folder, inTree), siblings);

  const ofSibling = inSibling(tree, inTree, siblings);
  if (ofSibling) return ofSibling;
  if (isInside) return { path };
  if (plugin.name === SOURCE_FOLDER) return isOutside(path.slice('../'.length)) ? undefined : { path, inProject: true };
  const file = tree.files.get(inTree);
  const borrowed = file && borrow(plugin, file, relative(folder, inTree));
  return borrowed && { path: borrowed.path, borrowed };
}

/** `path` is from the top of `tree`. Several listings of a marketplace can share out one folder. */
function inSibling(tree: Pick<Tree, 'files'>, path: string, siblings: readonly SourcePlugin[]): PathTarget | undefined {
  for (const sibling of siblings) {
    const { tree: own = sibling, folder = '' } = sibling.within ?? {};
    if (own.files !== tree.files || !isAt(path, folder)) continue;
    const inner = relative(folder, path);
    if (exists(sibling, inner) && isPartOfComponent(sibling, inner)) return { path: inner, sibling };
  }
  return undefined;
}

function exists({ files, folders }: SourcePlugin, path: string): boolean {
  return files.has(path) || folders.has(path);
}

/** The path as the disk spells it. macOS and Windows open a file by another case, or with its accents composed. */
export function matchCase(plugin: SourcePlugin, path: string): string {
  const { tree = plugin, folder = '' } = plugin.within ?? {};
  const found = foldedPaths(tree.files).get(foldPath(joinPath(folder, path)));
  return found === undefined ? path : relative(folder, found);
}

export function fileAt(plugin: SourcePlugin, { path, sibling = plugin, borrowed }: PathTarget): TreeFile | undefined {
  return borrowed ?? sibling.files.get(path);
}

export function isPartOfComponent(plugin: SourcePlugin, path: string): boolean {
  return plugin.componentFiles.has(path) || (!isOutside(path) && enclosingSkill(plugin, path) !== undefined);
}

export function isOutside(path: string): boolean {
  return path === '..' || path.startsWith('../');
}

/** Where a borrowed file lies among its plugin's own: `../../docs/a.md` is `up-2/docs/a.md`. */
export function withoutStepsUp(path: string): string {
  return path.replace(STEPS_UP, (steps) => `up-${steps.length / '../'.length}/`);
}

/** A normalised path with no slash at its end, and '' for the folder that it starts from. */
export function joinPath(folder: string, path: string): string {
  const whole = folder === '' ? path : `${folder}/${path}`;
  if (!EMPTY_OR_DOT_SEGMENT.test(whole)) return whole;
  const normal = posix.normalize(whole && `${whole}/.`);
  return normal === '.' ? '' : normal;
}

/** Whether a path that ends in a name may lead into the source. Most of what looks like a path cannot. */
export function isNameInSource(plugin: SourcePlugin, name: string): boolean {
  return (
    namesIn(plugin.files).has(name) || (plugin.within !== undefined && namesIn(plugin.within.tree.files).has(name))
  );
}

function relative(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

/** One object for each file, since files are told apart by identity. */
function borrow(plugin: SourcePlugin, file: TreeFile, path: string): TreeFile {
  const files = borrowedBy(plugin);
  const copy = files.get(path) ?? { ...file, path };
  files.set(path, copy);
  return copy;
}
