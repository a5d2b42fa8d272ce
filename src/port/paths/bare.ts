// A path that leads nowhere from its own file may start from the folder of all skills, the plugin's or the repository's.

import { posix } from 'node:path';
import { SOURCE_FOLDER } from '../../source/model.js';
import { inPortedSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { fileAt, isOutside, isPartOfComponent, joinPath, type PathTarget, resolvePath } from './resolve.js';
import { mayBeInProject } from './usage.js';

interface BareTarget {
  destination: PathTarget;
  /** False where the path may as well mean a file of the user's project. */
  isSure: boolean;
}

export function resolveBare(
  doc: MarkdownFile,
  written: string,
  siblings: readonly SourcePlugin[],
): BareTarget | undefined {
  const { plugin } = doc;
  const path = written.includes('./') ? posix.normalize(written) : written;
  for (const start of startFolders(doc, path)) {
    const destination = portedFile(plugin, joinPath(start, path), siblings);
    if (!destination) continue;
    const isInComponent = isPartOfComponent(destination.sibling ?? plugin, destination.path);
    if (destination.path.startsWith('.') && !isInComponent) continue;
    const isSure = start !== '' || !mayBeInProject(path) || (isInComponent && !plugin.skillFolders.has(''));
    return { destination, isSure };
  }
  return undefined;
}

/** The folders that a path may start from, the likeliest first. */
function startFolders({ plugin, file }: MarkdownFile, path: string): string[] {
  const top = topFolder(path);
  if (top === path || top === '' || top.startsWith('.')) return [];
  const { tree, folder = '' } = plugin.within ?? {};
  const isClaudeFolder = plugin.name === SOURCE_FOLDER;
  return [
    // A file that is borrowed from another plugin speaks of that plugin's files.
    ...(isOutside(file.path) ? foldersAbove(file.path).slice(1).reverse() : []),
    plugin.folders.has(top) && !(isClaudeFolder && mayBeInProject(path)) && '',
    plugin.skillFolders.has(`skills/${top}`) && 'skills',
    top === 'skills' && folderAboveSkills(plugin, path),
    !isClaudeFolder && tree?.files.has(path) && posix.relative(`/${folder}`, '/'),
  ].filter((start) => typeof start === 'string');
}

/** `.agents` for `skills/kiln/x.md`, where that skill is `.agents/skills/kiln`. */
function folderAboveSkills({ skillFolders }: SourcePlugin, path: string): string | undefined {
  const end = `/${path.split('/', 2).join('/')}`;
  return [...skillFolders.keys()].find((folder) => folder.endsWith(end))?.slice(0, -end.length);
}

/** A file of the plugin or of a sibling. In a hidden copy of a skill, it is the file of the copy that is ported. */
function portedFile(plugin: SourcePlugin, path: string, siblings: readonly SourcePlugin[]): PathTarget | undefined {
  const found = resolvePath(plugin, path, siblings);
  if (!found || found.borrowed || !fileAt(plugin, found)) return undefined;
  return found.path.startsWith('.') ? { ...found, path: inPortedSkill(found.sibling ?? plugin, found.path) } : found;
}
