// Paths that say what they start from: a variable, or `.claude`.

import { isIncluded } from '../../markdown/includes.js';
import { COMPONENT_FOLDERS, SOURCE_FOLDER } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { isScript } from '../files/scripts.js';
import { BACKSLASH, baseFolder, type FoundPaths, pathReference, SEGMENT, withForwardSlashes } from './reference.js';
import { fileAt, isPartOfComponent, joinPath, type PathTarget, resolvePath } from './resolve.js';
import { isAfterCd, isCounterExample, isInSample, mayBeInProject } from './usage.js';

const inShell = (name: string): string => String.raw`\$\{${name}(?::?-(?:[^{}\n]|\{\w+\}){0,200})?\}|\$${name}\b`;
const onWindows = (name: string): string => String.raw`\$[Ee]nv:${name}\b|\$\{[Ee]nv:${name}\}|%${name}%`;
const variable = (name: string): string => `${inShell(name)}|${onWindows(name)}`;
const SEPARATOR = `(?:/|${BACKSLASH})`;
const PROJECT = variable('CLAUDE_PROJECT_DIR');
const HOME = String.raw`~|\$HOME|\$\{HOME\}|${onWindows('USERPROFILE')}`;
const WORKING_FOLDER = String.raw`(?<![\w./\\~}>$*-])(?:\.${SEPARATOR})?`;
const CLAUDE_FOLDER = String.raw`(?:(?:${HOME}|${PROJECT})${SEPARATOR}|${WORKING_FOLDER})\.claude(?=${SEPARATOR})`;
/** As in `"$ROOT"/scripts`. */
const CLOSING_QUOTE = '(?:"(?=/))?';
const ANCHORS = [
  `(?<plugin>${variable('CLAUDE_PLUGIN_ROOT')})${CLOSING_QUOTE}`,
  `(?<skill>${variable('CLAUDE_SKILL_DIR')})${CLOSING_QUOTE}`,
  `(?<home>${CLAUDE_FOLDER})`,
  PROJECT,
];
const ANCHORED = new RegExp(`(?:${ANCHORS.join('|')})(?<written>(?:${SEPARATOR}${SEGMENT}){0,40})`, 'g');

const FULL_STOP = /(?<![./\\])\.+$/;
const ELLIPSIS = /[/\\]\.\.\.$/;
const LAST_SEGMENT = /[/\\]+[^/\\]*$/;
/** The `\n` of a string, and not a folder. */
const STRING_ESCAPE = /^\\[nrt][^.\\]*$/;
/** A `.claude/hooks/…` that is not a file of the source is the user's own. */
const CLAUDES_OWN = new Set([...COMPONENT_FOLDERS, 'hooks', 'plugins', 'projects', 'plans', 'rules', 'tasks', 'todos']);

interface ResolvedPrefix {
  destination: PathTarget;
  /** How much of the written path it accounts for. */
  length: number;
}

export function findAnchored(doc: MarkdownFile, siblings: readonly SourcePlugin[], paths: FoundPaths): void {
  const { body, plugin, isForClaude } = doc;
  // Claude Code fills it in for a plugin's agent, and not for the port of one.
  const isProjectKept = isForClaude && !(doc.component?.kind === 'agent' && plugin.manifest);
  for (const match of body.matchAll(ANCHORED)) {
    const { 0: whole, index: start } = match;
    const { plugin: pluginRoot, skill, home, written = '' } = match.groups ?? {};
    const anchorEnd = start + whole.length - written.length;
    const rest = written.replace(ELLIPSIS, '').replace(FULL_STOP, '');
    // The text speaks of the variable, and not of a folder.
    if (rest === '' && isCounterExample(doc, start)) continue;
    const anchor = pluginRoot ? 'plugin' : skill ? 'skill' : 'home';
    const known =
      pluginRoot || skill
        ? inFolder(plugin, skill ? baseFolder(doc) : '', rest, siblings)
        : home && inHome(plugin, rest, siblings);
    if (known)
      paths.found.push(pathReference(doc, { start, end: anchorEnd + known.length }, anchor, known.destination));
    else if (anchor === 'home' && whole.includes('CLAUDE_PROJECT_DIR') && !isProjectKept) {
      const end = home ? start + home.replace(LAST_SEGMENT, '').length : anchorEnd;
      paths.project.push({ start, end, isAfterCd: isAfterCd(doc, start) });
    }
    const isWholeFile = isIncluded(body, start) && /\.md$/i.test(rest) && !(known && fileAt(plugin, known.destination));
    if (!isWholeFile && (known || anchor === 'home')) continue;
    const mayBeSample = anchor === 'plugin' && !known && doc.context.fenceAt(start) !== undefined;
    if (isInSample(doc, start)) paths.showsOtherPlugin ||= mayBeSample;
    else if (!isCounterExample(doc, start))
      paths.missing.push({ start, text: body.slice(start, anchorEnd) + rest, mayBeSample });
  }
}

/** The longest start of `rest` that exists under `folder`. Undefined if not even its first segment does. */
function inFolder(
  plugin: SourcePlugin,
  folder: string,
  rest: string,
  siblings: readonly SourcePlugin[],
): ResolvedPrefix | undefined {
  for (let start = rest; start !== ''; start = start.replace(LAST_SEGMENT, '')) {
    const destination = resolvePath(plugin, joinPath(folder, withForwardSlashes(start).slice(1)), siblings);
    // A script from elsewhere would not find the files beside it.
    if (destination?.borrowed && isScript(destination.borrowed)) return undefined;
    if (destination) return { destination, length: start.length };
  }
  return rest === '' || STRING_ESCAPE.test(rest) ? { destination: { path: folder }, length: 0 } : undefined;
}

/** `~/.claude/…` leads into the source when it names one of its folders, or the source itself and a file in it. */
function inHome(plugin: SourcePlugin, rest: string, siblings: readonly SourcePlugin[]): ResolvedPrefix | undefined {
  // A plugin may keep its skills in a `.claude` folder of its own.
  const own = inFolder(plugin, SOURCE_FOLDER, rest, siblings);
  if (own && own.length > 0 && !plugin.skillFolders.has('') && isPartOfComponent(plugin, own.destination.path))
    return own;
  const direct = inFolder(plugin, '', rest, siblings);
  if (direct && direct.length > 0) {
    const { path, sibling = plugin } = direct.destination;
    const top = topFolder(path);
    const isExact = sibling.files.has(path) || enclosingSkill(sibling, path)?.folder;
    // A plugin does not lie in `.claude`, so a `.claude/docs` or `.claude/scripts` is the user's.
    const isUsers = CLAUDES_OWN.has(top) || (plugin.manifest && mayBeInProject(top));
    if (top !== '' && sibling.folders.has(top) && (isExact || !isUsers)) return direct;
  }
  const written = withForwardSlashes(rest);
  for (const name of [plugin.pluginName, plugin.name]) {
    const at = name ? written.indexOf(`/${name}/`) : -1;
    const path = written.slice(at + (name?.length ?? 0) + 2);
    if (at >= 0 && plugin.files.has(path)) return { destination: { path }, length: rest.length };
  }
  return undefined;
}
