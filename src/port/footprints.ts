// Consent covers the code that a hook or server runs, so `add` needs to know where each command lands.

import { posix } from 'node:path';
import type { CommandFootprint, PlannedCommand, PlannedFile } from '../core/plan.js';
import { pluginIdentity } from '../source/identity.js';
import type { SourcePlugin } from '../source/plugins.js';
import type { TreeFile } from '../source/tree.js';
import { anyFile } from './emit/owner.js';
import { isScript } from './files/scripts.js';
import { scriptFinder } from './hooks/scripts.js';
import { memoise } from './memoise.js';
import type { PortOutput } from './output.js';

/** They decide which packages a script loads. */
const LOCKFILE = /(?:^|\/)(?:package-lock|npm-shrinkwrap)\.json$/;
/** askconv writes these beside scripts. */
const GENERATED = /\/(?:package\.json|\.gitattributes)$/;
const LICENCE = /(?:^|\/)(?:licen[cs]e|notice|copying)[^/]*$/i;

/** `outputs` are those of one target. The files and settings of an output that has commands belong to those commands. */
export function findFootprints(
  outputs: readonly PortOutput[],
  plugins: readonly SourcePlugin[],
  target: string,
): CommandFootprint[] {
  const shipped = outputs.flatMap(({ files = [] }) => files);
  const finderFor = memoise(codeFinder);
  return outputs.flatMap(({ commands = [], files = [], settings = [] }) =>
    commands.map((command) => {
      const isOwn = ({ source, plugin }: Pick<PlannedFile, 'source' | 'plugin'>): boolean =>
        source === command.source && plugin?.name === command.plugin?.name;
      const paths = (chosen: readonly PlannedFile[]): string[] => chosen.filter(isOwn).map(({ path }) => path);
      const code = plugins
        .filter((plugin) =>
          isOwn({ source: anyFile(plugin)?.file.source ?? -1, plugin: pluginIdentity(plugin.manifest) }),
        )
        .flatMap((plugin) => finderFor(plugin)(command));
      const origins = new Set(code.map(({ shownAs }) => shownAs));
      return {
        command,
        target,
        entries: settings.filter(isOwn),
        declarations: paths(files.filter(({ isDeclaration }) => isDeclaration)),
        programs: paths(files.filter(({ isDeclaration }) => !isDeclaration)),
        scripts: paths(
          shipped.filter((file) => origins.has(file.origin) && !files.includes(file) && !GENERATED.test(file.path)),
        ),
      };
    }),
  );
}

/** Gives the scripts that a command runs or loads. Those beside them count too, since a script can compute a name. */
function codeFinder(plugin: SourcePlugin): (command: PlannedCommand) => TreeFile[] {
  const findScripts = scriptFinder(plugin);
  const all = [...plugin.files.values()];
  const scripts = all.filter((file) => isScript(file) && !LICENCE.test(file.path));
  return ({ text }) => {
    // A project's own hook names its script from the project, and not from the plugin's root.
    const mentioned = scripts.filter(({ path }) => text.includes(path));
    const reached = findScripts([text, ...mentioned.map(({ path }) => `\${CLAUDE_PLUGIN_ROOT}/${path}`)]);
    if (reached.named.length === 0) return [];
    const folders = new Set(reached.scripts.map(({ path }) => posix.dirname(path)));
    const isNamed = (path: string): boolean => reached.named.some((each) => each === '' || path.startsWith(`${each}/`));
    return [
      ...scripts.filter(({ path }) => folders.has(posix.dirname(path)) || isNamed(path)),
      ...all.filter(({ path }) => LOCKFILE.test(path)),
    ];
  };
}
