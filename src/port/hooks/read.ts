import { findNodeAtLocation, type JSONPath, parseTree } from 'jsonc-parser';
import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { locator } from '../../core/position.js';
import { HOOKS_FILE, settingsWithHooks } from '../../source/code.js';
import { type Component, cleanPath, PLUGIN_MANIFEST } from '../../source/component.js';
import { decode } from '../../source/decode.js';
import { peekJson } from '../../source/json.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import { isHeldBack } from './scripts.js';

/** One handler, as its author wrote it. */
export interface DeclaredHook {
  event: string;
  matcher?: string;
  fields: JsonObject;
  place: Place;
  /** The settings that hold it, unless it is a plugin's. */
  settings?: JsonObject;
  /** The skill or agent whose frontmatter holds it. */
  owner?: Component;
}

/** A table of events, and where each part of it is written. */
interface EventTable {
  events: unknown;
  locateKey(path: JSONPath): Place;
  settings?: JsonObject;
}

/** From each place where Claude Code looks, but for frontmatter. */
export function readHooks(plugin: SourcePlugin): { hooks: DeclaredHook[]; diagnostics: Diagnostic[] } {
  const { tables, diagnostics } = pluginTables(plugin);
  const read = [...tables, ...settingsTables(plugin)].flatMap(readHandlers);
  return {
    hooks: read.filter((each) => 'event' in each),
    diagnostics: [...diagnostics, ...read.filter((each) => 'severity' in each)],
  };
}

function pluginTables(plugin: SourcePlugin): { tables: EventTable[]; diagnostics: Diagnostic[] } {
  const { files, manifest, shownAs } = plugin;
  const own = files.get(PLUGIN_MANIFEST);
  // Without a file of its own, the manifest is a marketplace's listing.
  const inManifest = own && peekJson(own)?.hooks ? placesIn(own) : () => ({ path: shownAs });
  const paths = new Set(files.has(HOOKS_FILE) ? [HOOKS_FILE] : []);
  const inline: EventTable[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const [index, item] of [manifest?.hooks ?? []].flat().entries()) {
    const at = Array.isArray(manifest?.hooks) ? ['hooks', index] : ['hooks'];
    const path = typeof item === 'string' ? cleanPath(item) : undefined;
    const wrapped = asObject(asObject(item)?.hooks);
    if (path && files.has(path)) paths.add(path);
    else if (path && isHeldBack(path, plugin)) diagnostics.push(diagnose('needs-held-back', inManifest(at), { path }));
    else if (typeof item === 'string') {
      diagnostics.push(diagnose('bad-hook', inManifest(at), { fault: `the plugin has no file ${item}` }));
    } else {
      const start = wrapped ? [...at, 'hooks'] : at;
      inline.push({ events: wrapped ?? item, locateKey: (rest) => inManifest([...start, ...rest]) });
    }
  }
  return { tables: [...[...paths].map((path) => declarationIn(files.get(path) as TreeFile)), ...inline], diagnostics };
}

function settingsTables(plugin: SourcePlugin): EventTable[] {
  return settingsWithHooks(plugin).flatMap((file) => {
    const settings = peekJson(file);
    return settings && !settings.hooks ? [] : { ...declarationIn(file), settings };
  });
}

function declarationIn(file: TreeFile): EventTable {
  const locateKey = placesIn(file);
  return { events: peekJson(file)?.hooks, locateKey: (path) => locateKey(['hooks', ...path]) };
}

function placesIn({ bytes, shownAs }: TreeFile): (path: JSONPath) => Place {
  const text = decode(bytes)?.text ?? '';
  const tree = parseTree(text);
  const locate = locator(text);
  return (path) => ({ path: shownAs, ...locate((tree && findNodeAtLocation(tree, path))?.offset ?? 0) });
}

/** Gives a diagnostic in place of each part that is malformed. */
export function readHandlers({ events, locateKey, settings }: EventTable): (DeclaredHook | Diagnostic)[] {
  const refuse = (path: JSONPath, fault: string): (DeclaredHook | Diagnostic)[] => [
    diagnose('bad-hook', locateKey(path), { fault }),
  ];
  const table = asObject(events);
  if (!table) return refuse([], 'the file must be valid JSON, whose "hooks" has a key for each event');
  return Object.entries(table).flatMap(([event, groups]) => {
    if (!Array.isArray(groups)) return refuse([event], `"${event}" must be a list`);
    return groups.flatMap((group, index) => {
      const { hooks, matcher = '' } = asObject(group) ?? {};
      if (!Array.isArray(hooks)) return refuse([event, index], `each item of "${event}" must have a list "hooks"`);
      if (typeof matcher !== 'string') return refuse([event, index, 'matcher'], '"matcher" must be a string');
      return hooks.flatMap((hook, position) => {
        const path = [event, index, 'hooks', position];
        const fields = asObject(hook) ?? {};
        const fault = findFault(fields);
        return fault
          ? refuse(path, fault)
          : { event, matcher: matcher || undefined, fields, place: locateKey(path), settings };
      });
    });
  });
}

function findFault({ type, command, args = [], if: rule = '' }: JsonObject): string | undefined {
  if (typeof type !== 'string') return 'a hook must have a "type"';
  if (type === 'command' && (typeof command !== 'string' || !command.trim())) return 'a hook must have a "command"';
  if (!Array.isArray(args) || args.some((each) => typeof each !== 'string')) return '"args" must be a list of strings';
  return typeof rule === 'string' ? undefined : '"if" must be a string';
}

/** As a message names it: `PreToolUse (Bash)`. */
export function hookLabel({ event, matcher }: DeclaredHook): string {
  return matcher ? `${event} (${matcher})` : event;
}

/** The program and its arguments, or a command line alone. Nothing for a hook of another type. */
export function commandWords({ fields: { type, command, args = [] } }: DeclaredHook): string[] {
  return type === 'command' ? [command as string, ...(args as string[])] : [];
}
