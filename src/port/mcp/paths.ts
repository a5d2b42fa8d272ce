import { posix, relative } from 'node:path';
import { asBuffer } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { PlanOptions } from '../../core/plan.js';
import { expandableTexts, mapTexts, PORT_ROOT, type Server } from '../../core/server.js';
import { enclosingProject } from '../../source/code.js';
import { type Component, cleanPath } from '../../source/component.js';
import { isMarkdown } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { isAt, type TreeFile } from '../../source/tree.js';
import type { RequiredFile } from '../files/shipping.js';
import type { TargetLayout } from '../layout/index.js';
import type { FoundServer } from './read.js';

/** Without braces it is for a shell that the command starts. */
const FROM_ROOT = /\$(?:\{CLAUDE_PLUGIN_ROOT\}|CLAUDE_PLUGIN_ROOT\b)"?(?<rest>\/[^$"':;&|]*)?/g;
const FROM_PROJECT = /^\$\{CLAUDE_PROJECT_DIR\}\//;
/** It leaves the plugin, or leads into what a build or an installer makes. */
const MAY_LIE_ELSEWHERE = /(?:^|\/)(?:\.\.|dist|build|out|lib|bin|target|vendor|node_modules|\.?venv)(?:\/|$)/;

/** The plugin's files that a server names. A path that leads nowhere stands for the whole plugin. */
export function filesForServer({ server, plugin, place }: FoundServer): RequiredFile[] {
  return namedPaths(server, plugin).map((path) => ({ plugin, path: exists(plugin, path) ? path : '', place }));
}

/** The paths that will not be there when the server starts. */
export function* checkServerPaths(
  { name, server, plugin, place, file }: FoundServer,
  chosen: ReadonlySet<Component>,
  { out = '.', global, layout }: PlanOptions,
): Generator<Diagnostic> {
  const project = enclosingProject(plugin);
  const isInPlace = !global && layout === 'project' && project && relative(project.shownAs, out) === '';
  for (const text of isInPlace ? [] : expandableTexts(server)) {
    const path = cleanPath(text.replace(FROM_PROJECT, ''));
    if (!project?.files.has(path)) continue;
    yield diagnose('server-path', place, { name, path, problem: 'stays in the project that it came from' });
  }
  for (const path of namedPaths(server, plugin)) {
    const problem = problemWith(path, plugin, chosen);
    if (isAbsent(path, plugin, file)) yield diagnose('server-file-missing', place, { name, path });
    else if (problem) yield diagnose('server-path', place, { name, path, problem });
  }
}

export function namedPaths(server: Server, plugin: SourcePlugin): string[] {
  const matches = expandableTexts(server).flatMap((text) => [...text.matchAll(FROM_ROOT)]);
  return matches.map(({ groups }) => cleanPath(`.${pathIn(groups?.rest ?? '', plugin)}`));
}

/** Points a path into a skill's folder at where the port puts that skill. */
export function withPortedPaths({ server, plugin }: FoundServer, layout: TargetLayout): Server {
  const move = (written: string, rest = ''): string => {
    const spelt = pathIn(rest, plugin);
    const path = cleanPath(`.${spelt}`);
    if (!exists(plugin, path)) return written;
    const place = layout.outputPath(plugin, path);
    if (place === posix.join(layout.outputPath(plugin, ''), path)) return written;
    const quote = written.includes('"') ? '"' : '';
    return `\${${PORT_ROOT}}${quote}/${place}${rest.slice(spelt.length)}`;
  };
  return mapTexts(server, (text) => text.replace(FROM_ROOT, move));
}

/** A space is a part of the path in an argument, and ends it in a shell's command. */
function pathIn(rest: string, plugin: SourcePlugin): string {
  return exists(plugin, cleanPath(`.${rest}`)) ? rest : rest.replace(/\s.*/s, '');
}

function exists({ files, folders }: SourcePlugin, path: string): boolean {
  return files.has(path) || folders.has(path);
}

/** The plugin lacks it in Claude Code too: askconv did not hold it back, and nothing suggests that a build makes it. */
function isAbsent(path: string, plugin: SourcePlugin, declaring: TreeFile): boolean {
  // Without a manifest, the source may be only a part of the plugin.
  if (!plugin.manifest || exists(plugin, path) || MAY_LIE_ELSEWHERE.test(path)) return false;
  if (plugin.heldBack.some((held) => isAt(path, held.path) || isAt(held.path, path))) return false;
  const { name } = posix.parse(path);
  const mayMakeIt = (file: TreeFile): boolean =>
    posix.parse(file.path).name === name || asBuffer(file.bytes).includes(name);
  return ![...plugin.files.values()].some((file) => file !== declaring && !isMarkdown(file.path) && mayMakeIt(file));
}

function problemWith(path: string, plugin: SourcePlugin, chosen: ReadonlySet<Component>): string | undefined {
  if (`${path}/`.startsWith('../')) return 'is outside the plugin. Move it in';
  if (!exists(plugin, path)) return 'is not in the plugin. Build it first, and check --include and --exclude';
  const skill = enclosingSkill(plugin, path);
  return skill && !chosen.has(skill) ? 'belongs to a skill that --only leaves out' : undefined;
}
