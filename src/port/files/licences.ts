import { posix } from 'node:path';
import { addToGroup, groupBy } from '../../core/order.js';
import type { PlannedFile } from '../../core/plan.js';
import type { PluginFile, SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, type Tree, type TreeFile } from '../../source/tree.js';
import { plannedFile } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import { memoiseWeakly } from '../memoise.js';
import type { WithOrigin } from '../output.js';

const LICENCE = /^(?:(?:un)?licen[cs]es?|copying|\w+-licen[cs]e)(?:[-_.][\w.-]*)?$|^licenses\/[\w.+-]+$/i;
const NOTICE = /^(?:notices?|copyright|patents|third[-_]?party[-_]?(?:notices?|licen[cs]es?))(?:[-_.][\w.-]*)?$/i;
const PROGRAM = /\.(?:[cm]?[jt]s|py|sh)$/;

/** A marketplace is searched once, however many plugins it has. */
const licencesByFolder = memoiseWeakly(indexLicences);

/**
 * The licence and notice files that must travel with a plugin, each with its path there. A plugin is installed without
 * the folders around it, so one that has no licence of its own takes the nearest above.
 */
export function findLicences(plugin: SourcePlugin): TreeFile[] {
  const { tree, folder } = plugin.within ?? { tree: plugin, folder: '' };
  const index = licencesByFolder(tree.files);
  const found = new Map<string, TreeFile>();
  for (const each of [folder, ...foldersAbove(folder).reverse()]) {
    for (const file of index.get(each) ?? []) if (!found.has(file.path)) found.set(file.path, file);
    if ([...found.keys()].some((path) => LICENCE.test(path))) break;
  }
  return [...found.values()];
}

/** The licences of each plugin that has files in a project or user folder. A package gets them with its packaging. */
export function emitLicences(shipped: readonly PluginFile[], layout: TargetLayout): WithOrigin<PlannedFile>[] {
  return [...groupBy(shipped, ({ plugin }) => plugin)].flatMap(([plugin, own]) => {
    if (plugin.pluginName === undefined || layout.packageName(plugin) !== undefined) return [];
    const paths = new Set(own.map(({ file }) => file.path));
    const folder = layout.supportFolder(plugin);
    return findLicences(plugin)
      .filter(({ path }) => !paths.has(path))
      .map((file) => plannedFile({ plugin, file }, { path: posix.join(folder, file.path), bytes: file.bytes }, layout));
  });
}

/** By the folder that they cover. */
function indexLicences(files: Tree['files']): Map<string, TreeFile[]> {
  const index = new Map<string, TreeFile[]>();
  for (const file of files.values()) {
    for (const folder of foldersAbove(file.path).slice(-2)) {
      const path = file.path.slice(folder ? folder.length + 1 : 0);
      if (!(LICENCE.test(path) || NOTICE.test(path)) || PROGRAM.test(path)) continue;
      addToGroup(index, folder, { ...file, path });
    }
  }
  return index;
}
