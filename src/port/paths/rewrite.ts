import { posix } from 'node:path';
import type { Edit } from '../../core/edits.js';
import { asDestination } from '../../markdown/links.js';
import { skillAround } from '../../source/bundles.js';
import { parentOf } from '../../source/tree.js';
import { named } from '../homes.js';
import type { Page } from '../page.js';
import type { Site } from '../site.js';
import { isOutside, joined } from './destinations.js';
import { folderOf, type PathSpot, type Paths, withForwardSlashes } from './spot.js';

/** What one pass does to a page on one target. */
export interface Pass {
  edits: Edit[];
  /** For the block of port notes. */
  notes: string[];
}

/** The folder of a plugin, for a file that is not told where it was installed. */
export const PLUGIN_FOLDER = 'PLUGIN_FOLDER';

const FIRST_NAMED_FOLDER = /^(?:\.\.\/)*[^/]*/;
const HOME_FOLDER = /^(?:~|\$HOME)/;
const BACKSLASHES = /\\+/;
/** The quote in `"$ROOT"/scripts`, which the new path has to close too. */
const CLOSES_QUOTE = /"(?=\/)/;

interface Spelling {
  /** Undefined where the path stays as it is written. */
  path?: string;
  from?: 'file' | 'root';
}

/** Points each path at where its file now is, and turns an include on a line of its own into words. */
export function portPaths(page: Page, paths: Paths, site: Site): Pass {
  const template = page.entry && site.homeOf(page.entry).format.template;
  const keepsIncludes = page.kept.has('includes') || template?.attaches;
  const { project } = paths;
  const edits: Edit[] = project.flatMap(({ start, end, isAfterCd }) => (isAfterCd ? [] : { start, end, text: '.' }));
  const relativeStarts = new Set<string>();
  let isFromRoot = false;
  for (const spot of paths.found) {
    const written = page.body.slice(spot.start, spot.end);
    const { path, from } = spell(page, spot, site);
    const text = path === undefined ? written : inAuthorsStyle(path, written, spot);
    if (from === 'file') relativeStarts.add(`\`${FIRST_NAMED_FOLDER.exec(path ?? '')?.[0]}\``);
    isFromRoot ||= from === 'root';
    if (spot.isAlone && !keepsIncludes) {
      edits.push({ start: spot.start - 1, end: spot.end, text: `Read \`${text}\` in full.` });
    } else if (text !== written) edits.push({ start: spot.start, end: spot.end, text });
  }
  const notes = isFromRoot ? [rootNote(page, site)] : [];
  if (project.some(({ isAfterCd }) => isAfterCd)) {
    notes.push(
      "CLAUDE_PROJECT_DIR is not set here. In a command, write the full path of the project's root in its place.",
    );
  }
  if (relativeStarts.size > 0) {
    notes.push(
      `A path that starts with ${[...relativeStarts].join(' or ')} is relative to the folder of this file: use its full form, and keep your working directory.`,
    );
  }
  return { edits, notes };
}

function inAuthorsStyle(path: string, written: string, { link }: PathSpot): string {
  if (link) return asDestination(path, link.isEnclosed) + (written.endsWith('/') ? '/' : '');
  const separator = BACKSLASHES.exec(written)?.[0];
  const home = written.startsWith('%') ? '%USERPROFILE%' : undefined;
  const spelt = (home ? path.replace(HOME_FOLDER, home) : path).replaceAll('/', separator ?? '/');
  return CLOSES_QUOTE.test(written) ? `${spelt}"` : spelt;
}

function spell(page: Page, spot: PathSpot, site: Site): Spelling {
  const { anchor, start, end, link, sibling = page.bundle } = spot;
  const root = rootPath(page, site);
  // Plugins are installed apart, and only a project's own port is in that project.
  if (site.rootOf(sibling) !== site.rootOf(page.bundle)) return {};
  if (spot.isProjects && root !== site.target.projectFolder) return {};
  const kind = page.entry && site.homeOf(page.entry).kind;
  const to = spot.isProjects ? spot.path : site.place(sibling, spot.path);
  const folder = parentOf(site.place(page.bundle, page.file.path));
  if (anchor === 'given') return { path: between(site.place(page.bundle, folderOf(page)), to) };
  if (anchor === 'skill' && kind === 'skill' && page.kept.has('variables') && isPartOfSkill(page, spot)) return {};

  // The model is told where a skill is, and has opened a supporting file by its path.
  const knowsItsPlace = kind === undefined || kind === 'skill';
  const runsFromRoot = spot.isCommand && root !== undefined;
  if (anchor === 'relative' && knowsItsPlace && !runsFromRoot) {
    const written = link?.path ?? withForwardSlashes(page.body.slice(start, end));
    const holds = !written.startsWith('/') && joined(folder, written) === to;
    return holds ? {} : { path: between(folder, to), from: 'file' };
  }
  // A path from a skill's folder holds wherever the skill is put, but only a note says what it starts from.
  const startsAtSkill = kind === 'skill' && anchor !== 'home' && !site.target.withoutNotes && !runsFromRoot;
  if (root === undefined ? knowsItsPlace : startsAtSkill) {
    // By way of the parent folder, so that no `./x` of the author's looks like it.
    return { path: `../${between(`${folder}/..`, to)}`, from: 'file' };
  }
  // A shell does not expand `~` inside quotes or after `=`.
  const needsVariable = /["'=]/.test(page.body[start - 1] ?? '');
  const first = (needsVariable ? root?.replace(/^~/, () => '$HOME') : root) ?? PLUGIN_FOLDER;
  return { path: joined(first, to), from: 'root' };
}

function isPartOfSkill({ bundle, entry }: Page, { path, sibling }: PathSpot): boolean {
  return !sibling && !isOutside(path) && skillAround(bundle, path) === entry;
}

/** Both are from the target's root, and `to` may climb out of it. */
function between(folder: string, to: string): string {
  return posix.relative(`/root/${folder}`, `/root/${to}`) || '.';
}

/** Says where the plugin's own files are, for bare paths that may mean those or the project's. */
export function unsureNote(page: Page, site: Site): string {
  const root = rootPath(page, site);
  const to = site.place(page.bundle, '');
  const folder = root === undefined ? between(parentOf(site.place(page.bundle, page.file.path)), to) : `${root}/${to}`;
  return `A file that is named here by a bare path, and that the project lacks, may be one that comes with these instructions: look for it under \`${folder}/\`${root === undefined ? ', from the folder of this file' : ''}.`;
}

/** The target's root as a path that works from the project. Undefined for a plugin that may be installed anywhere. */
export function rootPath({ bundle }: Page, { target, options, pluginOf }: Site): string | undefined {
  const userFolder = `~/${target.userFolder.path}`;
  const plugin = pluginOf(bundle);
  if (plugin === undefined) return options.global ? userFolder : target.projectFolder;
  const installedAt = target.plugin?.installedAt;
  return installedAt && `${userFolder}/${named(installedAt, plugin)}`;
}

/** How to read the paths of a page that is not told where it is, or of the files that a page leads to. */
export function rootNote(page: Page, site: Site): string {
  const { target } = site;
  const root = rootPath(page, site);
  if (root === undefined) {
    if (page.entry && site.homeOf(page.entry).kind === 'skill') {
      return 'In the files that this one leads to, a path that starts with `../` is relative to the file that holds it.';
    }
    const name = site.pluginOf(page.bundle);
    return `${PLUGIN_FOLDER} stands for the folder of the installed "${name}" plugin: look for it under \`~/${target.userFolder.path}\`. In its files, a path that starts with \`../\` is relative to the file that holds it.`;
  }
  if (root === target.projectFolder)
    return `A path that starts with \`${root}/\` is relative to the root of the project.`;
  const { path, variable, parentVariable } = target.userFolder;
  const moved = [variable && `$${variable}`, parentVariable && `$${parentVariable}/${posix.basename(path)}`].filter(
    Boolean,
  );
  return moved.length > 0 ? `If \`~/${path}\` lacks a file named here, look in \`${moved.join('` or `')}\`.` : '';
}
