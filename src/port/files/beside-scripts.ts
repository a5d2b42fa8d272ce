// In Claude Code a script lies in its plugin. A port lies in the user's project, whose settings must not reach it.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { needsLf } from '../../core/line-ends.js';
import { groupBy } from '../../core/order.js';
import type { PlannedFile, PlannedPackages } from '../../core/plan.js';
import { isMarkdown } from '../../source/model.js';
import { enclosingSkill } from '../../source/plugins.js';
import { foldersAbove, isWithin, parentFolder, type TreeFile } from '../../source/tree.js';
import { SUPPORT_FOLDER } from '../../targets/folders.js';
import { plannedFile } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import type { WithOrigin } from '../output.js';
import { isOutside } from '../paths/resolve.js';
import { type PluginFiles, unreachedFiles } from '../select/files.js';
import { isTestFile } from './dev-files.js';
import { lfAttributes, startableBytes } from './line-ends.js';
import { type AddedFile, type MovedFolder, nodeFiles } from './node-packages.js';
import { isScript } from './scripts.js';

export interface BesideScripts {
  files: WithOrigin<PlannedFile>[];
  /** The author's own files that some of those stand in for. */
  replaced: TreeFile[];
  packages: PlannedPackages[];
}

/** The `.gitattributes`, `package.json` and bundled packages of each skill's folder and support folder, and second copies. */
export function emitBesideScripts(collected: readonly PluginFiles[], layout: TargetLayout): BesideScripts {
  const result: BesideScripts = { files: [], replaced: [], packages: [] };
  const unreached = unreachedFiles(collected);
  for (const own of collected) {
    const { plugin } = own;
    const copies = secondCopies(own);
    for (const file of copies) {
      const { executable, isPrivate } = file;
      const path = posix.join(layout.supportFolder(plugin), file.path);
      result.files.push(
        plannedFile({ plugin, file }, { path, bytes: startableBytes(file), executable, isPrivate }, layout),
      );
    }
    for (const folder of movedFolders(own, copies, layout)) {
      const node = nodeFiles(folder, unreached, layout);
      const attributes = splitIfShared(folder, layout).flatMap(attributesFile);
      const from = { plugin, file: folder.files[0] as TreeFile };
      const added = [...node.files, ...attributes.map(({ file }) => file)];
      result.files.push(...added.map((file) => plannedFile(from, file, layout)));
      result.replaced.push(...attributes.flatMap(({ authors }) => authors ?? []));
      result.packages.push(...node.packages);
    }
  }
  return result;
}

/** A script may load what lies beside it. */
function secondCopies({ plugin, usedFromOutside }: PluginFiles): TreeFile[] {
  const folders = new Set(usedFromOutside.filter(isScript).map(({ path }) => parentFolder(path)));
  const isBeside = ({ path }: TreeFile): boolean =>
    !isMarkdown(path) && !isTestFile(path) && foldersAbove(path).some((folder) => folders.has(folder));
  const beside = folders.size > 0 ? [...plugin.files.values()].filter(isBeside) : [];
  return [...new Set([...usedFromOutside, ...beside])];
}

function movedFolders(
  { plugin, supporting }: PluginFiles,
  copies: readonly TreeFile[],
  layout: TargetLayout,
): MovedFolder[] {
  const files = supporting.flatMap(({ file, scan }) => (scan ? [] : file));
  const bySkill = groupBy(files, ({ path }) => (isOutside(path) ? undefined : enclosingSkill(plugin, path)));
  if (copies.length > 0) bySkill.set(undefined, [...(bySkill.get(undefined) ?? []), ...copies]);
  return [...bySkill].map(([skill, own]) => {
    const from = skill?.folder ?? '';
    return { plugin, files: own, from, to: skill ? layout.outputPath(plugin, from) : layout.supportFolder(plugin) };
  });
}

/** Sources without a name share one support folder, so each of their top folders gets a file of its own. */
function splitIfShared(folder: MovedFolder, layout: TargetLayout): MovedFolder[] {
  if (folder.to !== SUPPORT_FOLDER || layout.packageName(folder.plugin) !== undefined) return [folder];
  const byTop = groupBy(folder.files, ({ path }) => (isOutside(path) ? '' : (foldersAbove(path)[1] ?? '')));
  return [...byTop].map(([top, files]) => ({ ...folder, files, from: top, to: posix.join(folder.to, top) }));
}

/** Its rules come after those of the author's own file, if there is one. */
function attributesFile({ plugin, files, from, to }: MovedFolder): { file: AddedFile; authors?: TreeFile }[] {
  if (!files.some(needsLf)) return [];
  // For the scripts that stay behind too, so that `--only` writes the same file as a whole run.
  const rules = lfAttributes([...files, ...[...plugin.files.values()].filter(({ path }) => isWithin(path, from))]);
  const authors = files.find(({ path }) => path === posix.join(from, '.gitattributes'));
  const bytes = Buffer.from(authors ? `${toText(authors.bytes)}\n${rules}` : rules);
  return [{ file: { path: posix.join(to, '.gitattributes'), bytes }, authors }];
}
