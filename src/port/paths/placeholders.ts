import { COMPONENT_FOLDERS } from '../../source/model.js';
import { topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { type PathReference, pathReference } from './reference.js';
import { isPartOfComponent } from './resolve.js';
import { isWritten, mayBeInProject } from './usage.js';

/** Starts at the slash, which is much rarer than a word. */
const BEFORE_PLACEHOLDER = /\/(?=[{<$])(?<=(?<![\w./~}$>-])(?<folder>(?:[\w-]{1,100}\/){1,10}))/g;

/** The plugin's folders that a prompt names only with a blank to fill in, as in `types/{kind}/schema.json`. */
export function findPlaceholderFolders(doc: MarkdownFile): PathReference[] {
  const { body, plugin, file } = doc;
  if (!plugin.manifest || !isPartOfComponent(plugin, file.path)) return [];
  return [...body.matchAll(BEFORE_PLACEHOLDER)].flatMap(({ index: end, groups }) => {
    const path = groups?.folder?.slice(0, -1) ?? '';
    const start = end - path.length;
    const isOwn = plugin.folders.has(path) && !COMPONENT_FOLDERS.includes(topFolder(path)) && !mayBeInProject(path);
    return isOwn && !isWritten(doc, start) ? pathReference(doc, { start, end }, 'bare', { path }) : [];
  });
}
