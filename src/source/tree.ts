import { posix } from 'node:path';
import { asBuffer } from '../core/bytes.js';
import { backslashesToSlashes } from '../core/disk.js';
import { addToGroup } from '../core/order.js';
import { isComponentFolder } from './component-folder.js';
import { type ClaudeSetup, type HeldBack, isMarkdown, type Source, type SourceFile } from './model.js';

export interface TreeFile extends SourceFile {
  /** The index of its source. */
  source: number;
}

/** A folder, in memory. */
export interface Tree {
  name: string;
  shownAs: string;
  /** By path from this folder. */
  files: ReadonlyMap<string, TreeFile>;
  heldBack: readonly HeldBack[];
  /** The whole source, and where this folder is in it. Undefined for the source itself. */
  within?: { tree: Tree; folder: string };
  /** Only the tree of a whole source has one. `source` is the index of that. */
  setup?: ClaudeSetup & { source: number };
  /** For a plugin that is installed in the user's folder. */
  userSettings?: readonly SourceFile[];
}

/**
 * The sources as folders. A source that is a plugin's `commands`, `agents` or `skills` keeps that name, and
 * is joined by the sources beside it that are such folders too, or that its files refer to.
 */
export function buildTrees(sources: readonly Source[]): Tree[] {
  const sourceParent = ({ shownAs, kind }: Source): string =>
    posix.join(backslashesToSlashes(shownAs), kind === 'file' ? '../..' : '..');
  const components = sources.filter(isComponentFolder);
  const trees = new Map<unknown, Tree & { files: Map<string, TreeFile> }>();
  for (const [index, source] of sources.entries()) {
    const parent = sourceParent(source);
    const isPart =
      components.includes(source) || components.some((each) => sourceParent(each) === parent && refersTo(each, source));
    const key = isPart ? parent : source;
    const tree = trees.get(key) ?? {
      name: isPart ? '' : source.folderName,
      shownAs: isPart ? parent : source.shownAs,
      files: new Map(),
      heldBack: [],
      setup: source.setup && !isPart ? { ...source.setup, source: index } : undefined,
    };
    const inTree = (path: string): string => (isPart ? `${source.folderName}/${path}` : path);
    for (const file of source.files) {
      const path = inTree(file.path);
      tree.files.set(path, { ...file, path, source: index });
    }
    const heldBack = (source.heldBack ?? []).map((held) => ({ ...held, path: inTree(held.path) }));
    trees.set(key, { ...tree, heldBack: [...tree.heldBack, ...heldBack] });
  }
  return [...trees.values()];
}

/** One source alone, as it is. */
export function buildTree({ folderName, shownAs, files, heldBack = [] }: Source, source = 0): Tree {
  return {
    name: folderName,
    shownAs,
    heldBack,
    files: new Map(files.map((file) => [file.path, { ...file, source }])),
  };
}

function refersTo(source: Source, { folderName }: Source): boolean {
  const spellings = [`.claude/${folderName}/`, `_ROOT}/${folderName}/`, `../${folderName}/`];
  return source.files.some(
    (file) => isMarkdown(file.path) && spellings.some((spelling) => asBuffer(file.bytes).includes(spelling)),
  );
}

/** `folder` is '' for the tree itself. */
export function subtree(tree: Tree, folder: string): Tree {
  if (folder === '') return tree;
  const files = new Map<string, TreeFile>();
  for (const file of filesByFolder(tree).get(folder) ?? []) {
    const inner = file.path.slice(folder.length + 1);
    files.set(inner, { ...file, path: inner });
  }
  const heldBack = tree.heldBack
    .filter(({ path }) => isWithin(path, folder))
    .map((held) => ({ ...held, path: held.path.slice(folder.length + 1) }));
  const within = { tree: tree.within?.tree ?? tree, folder: posix.join(tree.within?.folder ?? '', folder) };
  return { name: posix.basename(folder), shownAs: posix.join(tree.shownAs, folder), files, heldBack, within };
}

const listings = new WeakMap<Tree['files'], Map<string, TreeFile[]>>();

/** All that each folder holds, at any depth. A marketplace asks once for each of its plugins. */
function filesByFolder({ files }: Tree): Map<string, TreeFile[]> {
  const known = listings.get(files);
  if (known) return known;
  const byFolder = new Map<string, TreeFile[]>();
  for (const file of files.values()) {
    for (const folder of foldersAbove(file.path)) addToGroup(byFolder, folder, file);
  }
  listings.set(files, byFolder);
  return byFolder;
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`);
}

/** Whether `path` is that file or folder, or lies in it. */
export function isAt(path: string, place: string): boolean {
  return path === place || isWithin(path, place);
}

/** '' for a file at the top. */
export function parentFolder(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The folders that hold a path, outermost first, starting with ''. */
export function foldersAbove(path: string): string[] {
  const folders = [''];
  for (let at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) folders.push(path.slice(0, at));
  return folders;
}

export function topFolder(path: string): string {
  return path.split('/', 1)[0] ?? '';
}
