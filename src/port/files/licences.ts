import type { SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, type Tree, type TreeFile } from '../../source/tree.js';

const LICENCE = /^(?:(?:un)?licen[cs]es?|copying|\w+-licen[cs]e)(?:[-_.][\w.-]*)?$|^licenses\/[\w.+-]+$/i;
const NOTICE = /^(?:notices?|copyright|patents|third[-_]?party[-_]?(?:notices?|licen[cs]es?))(?:[-_.][\w.-]*)?$/i;
const PROGRAM = /\.(?:[cm]?[jt]s|py|sh)$/;

/** A marketplace is searched once, however many plugins it has. */
const indexes = new WeakMap<Tree['files'], Map<string, TreeFile[]>>();

/**
 * The licence and notice files that must travel with a plugin, each with its path there. A plugin is installed without
 * the folders around it, so one that has no licence of its own takes the nearest above.
 */
export function findLicences(plugin: SourcePlugin): TreeFile[] {
  const { tree, folder } = plugin.within ?? { tree: plugin, folder: '' };
  const index = indexes.get(tree.files) ?? indexLicences(tree);
  indexes.set(tree.files, index);
  const found = new Map<string, TreeFile>();
  for (const each of [folder, ...foldersAbove(folder).reverse()]) {
    for (const file of index.get(each) ?? []) if (!found.has(file.path)) found.set(file.path, file);
    if ([...found.keys()].some((path) => LICENCE.test(path))) break;
  }
  return [...found.values()];
}

/** By the folder that they cover. */
function indexLicences({ files }: Tree): Map<string, TreeFile[]> {
  const index = new Map<string, TreeFile[]>();
  for (const file of files.values()) {
    for (const folder of foldersAbove(file.path).slice(-2)) {
      const path = file.path.slice(folder ? folder.length + 1 : 0);
      if (!(LICENCE.test(path) || NOTICE.test(path)) || PROGRAM.test(path)) continue;
      index.set(folder, [...(index.get(folder) ?? []), { ...file, path }]);
    }
  }
  return index;
}
