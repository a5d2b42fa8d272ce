// A skill moves apart from the rest of its plugin, so each path by which its scripts leave it is pointed at the new place.

import { posix } from 'node:path';
import { asBuffer } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { Edit } from '../../core/edits.js';
import { groupBy } from '../../core/order.js';
import { decode } from '../../source/decode.js';
import { enclosingSkill } from '../../source/plugins.js';
import { isAt, type TreeFile } from '../../source/tree.js';
import type { TargetLayout } from '../layout/index.js';
import { joinPath } from '../paths/resolve.js';
import type { PluginFiles } from '../select/files.js';
import { type ScriptPath, scriptPaths } from './script-paths.js';

export interface PortedScripts {
  /** Of the scripts that changed. */
  bytes: Map<TreeFile, Uint8Array>;
  diagnostics: Diagnostic[];
}

export function portScripts(collected: readonly PluginFiles[], layout: TargetLayout): PortedScripts {
  const ported: PortedScripts = { bytes: new Map(), diagnostics: [] };
  for (const files of collected) {
    const broken: (ScriptPath & { file: TreeFile; skill: string })[] = [];
    for (const { file } of files.supporting) {
      const paths = scriptPaths(files.plugin).get(file);
      if (!paths) continue;
      const skill = enclosingSkill(files.plugin, file.path)?.folder ?? '';
      const edits = paths.flatMap((path) => {
        const edits = repoint(path, skill, files, layout);
        // The second copy is as its author wrote it, and no other skill lies beside it.
        const failsAsCopy = files.usedFromOutside.includes(file) && path.route.startsWith(`../${path.turn?.name}`);
        if (failsAsCopy || (!edits && isRunInPlace(file, files))) broken.push({ ...path, file, skill });
        return edits ?? [];
      });
      if (edits.length > 0) ported.bytes.set(file, decode(file.bytes)?.splice(edits) ?? file.bytes);
    }
    // Once for each skill and each thing that its scripts no longer find, since one move fixes them all.
    for (const group of groupBy(broken, ({ skill, path }) => `${skill}\n${path}`).values()) {
      const { file, line, path } = group[0] as (typeof broken)[number];
      const count = new Set(group.map((each) => each.file)).size;
      ported.diagnostics.push(diagnose('script-path', { path: file.shownAs, line }, { path, count }));
    }
  }
  return ported;
}

/** One that only a hook or the plugin's own script names runs as its second copy. */
function isRunInPlace(script: TreeFile, { plugin, components, supporting, usedFromOutside }: PluginFiles): boolean {
  if (!usedFromOutside.includes(script)) return true;
  const inSkills = supporting.filter(
    ({ file, scan }) => file !== script && (scan || enclosingSkill(plugin, file.path)),
  );
  const readers = [...components.map(({ doc }) => doc), ...inSkills];
  return readers.some(({ file }) => asBuffer(file.bytes).includes(posix.basename(script.path)));
}

/** No edits for a path that still holds, and undefined for one that no edit can make hold. */
function repoint(
  { path, route, turn }: ScriptPath,
  skill: string,
  { plugin, components, supporting }: PluginFiles,
  layout: TargetLayout,
): Edit[] | undefined {
  const inPort = (each: string): string => posix.join('/root', layout.outputPath(plugin, each));
  const holds = (each: string): boolean =>
    posix.join(inPort(skill), route, posix.relative(`/${path}`, `/${each}`)) === inPort(each);
  const shipped = [...components.map(({ doc }) => doc), ...supporting]
    .map(({ file }) => file.path)
    .filter((each) => isAt(each, path));
  if (shipped.length > 0 && shipped.every(holds)) return [];
  if (!turn || shipped.length === 0) return undefined;
  const to = joinPath(skill, `${turn.route}/${turn.name}`);
  // A folder of commands or agents does not move as one, since they change their names.
  if (shipped.some((each) => posix.join(inPort(to), each.slice(to.length)) !== inPort(each))) return undefined;
  return [
    { start: turn.start, end: turn.end, text: posix.relative(posix.join(inPort(skill), turn.route), inPort(to)) },
  ];
}
