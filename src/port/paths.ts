import { posix } from 'node:path';
import type { Edit } from '../text/edits.js';
import type { PathSpot, Paths } from './find-paths.js';
import type { Page } from './page.js';
import { pluginNameOf } from './plugin.js';
import { named, type Site } from './site.js';

/** What one pass does to a page on one target. */
export interface Pass {
  edits: Edit[];
  /** For the block of port notes. */
  notes: string[];
}

/** The folder of a plugin, for a file that is not told where it was installed. */
const PLUGIN_FOLDER = 'PLUGIN_FOLDER';

/** Points each path at where its file now is, and turns an include on a line of its own into words. */
export function portPaths(page: Page, paths: Paths, site: Site): Pass {
  const home = page.entry && site.homeOf(page.entry);
  const { portable } = site.target.asking;
  const from = posix.dirname(site.place(page.bundle, page.file.path));
  const root = rootPath(page, site);
  const notes = new Set<string>();
  const edits: Edit[] = portable ? [] : paths.project.map((range) => ({ ...range, text: '.' }));

  function spell(spot: PathSpot): string {
    const written = page.body.slice(spot.start, spot.end);
    const to = site.place(page.bundle, spot.path);
    // The model is told where a skill is, and has opened a supporting file by its path.
    const knowsItsPlace = !home || home.kind === 'skill';
    if (spot.anchor === 'relative' && knowsItsPlace) {
      if (posix.join(from, written) === to) return written;
      notes.add(relativeNote(posix.relative(`/${from}`, `/${to}`)));
      return posix.relative(`/${from}`, `/${to}`);
    }
    if (portable && spot.anchor === 'skill' && home?.kind === 'skill') return written;
    if (knowsItsPlace && (root === undefined || (home && spot.anchor !== 'home' && !portable))) {
      // By way of the parent folder, so that no path of the author's looks like it.
      const path = `../${posix.relative(`/${from}/..`, `/${to}`)}`;
      notes.add(relativeNote(path));
      return path;
    }
    notes.add(rootNote(page, site));
    // A shell does not expand `~` inside quotes or after `=`.
    const needsVariable = /["'=]/.test(page.body[spot.start - 1] ?? '');
    return `${(needsVariable ? root?.replace(/^~/, () => '$HOME') : root) ?? PLUGIN_FOLDER}/${to}`;
  }

  const keepsIncludes = portable || (home?.format.template?.attaches && root !== undefined);
  for (const spot of paths.found) {
    const text = spell(spot);
    const isFile = page.bundle.files.has(spot.path);
    if (spot.isInclude && isFile && !keepsIncludes && standsAlone(page, spot)) {
      edits.push({ start: spot.start - 1, end: spot.end, text: `Read \`${text}\` in full.` });
    } else if (text !== page.body.slice(spot.start, spot.end)) edits.push({ start: spot.start, end: spot.end, text });
  }
  return { edits, notes: portable ? [] : [...notes] };
}

/** An include that is all of its line or list item, outside any fence. */
export function standsAlone({ body, context }: Page, spot: PathSpot): boolean {
  const line = context.lineAt(spot.start);
  if (line.end - line.start > 1000 || context.fenceAt(spot.start)) return false;
  return (
    /^[\s>]*(?:(?:[-*+]|\d+[.)]) +)?@$/.test(body.slice(line.start, spot.start)) &&
    body.slice(spot.end, line.end).trim() === ''
  );
}

/** The target's root as a path that works from the project. Undefined for a plugin that may be installed anywhere. */
export function rootPath({ bundle }: Page, { target, options }: Site): string | undefined {
  const userFolder = `~/${target.userFolder.path}`;
  if (options.layout !== 'plugin') return options.global ? userFolder : target.projectFolder;
  const installedAt = target.plugin?.installedAt;
  return installedAt && `${userFolder}/${named(installedAt, pluginNameOf(bundle, options.prefix))}`;
}

function relativeNote(path: string): string {
  const start = /^(?:\.\.\/)*[^/]*/.exec(path)?.[0];
  return `A path that starts with \`${start}\` is relative to the folder of this file: use its full form, and keep your working directory.`;
}

/** How to read the paths of a page that is not told where it is, or of the files that a page leads to. */
export function rootNote(page: Page, site: Site): string {
  const { target, options } = site;
  const root = rootPath(page, site);
  if (root === undefined) {
    if (page.entry && site.homeOf(page.entry).kind === 'skill') {
      return 'In the files that this one leads to, a path that starts with `../` is relative to the file that holds it.';
    }
    const name = pluginNameOf(page.bundle, options.prefix);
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
