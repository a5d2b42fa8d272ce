// Links, and paths that do not say what they start from.

import { posix } from 'node:path';
import type { Range } from '../../core/edits.js';
import { LETTER } from '../../core/letters.js';
import { avoidsRanges } from '../../core/search.js';
import { INCLUDE_MARK, isIncluded } from '../../markdown/includes.js';
import { findLinks, type Link } from '../../markdown/links.js';
import { COMPONENT_FOLDERS, SOURCE_FOLDER } from '../../source/model.js';
import { inPortedSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, parentFolder, topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { isScript } from '../files/scripts.js';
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
import { isAfterCd, isChanged, isCounterExample, isInShell, isRun, isWritten, mayBeInProject } from './usage.js';

const NOT_IN_PATH = String.raw`(?<![${LETTER}\w.+/~:}$-])`;
/** For words in a pattern whose other parts heed case. */
const inAnyCase = (words: string): string => words.replace(/\w/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
/** `{SKILL_DIR}/`, `$SKILL_ROOT/`, `<skill-dir>/` or `{baseDir}/`, which the reader or the author's own code fills in. */
const ownName = (what: string): string =>
  String.raw`(?:\$\{?|[{<])(?:${inAnyCase(what)})[_-]?(?:${inAnyCase('dir|root|path')})[}>]?/`;
const SPELLINGS = [
  String.raw`(?<skill>${ownName('skill|base')})(?=\.\./)(?:${SEGMENT}/){1,40}`,
  `(?<plugin>${ownName('plugin|claude_plugin')})(?:${SEGMENT}/){1,40}`,
  `${NOT_IN_PATH}(?:(?:${SEGMENT}/){1,40}|(?:${SEGMENT}${BACKSLASH}){1,40}|(?<=${INCLUDE_MARK.source}))`,
];
/** A bare `plan.md` is more often the user's file than the one next door, so it needs a slash or an `@`. */
const RELATIVE = new RegExp(String.raw`(?:${SPELLINGS.join('|')})(?:${SEGMENT}(?<!\.)|(?<=\.\./${SEGMENT}/))`, 'g');
/** Only a line with an include, a file in a folder or a `..` is searched for paths. */
const PATH_SIGN = /@|[/\\][\w-]+\.\w|\.\.[/\\]/g;
const MARKDOWN_ABOVE = /^\.\.\/.*\.md$/i;
/** GitHub resolves these against the repository's address. */
const ON_GITHUB = /\.\.\/(?:pulls?|issues|discussions|releases|actions|wiki)(?:\/|$)/;
/** What these hold is copied into a project, where it runs the project's own scripts. */
const TEMPLATE_FOLDER = /(?:^|\/)(?:templates?|assets|examples?)\//;

interface PathSearch {
  doc: MarkdownFile;
  paths: FoundPaths;
  /** What a path leads to from a folder of the plugin. */
  find(folder: string, written: string): PathTarget | undefined;
}

export function findRelative(doc: MarkdownFile, siblings: readonly SourcePlugin[], paths: FoundPaths): void {
  const { body, plugin, context } = doc;
  const search: PathSearch = {
    doc,
    paths,
    find: (folder, written) => resolvePath(plugin, joinPath(folder, written), siblings),
  };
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

function readLink(search: PathSearch, link: Link): void {
  const { doc, paths, find } = search;
  const { plugin, file, context } = doc;
  const { start, end } = link;
  // GitHub reads a first slash as the root of the repository.
  const path = link.path.startsWith('/')
    ? posix.relative(`/${plugin.within?.folder ?? ''}`, link.path)
    : joinPath(parentFolder(file.path), link.path);
  const destination = find('', path) ?? find('', matchCase(plugin, path));
  // `/docs` is more often a route than a folder.
  const isFolder = path !== '' && plugin.folders.has(path) && !link.path.startsWith('/');
  if (destination && (isFolder || isMeant(doc, destination, link.path))) {
    paths.found.push({ ...pathReference(doc, { start, end }, 'relative', destination), isCommand: false, link });
    return;
  }
  const fromSkill = isOutside(link.path) ? find(baseFolder(doc), link.path) : undefined;
  const bare =
    fromSkill && fileAt(plugin, fromSkill)
      ? { destination: fromSkill, isSure: true }
      : bareDestination(search, link.path);
  if (bare?.isSure)
    paths.found.push({ ...pathReference(doc, { start, end }, 'relative', bare.destination), isCommand: false, link });
  else if (leavesSource(plugin, path) && !ON_GITHUB.test(path) && !context.fenceAt(start) && !context.spanAt(start)) {
    paths.missing.push({ start, text: link.path });
  }
}

function readPath(search: PathSearch, range: Range, written: string): void {
  const { doc, paths, find } = search;
  const beside = find(parentFolder(doc.file.path), written);
  // In a skill, a path starts from the skill's folder as often as from its own file.
  const destination =
    beside ?? (isPartOfComponent(doc.plugin, doc.file.path) ? find(baseFolder(doc), written) : undefined);
  if (destination && isMeant(doc, destination, written) && isSeen(doc.plugin, destination)) {
    const { borrowed } = destination;
    if (borrowed && (isScript(borrowed) || isWritten(doc, range.start))) return;
    const reference = pathReference(doc, range, beside ? 'relative' : 'bare', destination);
    const isCommand = runsAsWritten(doc, reference, written);
    if (beside || isCommand || isOutside(written) || isPartedFrom(doc, destination))
      paths.found.push({ ...reference, isCommand });
    return;
  }
  const bare = bareDestination(search, written);
  // What the reader is told to write is a file of the project, but no project has a folder named after the skill.
  const isSkills = bare?.destination.path === `skills/${written}` && isChanged(doc, range.start);
  if (bare?.isSure && (isSkills || !isWritten(doc, range.start)))
    paths.found.push(pathReference(doc, range, 'bare', bare.destination));
  else if (
    bare &&
    isPartOfComponent(doc.plugin, doc.file.path) &&
    !isPartOfComponent(doc.plugin, bare.destination.path)
  ) {
    if (!bare.isSure && !isWritten(doc, range.start))
      paths.unsure.push(pathReference(doc, range, 'bare', bare.destination));
  } else if (MARKDOWN_ABOVE.test(written) && isIncluded(doc.body, range.start)) {
    paths.missing.push({ start: range.start, text: written });
  }
}

function readFromSkill({ doc, paths, find }: PathSearch, range: Range, written: string): void {
  const destination = isPartOfComponent(doc.plugin, doc.file.path) ? find(baseFolder(doc), written) : undefined;
  if (destination && !destination.inProject && isMeant(doc, destination, written)) {
    paths.found.push(pathReference(doc, range, 'given', destination));
  }
}

/** The author's own name for the plugin's folder still serves for all but skills, commands and agents, which move. */
function readFromPlugin({ doc, paths, find }: PathSearch, range: Range, written: string): void {
  const destination = find('', written);
  if (!destination || destination.borrowed || !fileAt(doc.plugin, destination)) return;
  if (isPartOfComponent(destination.sibling ?? doc.plugin, destination.path) || !mayBeInProject(written)) {
    paths.found.push(pathReference(doc, range, 'bare', destination));
  }
}

/** A file other than the file, or a folder that the path climbs to. `and/or` may be a folder by chance. */
function isMeant({ plugin, file }: MarkdownFile, destination: PathTarget, written: string): boolean {
  const { path, sibling, inProject } = destination;
  if (inProject || fileAt(plugin, destination)) return sibling !== undefined || path !== file.path;
  return isOutside(written) && path !== '' && !COMPONENT_FOLDERS.includes(path);
}

/** A command or an agent may lie in a skill's folder, and is ported apart from it. */
function isPartedFrom({ plugin, component }: MarkdownFile, { path }: PathTarget): boolean {
  return [component, plugin.componentFiles.get(path)].some((each) => each && each.folder === undefined);
}

/** A skill's own script is run from the project, unless the command goes elsewhere first. */
function runsAsWritten(doc: MarkdownFile, { start, path, isCommand }: PathReference, written: string): boolean {
  if (!isCommand || doc.isForClaude || TEMPLATE_FOLDER.test(doc.file.path)) return false;
  const file = doc.plugin.files.get(path);
  const isProgram =
    file !== undefined && isScript(file) && isPartOfComponent(doc.plugin, doc.file.path) && isRun(doc, start);
  const isArgument = isOutside(written) && isInShell(doc, start);
  return (isProgram || isArgument) && !isAfterCd(doc, start) && !isCounterExample(doc, start);
}

/** A file by its path from the folder of all skills, from the plugin's, or from the repository's. */
function bareDestination(
  { doc, find }: PathSearch,
  written: string,
): { destination: PathTarget; isSure: boolean } | undefined {
  const { plugin, file } = doc;
  const path = written.includes('./') ? posix.normalize(written) : written;
  const top = topFolder(path);
  if (top === path || top === '' || top.startsWith('.')) return undefined;
  const { tree, folder = '' } = plugin.within ?? {};
  const isProjects = plugin.name === SOURCE_FOLDER && mayBeInProject(path);
  const starts = [
    // A file that is borrowed from another plugin speaks of that plugin's files.
    ...(isOutside(file.path) ? foldersAbove(file.path).slice(1).reverse() : []),
    plugin.folders.has(top) && !isProjects && '',
    plugin.skillFolders.has(`skills/${top}`) && 'skills',
    top === 'skills' && folderAboveSkills(plugin, path),
    plugin.name !== SOURCE_FOLDER && tree?.files.has(path) && posix.relative(`/${folder}`, '/'),
  ];
  for (const start of starts) {
    const found = typeof start === 'string' ? find(start, path) : undefined;
    if (!found || found.borrowed || !fileAt(plugin, found)) continue;
    const destination = found.path.startsWith('.')
      ? { ...found, path: inPortedSkill(found.sibling ?? plugin, found.path) }
      : found;
    const isInComponent = isPartOfComponent(destination.sibling ?? plugin, destination.path);
    if (destination.path.startsWith('.') && !isInComponent) continue;
    return {
      destination,
      isSure: start !== '' || !mayBeInProject(path) || (isInComponent && !plugin.skillFolders.has('')),
    };
  }
  return undefined;
}

/** `.agents` for `skills/kiln/x.md`, where that skill is `.agents/skills/kiln`. */
function folderAboveSkills({ skillFolders }: SourcePlugin, path: string): string | undefined {
  const end = `/${path.split('/', 2).join('/')}`;
  return [...skillFolders.keys()].find((folder) => folder.endsWith(end))?.slice(0, -end.length);
}

/** Unlike a link, a `../x` that the source does not hold may start from the working folder. */
function isSeen({ within }: SourcePlugin, { path, inProject }: PathTarget): boolean {
  return !inProject || within?.tree.files.has(joinPath(within.folder, path)) === true;
}

function leavesSource({ within }: SourcePlugin, path: string): boolean {
  return isOutside(joinPath(within?.folder ?? '', path));
}
