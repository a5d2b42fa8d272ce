// Which of the paths that led somewhere in the source do not lead there in the port.
import { posix } from 'node:path';
import { groupBy } from '../../core/order.js';
import { contextOf } from '../../markdown/context.js';
import { joined } from '../../port/paths/destinations.js';
import { PLUGIN_FOLDER, rootPath } from '../../port/paths/rewrite.js';
import type { Site } from '../../port/site.js';
import { skillAround } from '../../source/bundles.js';
import { SOURCE_FOLDER } from '../../source/model.js';
import { foldersAbove, parentOf } from '../../source/tree.js';
import { firstLeft, type Output, type Spelt, type Written } from './output.js';
import { type LivePath, livePathsOf } from './source-paths.js';
import { findWrittenPaths, type WrittenPath } from './written-paths.js';

export interface DeadPath extends Spelt {
  /** What it led to, as diagnostics print it. */
  file: string;
}

const HOME = /^~|HOME|USERPROFILE/;

/** Of a page that no model reads, only the links are looked at. */
export function deadPathFinder(
  written: readonly Written[],
  site: Site,
): (output: Output, isRead: boolean) => DeadPath[] {
  const origins = new Map(written.map(({ path, file }) => [path, file.shownAs]));
  let folders: Set<string> | undefined;

  function isPortOf(planned: string, { to, file }: LivePath, { page }: Output): boolean {
    const { bundle } = page;
    const root = site.rootOf(bundle);
    // The project around a `.claude` folder is the one that the port is written into.
    if (bundle.name === SOURCE_FOLDER && to === `../${planned}`) return rootPath(page, site) === root;
    // Plugins are installed apart.
    if (root !== '' && !planned.startsWith(`${root}/`)) return false;
    // A command that only calls its skill is ported as that skill.
    const entry = bundle.entryFiles.get(to);
    if (file) return origins.get(planned) === (entry ? site.homeOf(entry).page.file : file).shownAs;
    folders ??= new Set([...origins.keys()].flatMap(foldersAbove));
    return folders.has(planned);
  }

  return (output, isRead) => {
    const { page } = output;
    const live = livePathsOf(page).filter(({ isLink }) => isRead || isLink);
    if (live.length === 0) return [];
    const follow = followerIn(output, site);
    let inPort: WrittenPath[] | undefined;
    let places: Set<string> | undefined;
    return [...groupBy(live, ({ text }) => text).values()].flatMap((uses) => {
      const path = uses[0] as LivePath;
      const arrives = (planned: string): boolean => isPortOf(planned, path, output);
      if (output.text().includes(path.text) && follow(path).some(arrives)) return [];
      inPort ??= findWrittenPaths(output.text(), contextOf(output.text()));
      const count = (paths: readonly WrittenPath[]): number => paths.filter(({ text }) => text === path.text).length;
      const left = count(inPort);
      // Where the reader is told to write the file, the same spelling stays on purpose.
      const isLeft = left > 0 && left > count(findWrittenPaths(page.body, page.context)) - uses.length;
      places ??= new Set(inPort.flatMap(follow));
      if (!isLeft && [...places].some(arrives)) return [];
      const { start, text } = firstLeft(uses, output) ?? path;
      return { start, text, file: path.file?.shownAs ?? posix.join(page.bundle.shownAs, path.to) };
    });
  };
}

/** Gives the planned paths that a path in a page's port may be read as. */
function followerIn({ page, path: own }: Output, site: Site): (written: WrittenPath) => string[] {
  const { bundle, file, entry, kept } = page;
  const root = site.rootOf(bundle);
  const spelling = `${rootPath(page, site) ?? PLUGIN_FOLDER}/`;
  // An agent that lay in a skill's folder is no longer told where that is.
  const skill = entry ? entry.folder : skillAround(bundle, file.path)?.folder;
  const skillFolder = skill === undefined ? [] : [joined(root, site.place(bundle, skill))];
  const starts = [parentOf(own), ...skillFolder];
  return ({ variable, path }) => {
    const whole = variable && HOME.test(variable) ? `~${path}` : path;
    if (variable?.includes('CLAUDE_') && !(variable.includes('SKILL_DIR') && kept.has('variables'))) return [];
    const fromRoot = whole.startsWith(spelling) ? [joined(root, whole.slice(spelling.length))] : [];
    if (variable) return [...fromRoot, ...skillFolder.map((folder) => joined(folder, path.slice(1)))];
    return [...fromRoot, ...starts.map((folder) => joined(folder, path))];
  };
}
