// In Claude Code a script lies in its plugin. A port lies in the user's project, whose settings must not reach it.

import { posix } from 'node:path';
import { groupBy } from '../../core/order.js';
import type { PlannedFile, PlannedPackages } from '../../core/plan.js';
import { enclosingSkill } from '../../source/plugins.js';
import { isWithin, type TreeFile } from '../../source/tree.js';
import { plannedFile } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import type { WithOrigin } from '../output.js';
import { isOutside } from '../paths/resolve.js';
import { type PluginFiles, unreachedFiles } from '../select/files.js';
import { lfAttributes } from './line-ends.js';
import { type MovedFolder, nodeFiles } from './node-packages.js';

export interface BesideScripts {
  files: WithOrigin<PlannedFile>[];
  /** The author's own files that some of those stand in for. */
  replaced: TreeFile[];
  packages: PlannedPackages[];
}

/** The `.gitattributes`, `package.json` and bundled packages of each skill's folder and support folder. */
export function emitBesideScripts(collected: readonly PluginFiles[], layout: TargetLayout): BesideScripts {
  const result: BesideScripts = { files: [], replaced: [], packages: [] };
  const unreached = unreachedFiles(collected);
  for (const own of collected) {
    const { plugin } = own;
    for (const folder of movedFolders(own, layout)) {
      const node = nodeFiles(folder, unreached, layout);
      const rules = lfAttributes(ownFiles(folder));
      const authors = folder.files.find(({ path }) => path === posix.join(folder.from, '.gitattributes'));
      const bytes = Buffer.concat([...(authors ? [authors.bytes, Buffer.from('\n')] : []), Buffer.from(rules)]);
      const added = [...node.files, ...(rules ? [{ path: posix.join(folder.to, '.gitattributes'), bytes }] : [])];
      result.files.push(
        ...added.map((file) => plannedFile({ plugin, file: folder.files[0] as TreeFile }, file, layout)),
      );
      if (authors && rules) result.replaced.push(authors);
      result.packages.push(...node.packages);
    }
  }
  return result;
}

function movedFolders({ plugin, supporting, hookCopies }: PluginFiles, layout: TargetLayout): MovedFolder[] {
  const files = supporting.flatMap(({ file, scan }) => (scan ? [] : file));
  const bySkill = groupBy(files, ({ path }) => (isOutside(path) ? undefined : enclosingSkill(plugin, path)));
  if (hookCopies.length > 0) bySkill.set(undefined, [...(bySkill.get(undefined) ?? []), ...hookCopies]);
  return [...bySkill].map(([skill, own]) => {
    const from = skill?.folder ?? '';
    return { plugin, files: own, from, to: skill ? layout.outputPath(plugin, from) : layout.supportFolder(plugin) };
  });
}

/** Shipped or not, so that `--only` writes the same `.gitattributes` as a whole run. */
function ownFiles({ plugin, from, files }: MovedFolder): TreeFile[] {
  if (!lfAttributes(files)) return [];
  return [...files, ...[...plugin.files.values()].filter(({ path }) => isWithin(path, from))];
}
