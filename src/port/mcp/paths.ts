import { posix } from 'node:path';
import { diagnose } from '../../core/diagnostics/index.js';
import { mapTexts, PORT_ROOT, type Server, textsOf } from '../../core/server.js';
import { enclosingProject } from '../../source/code.js';
import { cleanPath } from '../../source/component.js';
import { enclosingSkill, isChosen, type SourcePlugin } from '../../source/plugins.js';
import type { Report } from '../analyse/markdown-file.js';
import type { RequiredFile } from '../files/shipping.js';
import type { TargetLayout } from '../layout/index.js';
import type { FoundServer } from './read.js';

/** Without braces it is for a shell that the command starts. */
const FROM_ROOT = /\$(?:\{CLAUDE_PLUGIN_ROOT\}|CLAUDE_PLUGIN_ROOT\b)"?(?<rest>\/[^$"':;&|]*)?/g;
const FROM_PROJECT = /^\$\{CLAUDE_PROJECT_DIR\}\//;

/** The plugin's files that a server names. One that will not be there is reported. */
export function filesNeeded({ name, server, plugin, place }: FoundServer, report: Report): RequiredFile[] {
  const say = (path: string, problem: string): void => report(diagnose('server-path', place, { name, path, problem }));
  for (const text of textsOf(server)) {
    const path = cleanPath(text.replace(FROM_PROJECT, ''));
    if (enclosingProject(plugin)?.files.has(path)) say(path, 'stays in the project that it came from');
  }
  return textsOf(server).flatMap((text) =>
    [...text.matchAll(FROM_ROOT)].map(({ groups }) => {
      const path = cleanPath(`.${pathIn(groups?.rest ?? '', plugin)}`);
      const problem = problemWith(path, plugin);
      if (problem) say(path, problem);
      return { plugin, path: has(plugin, path) ? path : '', place };
    }),
  );
}

/** Points a path into a skill's folder at where the port puts that skill. */
export function withPortedPaths({ server, plugin }: FoundServer, layout: TargetLayout): Server {
  const move = (written: string, rest = ''): string => {
    const spelt = pathIn(rest, plugin);
    const path = cleanPath(`.${spelt}`);
    if (!has(plugin, path)) return written;
    const place = layout.outputPath(plugin, path);
    if (place === posix.join(layout.outputPath(plugin, ''), path)) return written;
    const quote = written.includes('"') ? '"' : '';
    return `\${${PORT_ROOT}}${quote}/${place}${rest.slice(spelt.length)}`;
  };
  return mapTexts(server, (text) => text.replace(FROM_ROOT, move));
}

/** A space is a part of the path in an argument, and ends it in a shell's command. */
function pathIn(rest: string, plugin: SourcePlugin): string {
  return has(plugin, cleanPath(`.${rest}`)) ? rest : rest.replace(/\s.*/s, '');
}

function has({ files, folders }: SourcePlugin, path: string): boolean {
  return files.has(path) || folders.has(path);
}

function problemWith(path: string, plugin: SourcePlugin): string | undefined {
  if (`${path}/`.startsWith('../')) return 'is outside the plugin. Move it in';
  if (!has(plugin, path)) return 'is not in the plugin. Build it first, and if git ignores it, pass --include';
  const skill = enclosingSkill(plugin, path);
  return skill && !isChosen(plugin, skill) ? 'belongs to a skill that --only leaves out' : undefined;
}
