import { COMPONENT_FOLDERS, hasScriptExtension } from '../../source/model.js';
import { hasPath } from '../../source/plugins.js';
import { foldersAbove, topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { type PathReference, pathReference, SEGMENT } from './reference.js';
import { isPartOfComponent } from './resolve.js';
import { isInSample, isWritten, mayBeInProject } from './usage.js';

/** Starts at the slash, which is much rarer than a word. */
const BEFORE_PLACEHOLDER = /\/(?=[{<$])(?<=(?<![\w./~}$>-])(?<folder>(?:[\w-]{1,100}\/){1,10}))/g;
/** `{plugin_root}/a`, `<plugin-dir>/a` or `$PLUGIN_ROOT/a`. It starts at the word, which is rarer than a bracket. */
const AFTER_ROOT = new RegExp(
  String.raw`plugin(?<=(?<opening>\$\{?|(?<!\$)[{<](?:claude_)?)plugin)[_ -]?(?:dir|root|path)(?=[}>"]{0,2}/(?<written>${SEGMENT}(?:/${SEGMENT}){0,40})(?<!\.))`,
  'gi',
);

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

/** What follows the author's own name for a plugin's folder. In a tool for making plugins, that is the user's plugin. */
export function findAfterRootPlaceholder(doc: MarkdownFile): PathReference[] {
  const { body, plugin, file } = doc;
  if (!plugin.pluginName || !isPartOfComponent(plugin, file.path)) return [];
  return [...body.matchAll(AFTER_ROOT)].flatMap(({ 0: name, index, groups: { opening = '', written = '' } = {} }) => {
    const start = index - opening.length;
    // A script may be built on first use.
    const candidates = hasScriptExtension(written) ? [...foldersAbove(written), written] : [written];
    const path = candidates.findLast((each) => hasPath(plugin, each));
    if (!path || path.startsWith('.') || COMPONENT_FOLDERS.includes(topFolder(path))) return [];
    if (body.includes(`${name}=`) || isWritten(doc, start) || isInSample(doc, start)) return [];
    return pathReference(doc, { start, end: index + name.length }, 'bare', { path });
  });
}
