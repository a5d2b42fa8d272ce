// Links, and paths that do not say what they start from.

import { posix } from 'node:path';
import type { Range } from '../../core/edits.js';
import { LETTER } from '../../core/letters.js';
import { matchesIn } from '../../core/pattern.js';
import { clearOf } from '../../core/search.js';
import { INCLUDE_MARK, isIncluded } from '../../markdown/includes.js';
import { findLinks, type Link } from '../../markdown/links.js';
import { type Bundle, inPortedSkill } from '../../source/bundles.js';
import { SOURCE_FOLDER } from '../../source/model.js';
import { COMPONENT_FOLDERS, foldersAbove, parentOf, topOf } from '../../source/tree.js';
import { isScript } from '../files/shipping.js';
import type { Page } from '../page.js';
import {
  type Destination,
  destinationOf,
  fileAt,
  isNameInSource,
  isOutside,
  isPartOfEntry,
  joined,
  respelt,
} from './destinations.js';
import { BACKSLASH, folderOf, type PathSpot, type Paths, SEGMENT, spotAt, withForwardSlashes } from './spot.js';
import { isAfterCd, isChanged, isInShell, isRun, isWritten, mayBeProjects } from './words.js';

const NOT_IN_PATH = String.raw`(?<![${LETTER}\w.+/~:}$-])`;
/** The `i` flag would make the letters of all scripts slow to compile. */
const inAnyCase = (words: string): string => words.replace(/\w/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
/** `{SKILL_DIR}/`, `$SKILL_ROOT/`, `<skill-dir>/` or `{baseDir}/`, which the reader or the author's own code fills in. */
const ownName = (what: string): string =>
  String.raw`(?:\$\{?|[{<])(?:${inAnyCase(what)})[_-]?(?:${inAnyCase('dir|root|path')})[}>]?/`;
const SPELLINGS = [
  String.raw`(?<skill>${ownName('skill|base')})(?=\.\./)(?:${SEGMENT}/){1,40}`,
  `(?<plugin>${ownName('plugin')})(?:${SEGMENT}/){1,40}`,
  `${NOT_IN_PATH}(?:(?:${SEGMENT}/){1,40}|(?:${SEGMENT}${BACKSLASH}){1,40}|(?<=${INCLUDE_MARK.source}))`,
];
/** A bare `plan.md` is more often the user's file than the one next door, so it needs a slash or an `@`. */
const RELATIVE = new RegExp(String.raw`(?:${SPELLINGS.join('|')})(?:${SEGMENT}(?<!\.)|(?<=\.\./${SEGMENT}/))`, 'g');
/** This is much cheaper to look for, and most lines lack it. */
const HINT = /@|[/\\][\w-]+\.\w|\.\.[/\\]/g;
const MARKDOWN_ABOVE = /^\.\.\/.*\.md$/i;
/** GitHub resolves these against the repository's address. */
const ON_GITHUB = /\.\.\/(?:pulls?|issues|discussions|releases|actions|wiki)(?:\/|$)/;
const LAST_SLASH = /\/$/;
/** What these hold is copied into a project, where it runs the project's own scripts. */
const TEMPLATE_FOLDER = /(?:^|\/)(?:templates?|assets|examples?)\//;

interface Search {
  page: Page;
  paths: Paths;
  /** What a path leads to from a folder of the bundle. */
  find(folder: string, written: string): Destination | undefined;
}

export function findRelative(page: Page, siblings: readonly Bundle[], paths: Paths): void {
  const { body, bundle, context } = page;
  const search: Search = {
    page,
    paths,
    find: (folder, written) => destinationOf(bundle, joined(folder, written), siblings),
  };
  const anchored = [...paths.found, ...paths.project];
  const links = findLinks(body, context).filter(clearOf(anchored));
  for (const link of links) readLink(search, link);

  const isFree = clearOf([...anchored, ...links]);
  let done = 0;
  for (const hint of matchesIn(body, HINT)) {
    if (hint.index < done) continue;
    const line = context.lineAt(hint.index);
    done = line.end;
    for (const { 0: whole, index, groups: { skill, plugin } = {} } of matchesIn(
      body.slice(line.start, line.end),
      RELATIVE,
    )) {
      const range = { start: line.start + index, end: line.start + index + whole.replace(LAST_SLASH, '').length };
      if (!isFree(range)) continue;
      const written = withForwardSlashes(body.slice(range.start + (skill ?? plugin ?? '').length, range.end));
      if (skill) readFromSkill(search, { ...range, start: range.start + skill.length }, written);
      else if (plugin) readFromPlugin(search, range, written);
      else if (written.includes('..') || isNameInSource(bundle, posix.basename(written)))
        readPath(search, range, written);
    }
  }
}

function readLink(search: Search, link: Link): void {
  const { page, paths, find } = search;
  const { bundle, file, context } = page;
  const { start, end } = link;
  // GitHub reads a first slash as the root of the repository.
  const path = link.path.startsWith('/')
    ? posix.relative(`/${bundle.within?.folder ?? ''}`, link.path)
    : joined(parentOf(file.path), link.path);
  const destination = find('', path) ?? find('', respelt(bundle, path));
  // `/docs` is more often a route than a folder.
  const isFolder = path !== '' && bundle.folders.has(path) && !link.path.startsWith('/');
  if (destination && (isFolder || isMeant(page, destination, link.path))) {
    paths.found.push({ ...spotAt(page, { start, end }, 'relative', destination), isCommand: false, link });
    return;
  }
  const fromSkill = isOutside(link.path) ? find(folderOf(page), link.path) : undefined;
  const bare =
    fromSkill && fileAt(bundle, fromSkill)
      ? { destination: fromSkill, isSure: true }
      : bareDestination(search, link.path);
  if (bare?.isSure)
    paths.found.push({ ...spotAt(page, { start, end }, 'relative', bare.destination), isCommand: false, link });
  else if (leavesSource(bundle, path) && !ON_GITHUB.test(path) && !context.fenceAt(start) && !context.spanAt(start)) {
    paths.missing.push({ start, text: link.path });
  }
}

function readPath(search: Search, range: Range, written: string): void {
  const { page, paths, find } = search;
  const beside = find(parentOf(page.file.path), written);
  // In a skill, a path starts from the skill's folder as often as from its own file.
  const destination =
    beside ?? (isPartOfEntry(page.bundle, page.file.path) ? find(folderOf(page), written) : undefined);
  if (destination && isMeant(page, destination, written) && isSeen(page.bundle, destination)) {
    const { borrowed } = destination;
    if (borrowed && (isScript(borrowed) || isWritten(page, range.start))) return;
    const spot = spotAt(page, range, beside ? 'relative' : 'bare', destination);
    const isCommand = runsAsWritten(page, spot, written);
    if (beside || isCommand || isOutside(written) || isPartedFrom(page, destination))
      paths.found.push({ ...spot, isCommand });
    return;
  }
  const bare = bareDestination(search, written);
  // What the reader is told to write is a file of the project, but no project has a folder named after the skill.
  const isSkills = bare?.destination.path === `skills/${written}` && isChanged(page, range.start);
  if (bare?.isSure && (isSkills || !isWritten(page, range.start)))
    paths.found.push(spotAt(page, range, 'bare', bare.destination));
  else if (bare && isPartOfEntry(page.bundle, page.file.path) && !isPartOfEntry(page.bundle, bare.destination.path)) {
    if (!bare.isSure && !isWritten(page, range.start)) paths.unsure.push(spotAt(page, range, 'bare', bare.destination));
  } else if (MARKDOWN_ABOVE.test(written) && isIncluded(page.body, range.start)) {
    paths.missing.push({ start: range.start, text: written });
  }
}

function readFromSkill({ page, paths, find }: Search, range: Range, written: string): void {
  const destination = isPartOfEntry(page.bundle, page.file.path) ? find(folderOf(page), written) : undefined;
  if (destination && !destination.isProjects && isMeant(page, destination, written)) {
    paths.found.push(spotAt(page, range, 'given', destination));
  }
}

/** The author's own name for the plugin's folder still serves for all but skills, commands and agents, which move. */
function readFromPlugin({ page, paths, find }: Search, range: Range, written: string): void {
  const destination = find('', written);
  if (!destination || destination.borrowed || !fileAt(page.bundle, destination)) return;
  if (isPartOfEntry(destination.sibling ?? page.bundle, destination.path) || !mayBeProjects(written)) {
    paths.found.push(spotAt(page, range, 'bare', destination));
  }
}

/** A file other than the page, or a folder that the path climbs to. `and/or` may be a folder by chance. */
function isMeant({ bundle, file }: Page, destination: Destination, written: string): boolean {
  const { path, sibling, isProjects } = destination;
  if (isProjects || fileAt(bundle, destination)) return sibling !== undefined || path !== file.path;
  return isOutside(written) && path !== '' && !COMPONENT_FOLDERS.includes(path);
}

/** A command or an agent may lie in a skill's folder, and is ported apart from it. */
function isPartedFrom({ bundle, entry }: Page, { path }: Destination): boolean {
  return [entry, bundle.entryFiles.get(path)].some((each) => each && each.folder === undefined);
}

/** A skill's own script is run from the project, unless the command goes elsewhere first. */
function runsAsWritten(page: Page, { start, path, isCommand }: PathSpot, written: string): boolean {
  if (!isCommand || page.kept.has('variables') || TEMPLATE_FOLDER.test(page.file.path)) return false;
  const file = page.bundle.files.get(path);
  const isProgram =
    file !== undefined && isScript(file) && isPartOfEntry(page.bundle, page.file.path) && isRun(page, start);
  const isArgument = isOutside(written) && isInShell(page, start);
  return (isProgram || isArgument) && !isAfterCd(page, start);
}

/** A file by its path from the folder of all skills, from the plugin's, or from the repository's. */
function bareDestination(
  { page, find }: Search,
  written: string,
): { destination: Destination; isSure: boolean } | undefined {
  const { bundle, file } = page;
  const path = written.includes('./') ? posix.normalize(written) : written;
  const top = topOf(path);
  if (top === path || top === '' || top.startsWith('.')) return undefined;
  const { tree, folder = '' } = bundle.within ?? {};
  const isProjects = bundle.name === SOURCE_FOLDER && mayBeProjects(path);
  const starts = [
    // A page that is borrowed from another plugin speaks of that plugin's files.
    ...(isOutside(file.path) ? foldersAbove(file.path).slice(1).reverse() : []),
    bundle.folders.has(top) && !isProjects && '',
    bundle.skillFolders.has(`skills/${top}`) && 'skills',
    bundle.name !== SOURCE_FOLDER && tree?.files.has(path) && posix.relative(`/${folder}`, '/'),
  ];
  for (const start of starts) {
    const found = typeof start === 'string' ? find(start, path) : undefined;
    if (!found || found.borrowed || !fileAt(bundle, found)) continue;
    const destination = found.path.startsWith('.')
      ? { ...found, path: inPortedSkill(found.sibling ?? bundle, found.path) }
      : found;
    const isEntrys = isPartOfEntry(destination.sibling ?? bundle, destination.path);
    if (destination.path.startsWith('.') && !isEntrys) continue;
    return { destination, isSure: start !== '' || !mayBeProjects(path) || (isEntrys && !bundle.skillFolders.has('')) };
  }
  return undefined;
}

/** Unlike a link, a `../x` that the source does not hold may start from the working folder. */
function isSeen({ within }: Bundle, { path, isProjects }: Destination): boolean {
  return !isProjects || within?.tree.files.has(joined(within.folder, path)) === true;
}

function leavesSource({ within }: Bundle, path: string): boolean {
  return isOutside(joined(within?.folder ?? '', path));
}
