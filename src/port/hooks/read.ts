import { findNodeAtLocation, type JSONPath, parseTree } from 'jsonc-parser';
import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { asObject } from '../../core/json.js';
import { locator } from '../../core/position.js';
import { HOOKS_FILE, settingsWithHooks } from '../../source/code.js';
import { cleanPath, PLUGIN_MANIFEST } from '../../source/component.js';
import { decode } from '../../source/decode.js';
import { peekJson } from '../../source/json.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import { type DeclaredHooks, type EventTable, GUARD_EVENTS, readHandlers } from './handlers.js';
import { isHeldBack } from './scripts.js';

/** An item of a manifest's `hooks`: a table of events, or the path of a file. */
interface ManifestItem extends Pick<EventTable, 'locateKey'> {
  value: unknown;
}

/** From each place where Claude Code looks, but for frontmatter. */
export function readHooks(plugin: SourcePlugin): DeclaredHooks {
  const items = manifestItems(plugin);
  const named = items.flatMap(({ value }) => (typeof value === 'string' ? cleanPath(value) : []));
  const files = [...new Set([HOOKS_FILE, ...named])].flatMap((path) => plugin.files.get(path) ?? []);
  const inline = items.filter(({ value }) => typeof value !== 'string').map(inlineTable);
  const misplaced = files.flatMap((file) => checkMisplacedGuards(file) ?? []);
  return mergeHooks([
    { hooks: [], diagnostics: items.flatMap((item) => checkNamedFile(item, plugin) ?? []) },
    misplaced.length > 0 ? { hooks: [], diagnostics: misplaced } : readHandlers([...files.map(fileTable), ...inline]),
    ...settingsTables(plugin).map((table) => readHandlers([table])),
  ]);
}

export function mergeHooks(all: readonly DeclaredHooks[]): DeclaredHooks {
  return { hooks: all.flatMap(({ hooks }) => hooks), diagnostics: all.flatMap(({ diagnostics }) => diagnostics) };
}

function manifestItems({ files, manifest, shownAs }: SourcePlugin): ManifestItem[] {
  const own = files.get(PLUGIN_MANIFEST);
  // Without a file of its own, the manifest is a marketplace's listing.
  const locateKey = own && peekJson(own)?.hooks ? placesIn(own) : () => ({ path: shownAs });
  return [manifest?.hooks ?? []].flat().map((value, index) => {
    const start = Array.isArray(manifest?.hooks) ? ['hooks', index] : ['hooks'];
    return { value, locateKey: (path) => locateKey([...start, ...path]) };
  });
}

function checkNamedFile({ value, locateKey }: ManifestItem, plugin: SourcePlugin): Diagnostic | undefined {
  if (typeof value !== 'string') return undefined;
  const path = cleanPath(value);
  if (plugin.files.has(path)) return undefined;
  return path && isHeldBack(path, plugin)
    ? diagnose('needs-held-back', locateKey([]), { path })
    : diagnose('bad-hook', locateKey([]), { fault: `the plugin has no file ${value}` });
}

/** Claude Code treats what may be a guard in the wrong place as it does a malformed one. */
function checkMisplacedGuards(file: TreeFile): Diagnostic | undefined {
  const json = peekJson(file) ?? {};
  const isAtTop = (event: string): boolean => [json[event] ?? []].flat().length > 0;
  if (!Array.isArray(json.hooks) && !GUARD_EVENTS.some(isAtTop)) return undefined;
  return diagnose('bad-guard', { path: file.shownAs }, { fault: 'each event must be a key of "hooks"' });
}

/** The events may stand under a second `hooks`, as they do in a file. */
function inlineTable({ value, locateKey }: ManifestItem): EventTable {
  const wrapped = asObject(asObject(value)?.hooks);
  return wrapped
    ? { events: wrapped, locateKey: (path) => locateKey(['hooks', ...path]) }
    : { events: value, locateKey };
}

function settingsTables(plugin: SourcePlugin): EventTable[] {
  return settingsWithHooks(plugin).flatMap((file) => {
    const settings = peekJson(file);
    return settings && !settings.hooks ? [] : { ...fileTable(file), settings };
  });
}

function fileTable(file: TreeFile): EventTable {
  const locateKey = placesIn(file);
  return { events: peekJson(file)?.hooks, locateKey: (path) => locateKey(['hooks', ...path]) };
}

function placesIn({ bytes, shownAs }: TreeFile): (path: JSONPath) => Place {
  const text = decode(bytes)?.text ?? '';
  const tree = parseTree(text);
  const locate = locator(text);
  return (path) => ({ path: shownAs, ...locate((tree && findNodeAtLocation(tree, path))?.offset ?? 0) });
}
