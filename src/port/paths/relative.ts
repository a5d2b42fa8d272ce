// Links, and paths that do not say what they start from.

import { posix } from 'node:path';
import type { Range } from '../../core/edits.js';
import { LETTER } from '../../core/letters.js';
import { avoidsRanges } from '../../core/search.js';
import { INCLUDE_MARK, isIncluded } from '../../markdown/includes.js';
import { findLinks, type Link } from '../../markdown/links.js';
import { COMPONENT_FOLDERS } from '../../source/model.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { parentFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { isScript } from '../files/scripts.js';
import { resolveBare } from './bare.js';
import {
  BACKSLASH,
  baseFolder,
  type FoundPaths,
  type PathReference,
  pathReference,
  SEGMENT,
  withForwardSlashes,
} from './reference.js';
import {
  fileAt,
  isNameInSource,
  isOutside,
  isPartOfComponent,
  joinPath,
  matchCase,
  type PathTarget,
  resolvePath,
} from './resolve.js';
import {
  isAfterCd,
  isChanged,
  isCounterExample,
  isInLineComment,
  isInShell,
  isRun,
  isWritten,
  mayBeInProject,
} from './usage.js';

const NOT_IN_PATH = String.raw`(?<![${LETTER}\w.+/~:}$-])`;
/** For words in a pattern whose other parts heed case. */
const inAnyCase = (words: string): string => words.replace(/\w/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
/** `{SKILL_DIR}/`, `$SKILL_ROOT/`, `<skill-dir>/` or `{baseDir}/`, which the reader or the author's own code fills in. */
const folderVariable = (what: string): string =>
  String.raw`(?:\$\{?|[{<])(?:${inAnyCase(what)})[_-]?(?:${inAnyCase('dir|root|path')})[}>]?/`;
const FOLDERS = `(?:${SEGMENT}/){1,40}`;
const WINDOWS_FOLDERS = `(?:${SEGMENT}${BACKSLASH}){1,40}`;
/** A bare `plan.md` is more often the user's file than the one next door, so it needs a slash or an `@`. */
const STARTS = [
  String.raw`(?<skill>${folderVariable('skill|base')})(?=\.\./)${FOLDERS}`,
  `(?<plugin>${folderVariable('plugin|claude_plugin')})${FOLDERS}`,
  `${NOT_IN_PATH}(?:${FOLDERS}|${WINDOWS_FOLDERS}|(?<=${INCLUDE_MARK.source}))`,
];
/** A name without the sentence's full stop, or nothing after `../folder/`. */
const END = String.raw`${SEGMENT}(?<!\.)|(?<=\.\./${SEGMENT}/)`;
const RELATIVE = new RegExp(`(?:${STARTS.join('|')})(?:${END})`, 'g');
/** Only a line with an include, a file in a folder or a `..` is searched for paths. */
const PATH_SIGN = /@|[/\\][\w-]+\.\w|\.\.[/\\]/g;
const MARKDOWN_ABOVE = /^\.\.\/.*\.md$/i;
/** GitHub resolves these against the repository's address. */
const ON_GITHUB = /\.\.\/(?:pulls?|issues|discussions|releases|actions|wiki)(?:\/|$)/;
/** What these hold is copied into a project, where it runs the project's own scripts. */
const TEMPLATE_FOLDER = /(?:^|\/)(?:templates?|assets|examples?)\//;

interface PathSearch {
  doc: MarkdownFile;
  siblings: readonly SourcePlugin[];
  paths: FoundPaths;
}

export function findRelative(doc: MarkdownFile, siblings: readonly SourcePlugin[], paths: FoundPaths): void {
  const { body, context } = doc;
  const search = { doc, siblings, paths };
  const anchored = [...paths.found, ...paths.project];
  const links = findLinks(body, context).filter(avoidsRanges(anchored));
  for (const link of links) readLink(search, link);

  const isFree = avoidsRanges([...anchored, ...links]);
  for (const line of linesWithPathSign(doc)) {
    const text = body.slice(line.start, line.end);
    // `matchAll` would copy the pattern for each line.
    for (let match = RELATIVE.exec(text); match; match = RELATIVE.exec(text)) {
      const start = line.start + match.index;
      const range = { start, end: start + match[0].length - Number(match[0].endsWith('/')) };
      if (isFree(range)) readMatch(search, range, match.groups ?? {});
    }
  }
}

function linesWithPathSign({ body, context }: MarkdownFile): Range[] {
  const lines: Range[] = [];
  while (PATH_SIGN.test(body)) {
    const line = context.lineAt(PATH_SIGN.lastIndex - 1);
    lines.push(line);
    PATH_SIGN.lastIndex = line.end;
  }
  return lines;
}

function readMatch(search: PathSearch, range: Range, { skill, plugin }: Record<string, string | undefined>): void {
  const { doc } = search;
  const start = range.start + (skill ?? plugin ?? '').length;
  const written = withForwardSlashes(doc.body.slice(start, range.end));
  if (skill) readFromSkill(search, { start, end: range.end }, written);
  else if (plugin) readFromPlugin(search, range, written);
  else if (written.includes('..') || isNameInSource(doc.plugin, posix.basename(written)))
    readPath(search, range, written);
}

/** What a path leads to from a folder of the plugin. */
function resolve({ doc, siblings }: PathSearch, folder: string, written: string): PathTarget | undefined {
  return resolvePath(doc.plugin, joinPath(folder, written), siblings);
}

/** In a skill, a path starts from the skill's folder as often as from its own file. */
function resolveFromSkill(search: PathSearch, written: string): PathTarget | undefined {
  const { doc } = search;
  return isPartOfComponent(doc.plugin, doc.file.path) ? resolve(search, baseFolder(doc), written) : undefined;
}

function readLink(search: PathSearch, link: Link): void {
  const { doc, paths } = search;
  const { plugin, file, context } = doc;
  const { start, end } = link;
  // GitHub reads a first slash as the root of the repository.
  const path = link.path.startsWith('/')
    ? posix.relative(`/${plugin.within?.folder ?? ''}`, link.path)
    : joinPath(parentFolder(file.path), link.path);
  const destination = resolveLink(search, link, path) ?? resolveBrokenLink(search, link);
  if (destination) {
    paths.found.push({ ...pathReference(doc, { start, end }, 'relative', destination), isCommand: false, link });
  } else if (leavesSource(plugin, path) && !ON_GITHUB.test(path) && !context.fenceAt(start) && !context.spanAt(start)) {
    paths.missing.push({ start, text: link.path });
  }
}

/** `path` is the link's, from the plugin's folder. */
function resolveLink(search: PathSearch, link: Link, path: string): PathTarget | undefined {
  const { doc } = search;
  const destination = resolve(search, '', path) ?? resolve(search, '', matchCase(doc.plugin, path));
  if (!destination) return undefined;
  // `/docs` is more often a route than a folder, and so is a file that the source lacks.
  const isRoute = link.path.startsWith('/');
  if (isRoute && !isInSource(doc.plugin, destination)) return undefined;
  const isFolder = path !== '' && doc.plugin.folders.has(path) && !isRoute;
  return isFolder || isMeant(doc, destination, link.path) ? destination : undefined;
}

/** A link that starts from the skill's folder or the plugin's is broken for a browser, but a model follows it. */
function resolveBrokenLink(search: PathSearch, { path }: Link): PathTarget | undefined {
  const { doc, siblings } = search;
  const fromSkill = isOutside(path) ? resolve(search, baseFolder(doc), path) : undefined;
  if (fromSkill && fileAt(doc.plugin, fromSkill)) return fromSkill;
  const bare = resolveBare(doc, path, siblings);
  return bare?.isSure ? bare.destination : undefined;
}

function readPath(search: PathSearch, range: Range, written: string): void {
  const { doc, paths } = search;
  const beside = resolve(search, parentFolder(doc.file.path), written);
  const destination = beside ?? resolveFromSkill(search, written);
  if (destination && isMeant(doc, destination, written) && isInSource(doc.plugin, destination)) {
    addNearby(search, pathReference(doc, range, beside ? 'relative' : 'bare', destination), written);
  } else if (!MARKDOWN_ABOVE.test(written)) readBare(search, range, written);
  else if (isIncluded(doc.body, range.start)) paths.missing.push({ start: range.start, text: written });
}

/** A path from the skill's folder to one of the skill's own files holds in the port as it is. */
function addNearby({ doc, paths }: PathSearch, reference: PathReference, written: string): void {
  const { anchor, borrowed, start } = reference;
  if (borrowed && (isScript(borrowed) || isWritten(doc, start))) return;
  const isCommand = runsFromProject(doc, reference, written);
  if (anchor === 'relative' || isCommand || isOutside(written) || isPortedApart(doc, reference))
    paths.found.push({ ...reference, isCommand });
}

function readBare({ doc, siblings, paths }: PathSearch, range: Range, written: string): void {
  const bare = resolveBare(doc, written, siblings);
  if (!bare) return;
  const { destination, isSure } = bare;
  // A file's own path in a comment records where it came from. Any other path there may be an instruction.
  if (fileAt(doc.plugin, destination) === doc.file && isInLineComment(doc, range.start)) return;
  // What the reader is told to write is a file of the project, but no project has a folder named after the skill.
  const changesSkill = isSure && destination.path === `skills/${written}` && isChanged(doc, range.start);
  if (isWritten(doc, range.start) && !changesSkill) return;
  if (isSure) paths.found.push(pathReference(doc, range, 'bare', destination));
  else if (isPartOfComponent(doc.plugin, doc.file.path) && !isPartOfComponent(doc.plugin, destination.path))
    paths.unsure.push(pathReference(doc, range, 'bare', destination));
}

function readFromSkill(search: PathSearch, range: Range, written: string): void {
  const { doc, paths } = search;
  const destination = resolveFromSkill(search, written);
  if (destination && !destination.inProject && isMeant(doc, destination, written)) {
    paths.found.push(pathReference(doc, range, 'custom', destination));
  }
}

/** The author's own name for the plugin's folder still serves for all but skills, commands and agents, which move. */
function readFromPlugin(search: PathSearch, range: Range, written: string): void {
  const { doc, paths } = search;
  const destination = resolve(search, '', written);
  if (!destination || destination.borrowed || !fileAt(doc.plugin, destination)) return;
  if (isPartOfComponent(destination.sibling ?? doc.plugin, destination.path) || !mayBeInProject(written)) {
    paths.found.push(pathReference(doc, range, 'bare', destination));
  }
}

/** A file other than the one being read, or a folder that the path climbs to. `and/or` may be a folder by chance. */
function isMeant({ plugin, file }: MarkdownFile, destination: PathTarget, written: string): boolean {
  const { path, sibling, inProject } = destination;
  if (inProject || fileAt(plugin, destination)) return sibling !== undefined || path !== file.path;
  return isOutside(written) && path !== '' && !COMPONENT_FOLDERS.includes(path);
}

/** A command or an agent may lie in a skill's folder, and is ported apart from it. */
function isPortedApart({ plugin, component }: MarkdownFile, { path }: PathTarget): boolean {
  return [component, plugin.componentFiles.get(path)].some((each) => each && each.folder === undefined);
}

/** A skill's own script is run from the project, unless the command goes elsewhere first. */
function runsFromProject(doc: MarkdownFile, { start, path, isCommand }: PathReference, written: string): boolean {
  if (!isCommand || doc.isForClaude || TEMPLATE_FOLDER.test(doc.file.path)) return false;
  const file = doc.plugin.files.get(path);
  const isProgram =
    file !== undefined && isScript(file) && isPartOfComponent(doc.plugin, doc.file.path) && isRun(doc, start);
  const isArgument = isOutside(written) && isInShell(doc, start);
  return (isProgram || isArgument) && !isAfterCd(doc, start) && !isCounterExample(doc, start);
}

/** Unlike a link, a `../x` that the source does not hold may start from the working folder. */
function isInSource({ within }: SourcePlugin, { path, inProject }: PathTarget): boolean {
  return !inProject || within?.tree.files.has(joinPath(within.folder, path)) === true;
}

function leavesSource({ within }: SourcePlugin, path: string): boolean {
  return isOutside(joinPath(within?.folder ?? '', path));
}
