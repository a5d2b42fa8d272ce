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

type BrokenPath = ScriptPath & { file: TreeFile; skill: string };

export function portScripts(collected: readonly PluginFiles[], layout: TargetLayout): PortedScripts {
  const scripts = collected.map((files) =>
    files.supporting.flatMap(({ file }) => portScript(file, files, layout) ?? []),
  );
  const changed = scripts.flat().filter(({ edits }) => edits.length > 0);
  return {
    bytes: new Map(changed.map(({ file, edits }) => [file, decode(file.bytes)?.splice(edits) ?? file.bytes])),
    diagnostics: scripts.flatMap((ofPlugin) => reportBroken(ofPlugin.flatMap(({ broken }) => broken))),
  };
}

/** Undefined for a file with no path out of its skill. */
function portScript(
  file: TreeFile,
  files: PluginFiles,
  layout: TargetLayout,
): { file: TreeFile; edits: Edit[]; broken: BrokenPath[] } | undefined {
  const paths = scriptPaths(files.plugin).get(file);
  if (!paths) return undefined;
  const skill = enclosingSkill(files.plugin, file.path)?.folder ?? '';
  const edits: Edit[] = [];
  const broken: BrokenPath[] = [];
  for (const path of paths) {
    const repointed = repoint(path, skill, files, layout);
    edits.push(...(repointed ?? []));
    // The second copy is as its author wrote it, and no other skill lies beside it.
    const failsAsCopy = files.usedFromOutside.includes(file) && path.route.startsWith(`../${path.descent?.name}`);
    if (failsAsCopy || (!repointed && isRunInPlace(file, files))) broken.push({ ...path, file, skill });
  }
  return { file, edits, broken };
}

/** Once for each skill and each thing that its scripts no longer find, since one move fixes them all. */
function reportBroken(broken: readonly BrokenPath[]): Diagnostic[] {
  return [...groupBy(broken, ({ skill, path }) => `${skill}\n${path}`).values()].map((group) => {
    const { file, line, path } = group[0] as BrokenPath;
    const count = new Set(group.map((each) => each.file)).size;
    return diagnose('script-path', { path: file.shownAs, line }, { path, count });
  });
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
  { path, route, descent }: ScriptPath,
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
  if (!descent || shipped.length === 0) return undefined;
  const to = joinPath(skill, `${descent.route}/${descent.name}`);
  // A folder of commands or agents does not move as one, since they change their names.
  if (shipped.some((each) => posix.join(inPort(to), each.slice(to.length)) !== inPort(each))) return undefined;
  return [
    {
      start: descent.start,
      end: descent.end,
      text: posix.relative(posix.join(inPort(skill), descent.route), inPort(to)),
    },
  ];
}
