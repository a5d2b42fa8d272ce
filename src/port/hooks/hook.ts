import { asObject } from '../../core/json.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { topFolder } from '../../source/tree.js';
import { devFilesFinder } from '../files/dev-files.js';
import { isScript } from '../files/scripts.js';
import type { RequiredFile } from '../files/shipping.js';
import { fromPluginRoot } from './command.js';
import { resolveOwnedCommand } from './frontmatter.js';
import { commandWords, type DeclaredHook } from './handlers.js';
import { type HookScripts, scriptFinder } from './scripts.js';

/** A handler, with what is known of it before there is a target. */
export interface Hook extends DeclaredHook, HookScripts {
  /** Its command's words, with each path into the source starting at `${CLAUDE_PLUGIN_ROOT}`. */
  words: string[];
  /** The other events at which the same command runs. */
  otherEvents: string[];
}

export function resolveHooks(all: readonly DeclaredHook[], plugin: SourcePlugin): Hook[] {
  const findScripts = scriptFinder(plugin);
  return all.map((declared) => {
    const { event, settings, owner } = declared;
    const alike = all.filter((each) => commandWords(each).join() === commandWords(declared).join());
    const hook = { ...declared, otherEvents: alike.flatMap((each) => (each.event === event ? [] : each.event)) };
    if (owner) return { ...hook, ...resolveOwnedCommand(declared, owner, plugin, findScripts) };
    const words = commandWords(declared).map((word) =>
      settings ? fromPluginRoot(word, plugin, asObject(settings.env)) : word,
    );
    return { ...hook, ...findScripts(words), words };
  });
}

/** What hooks name or load, and the scripts in `hooks/`, which would otherwise stay behind. */
export function filesForHooks(hooks: readonly Hook[], plugin: SourcePlugin): RequiredFile[] {
  const devFilesAt = devFilesFinder(plugin);
  const beside = [...plugin.files.values()].filter(
    (file) => topFolder(file.path) === 'hooks' && isScript(file) && !devFilesAt(file.path),
  );
  const users = hooks.filter(({ named }) => named.length > 0);
  return users.flatMap(({ named, scripts, place, settings, owner }, index) => {
    const files = index === 0 ? [...scripts, ...beside] : scripts;
    return [...named, ...files.map(({ path }) => path)].map((path) => ({
      plugin,
      path,
      place,
      isAlone: Boolean(settings ?? (owner && !plugin.manifest)),
      isHooks: true,
    }));
  });
}
