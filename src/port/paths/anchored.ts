// Paths that say what they start from: a variable, or `.claude`.

import type { Range } from '../../core/edits.js';
import { isIncluded } from '../../markdown/includes.js';
import { COMPONENT_FOLDERS, SOURCE_FOLDER } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { isScript } from '../files/scripts.js';
import { BACKSLASH, baseFolder, type FoundPaths, pathReference, SEGMENT, withForwardSlashes } from './reference.js';
import { fileAt, isPartOfComponent, joinPath, type PathTarget, resolvePath } from './resolve.js';
import { isAboutVariable, isAfterCd, isCounterExample, isInSample, mayBeInProject } from './usage.js';

const inShell = (name: string): string => String.raw`\$\{${name}(?::?-(?:[^{}\n]|\{\w+\}){0,200})?\}|\$${name}\b`;
const onWindows = (name: string): string => String.raw`\$[Ee]nv:${name}\b|\$\{[Ee]nv:${name}\}|%${name}%`;
const variable = (name: string): string => `${inShell(name)}|${onWindows(name)}`;
const SEPARATOR = `(?:/|${BACKSLASH})`;
const PROJECT = variable('CLAUDE_PROJECT_DIR');
const HOME = String.raw`~|\$HOME|\$\{HOME\}|${onWindows('USERPROFILE')}`;
const WORKING_FOLDER = String.raw`(?<![\w./\\~}>$*-])(?:\.${SEPARATOR})?`;
const CLAUDE_FOLDER = String.raw`(?:(?:${HOME}|(?<projectOfHome>${PROJECT}))${SEPARATOR}|${WORKING_FOLDER})\.claude(?=${SEPARATOR})`;
/** As in `"$ROOT"/scripts`. */
const CLOSING_QUOTE = '(?:"(?=/))?';
const ANCHORS = [
  `(?<plugin>${variable('CLAUDE_PLUGIN_ROOT')})${CLOSING_QUOTE}`,
  `(?<skill>${variable('CLAUDE_SKILL_DIR')})${CLOSING_QUOTE}`,
  `(?<home>${CLAUDE_FOLDER})`,
  `(?<project>${PROJECT})`,
];
const ANCHORED = new RegExp(`(?:${ANCHORS.join('|')})(?<written>(?:${SEPARATOR}${SEGMENT}){0,40})`, 'g');

const FULL_STOP = /(?<![./\\])\.+$/;
const ELLIPSIS = /[/\\]\.\.\.$/;
const LAST_SEGMENT = /[/\\]+[^/\\]*$/;
/** The `\n` of a string, and not a folder. */
const STRING_ESCAPE = /^\\[nrt][^.\\]*$/;
const STARTS_AT_HOME = new RegExp(`^(?:${HOME})`);
/** The rest of a path that stands for any file in a folder, as in `/{name}.md` or `/step-*.md`. */
const HAS_BLANK = /^[/\\][\w./\\-]*(?:[{<$[]|(?<!\.\w+)\*)/;
const BLANK_REACH = 100;
/** A `.claude/hooks/…` that is not a file of the source is the user's own. */
const CLAUDES_OWN = new Set([...COMPONENT_FOLDERS, 'hooks', 'plugins', 'projects', 'plans', 'rules', 'tasks', 'todos']);

/** A match of `ANCHORED`. The range is that of its anchor. */
interface AnchoredPath extends Range {
  /** Undefined for a path into the user's project. */
  anchor?: 'plugin' | 'skill' | 'home';
  /** What follows the anchor, without the sentence's punctuation. */
  rest: string;
  /** `CLAUDE_PROJECT_DIR` as it is spelt, if the path starts with that. */
  projectVariable?: string;
}

interface ResolvedPrefix {
  destination: PathTarget;
  /** How much of the written path it accounts for. */
  length: number;
}

export function findAnchored(doc: MarkdownFile, siblings: readonly SourcePlugin[], paths: FoundPaths): void {
  for (const match of doc.body.matchAll(ANCHORED)) {
    const path = parseAnchored(match);
    const { start, end, anchor, rest, projectVariable } = path;
    if (rest === '' && isAboutVariable(doc, path)) continue;
    const known = resolveAnchored(doc, path, siblings);
    if (anchor && known) {
      paths.found.push(pathReference(doc, { start, end: end + known.length }, anchor, known.destination));
    } else if (projectVariable && !keepsProjectVariable(doc)) {
      paths.project.push({ start, end: start + projectVariable.length, isAfterCd: isAfterCd(doc, start) });
    }
    if (isMissing(doc, path, known)) addMissing(doc, path, known, paths);
  }
}

function parseAnchored({ 0: whole, index: start, groups = {} }: RegExpExecArray): AnchoredPath {
  const { written = '', project, projectOfHome } = groups;
  return {
    start,
    end: start + whole.length - written.length,
    anchor: (['plugin', 'skill', 'home'] as const).find((name) => groups[name]),
    rest: written.replace(ELLIPSIS, '').replace(FULL_STOP, ''),
    projectVariable: project ?? projectOfHome,
  };
}

function resolveAnchored(
  doc: MarkdownFile,
  path: AnchoredPath,
  siblings: readonly SourcePlugin[],
): ResolvedPrefix | undefined {
  const { plugin } = doc;
  const { anchor, rest } = path;
  const from = (folder: string): ResolvedPrefix | undefined => inFolder(plugin, folder, rest, siblings);
  if (anchor === 'plugin') return from('');
  if (anchor === 'skill') return from(baseFolder(doc));
  if (anchor !== 'home') return undefined;
  // A plugin may keep its skills in a `.claude` folder of its own.
  const own = from(SOURCE_FOLDER);
  if (own?.length && !plugin.skillFolders.has('') && isPartOfComponent(plugin, own.destination.path)) return own;
  const direct = from('');
  return direct?.length && isInstalled(doc, path, direct) ? direct : underName(plugin, rest);
}

/** Claude Code fills it in for a plugin's agent, and not for the port of one. */
function keepsProjectVariable({ isForClaude, component, plugin }: MarkdownFile): boolean {
  return isForClaude && !(component?.kind === 'agent' && plugin.manifest);
}

/** An include needs its whole file. Any other path into `.claude` or the project may be the user's. */
function isMissing(
  { body, plugin }: MarkdownFile,
  { start, anchor, rest }: AnchoredPath,
  known?: ResolvedPrefix,
): boolean {
  if (isIncluded(body, start) && /\.md$/i.test(rest)) return !known || !fileAt(plugin, known.destination);
  return !known && (anchor === 'plugin' || anchor === 'skill');
}

function addMissing(doc: MarkdownFile, path: AnchoredPath, known: ResolvedPrefix | undefined, paths: FoundPaths): void {
  const { start, end, anchor, rest } = path;
  const mayBeSample = anchor === 'plugin' && !known && doc.context.fenceAt(start) !== undefined;
  if (isInSample(doc, start)) paths.showsOtherPlugin ||= mayBeSample;
  else if (!isCounterExample(doc, start))
    paths.missing.push({ start, text: doc.body.slice(start, end) + rest, mayBeSample });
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

/** Whether `~/.claude/templates/…` means the source's folder `templates`, and not one of the user's. */
function isInstalled(doc: MarkdownFile, written: AnchoredPath, { destination, length }: ResolvedPrefix): boolean {
  const { path, sibling = doc.plugin } = destination;
  const top = topFolder(path);
  if (top === '' || !sibling.folders.has(top)) return false;
  if (sibling.componentFiles.has(path) || enclosingSkill(sibling, path)?.folder) return true;
  const { manifest } = doc.plugin;
  // A plugin does not lie in `.claude`, so a `.claude/docs` or `.claude/scripts` is the user's.
  if (manifest && (CLAUDES_OWN.has(top) || mayBeInProject(top))) return false;
  if (sibling.files.has(path)) return true;
  if (CLAUDES_OWN.has(top)) return false;
  if (HAS_BLANK.test(doc.body.slice(written.end + length, written.end + length + BLANK_REACH))) return true;
  // What the source lacks is made later. If that is in the home folder, it must not move into a repository.
  const isMadeInHome = length < written.rest.length && STARTS_AT_HOME.test(doc.body.slice(written.start, written.end));
  return !manifest && !isMadeInHome;
}

/** `~/.claude/plugins/kiln/a.md`, where the source is called `kiln` and has a file `a.md`. */
function underName(plugin: SourcePlugin, rest: string): ResolvedPrefix | undefined {
  const written = withForwardSlashes(rest);
  for (const name of [plugin.pluginName, plugin.name]) {
    const folder = `/${name}/`;
    if (!name || !written.includes(folder)) continue;
    const path = written.slice(written.indexOf(folder) + folder.length);
    if (plugin.files.has(path)) return { destination: { path }, length: rest.length };
  }
  return undefined;
}
