// Which of a file's paths lead somewhere in the source.

import { COMPONENT_FOLDERS, SOURCE_FOLDER } from '../../source/model.js';
import { enclosingSkill, inPortedSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, parentFolder, type TreeFile, topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { memoiseWeakly } from '../memoise.js';
import { isNameInSource, isPartOfComponent, joinPath } from '../paths/resolve.js';
import { isChanged, isCounterExample, isWritten } from '../paths/usage.js';
import { findWrittenPaths, type WrittenPath } from './written-paths.js';

/** A path that leads to a file or folder of the source. */
export interface LivePath extends WrittenPath {
  /** From the plugin's folder. */
  to: string;
  /** Undefined for a folder. */
  file?: TreeFile;
}

const HOME_OR_PROJECT = /^~|HOME|USERPROFILE|CLAUDE_PROJECT_DIR/;
const IN_SOURCE_FOLDER = /^(?:\.?\/)?\.claude\/(?<rest>.+)/;
const NAMES_SKILL_FOLDER = /(?:skill|base)[_-]?(?:dir|root|path)/i;
/** As `.github/x`, which is the project's. */
const IN_HIDDEN_FOLDER = /^(?:\.\/)?\.\w/;
const NAMES_SOMETHING = /[^./]/;

/** Targets that share an analysis share the result. */
export const livePaths = memoiseWeakly(findLivePaths);

/** The files that a model reads, as diagnostics print them: skills, commands and agents, and what those lead to. */
export function reachedFiles(docs: readonly MarkdownFile[]): Set<string> {
  const byName = new Map(docs.map((doc) => [doc.file.shownAs, doc]));
  // A skill that is a whole repository has a changelog and much else that is no prompt.
  const prompts = docs.filter(({ plugin, file, component }) => component ?? enclosingSkill(plugin, file.path)?.folder);
  const reached = new Set(prompts.map(({ file }) => file.shownAs));
  for (const name of reached) {
    const doc = byName.get(name);
    for (const { file } of doc ? livePaths(doc) : []) if (file) reached.add(file.shownAs);
  }
  return reached;
}

function findLivePaths(doc: MarkdownFile): LivePath[] {
  const { plugin, file: own } = doc;
  const places = { own: parentFolder(own.path), skill: enclosingSkill(plugin, own.path)?.folder };
  return findWrittenPaths(doc.body, doc.context, (name) => isNameInSource(plugin, name)).flatMap((written) => {
    const { sure, guessed } = possibleTargets(written, places, plugin);
    const exists = (to: string): boolean =>
      sourceFile(plugin, to) !== undefined || (plugin.folders.has(to) && mayMeanFolder(written));
    const to = sure.find(exists) ?? guessed.find((each) => exists(each) && isOfComponent(plugin, each));
    if (to === undefined || to === own.path || isCounterExample(doc, written.start)) return [];
    // What the reader is told to make is a file of the project, whatever the plugin has.
    const isMade = !sure.includes(to) && isWritten(doc, written.start) && !isChanged(doc, written.start);
    return isMade ? [] : { ...written, to, file: sourceFile(plugin, to) };
  });
}

/** A file of the plugin, or of the repository around it. */
function sourceFile(plugin: SourcePlugin, path: string): TreeFile | undefined {
  const { tree = plugin, folder = '' } = plugin.within ?? {};
  return plugin.files.get(path) ?? (path.startsWith('../') ? tree.files.get(joinPath(folder, path)) : undefined);
}

/**
 * Where a path may lead, from the plugin's folder. Claude Code starts a bare path at the user's project, so one from
 * the plugin's folder is only a guess. That counts where it names a skill, command or agent.
 */
function possibleTargets(
  { variable, path, isLink }: WrittenPath,
  { own, skill }: { own: string; skill?: string },
  plugin: SourcePlugin,
): { sure: string[]; guessed: string[] } {
  const from = (folder: string | undefined, rest = path): string[] =>
    folder === undefined ? [] : [joinPath(folder, rest)];
  const inClaude = !variable || HOME_OR_PROJECT.test(variable) ? IN_SOURCE_FOLDER.exec(path)?.groups?.rest : undefined;
  if (variable?.includes('CLAUDE_PLUGIN_ROOT')) return { sure: from('', path.slice(1)), guessed: [] };
  if (inClaude) return { sure: [], guessed: installedFrom(plugin, inClaude) };
  if (variable) return { sure: NAMES_SKILL_FOLDER.test(variable) ? from(skill, path.slice(1)) : [], guessed: [] };
  if (path.startsWith('/')) return { sure: [], guessed: [] };
  if (isLink) return { sure: from(own), guessed: [] };
  if (IN_HIDDEN_FOLDER.test(path)) return { sure: [], guessed: [] };
  const sure = [...from(own), ...from(skill)];
  if (!path.includes('/') || path.startsWith('.') || path.endsWith('/')) return { sure, guessed: [] };
  if (plugin.name === SOURCE_FOLDER) return { sure, guessed: from('skills') };
  const root = `${plugin.within?.folder}/`;
  const inPlugin = path.startsWith(root) ? inPortedSkill(plugin, path.slice(root.length)) : joinPath('', path);
  // A file from outside the plugin may be another plugin's.
  const above = own.startsWith('../') ? foldersAbove(`${own}/`).slice(1).reverse() : [];
  return { sure, guessed: [...above.flatMap((folder) => from(folder)), ...from('skills'), inPlugin] };
}

/** A source that is one skill lies under `.claude/skills`, so a `.claude/tests` is not its `tests`. */
function installedFrom({ skillFolders }: SourcePlugin, path: string): string[] {
  return skillFolders.has('') && !COMPONENT_FOLDERS.includes(topFolder(path)) ? [] : [joinPath('', path)];
}

/** `and/or` may be a folder by chance, and `../..` is one anywhere. */
function mayMeanFolder({ variable, path, isLink }: WrittenPath): boolean {
  return NAMES_SOMETHING.test(path) && (isLink === true || variable !== undefined || path.startsWith('../'));
}

function isOfComponent(plugin: SourcePlugin, path: string): boolean {
  if (!path.startsWith('../')) return isPartOfComponent(plugin, path);
  const { tree = plugin, folder: root = '' } = plugin.within ?? {};
  return foldersAbove(joinPath(root, path)).some((folder) => tree.files.has(`${folder}/SKILL.md`));
}
