import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { InputError } from '../../core/errors.js';
import { asObject } from '../../core/json.js';
import { groupBy } from '../../core/order.js';
import { findServersFile } from '../../source/code.js';
import { cleanPath, PLUGIN_MANIFEST } from '../../source/component.js';
import { decode } from '../../source/decode.js';
import { parseJson, peekJson } from '../../source/json.js';
import { MARKETPLACE, type SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';

/** A server as its author wrote it. */
export interface DeclaredServer {
  name: string;
  json: unknown;
  file: TreeFile;
  place: Place;
}

const ARCHIVE = /\.(?:mcpb|dxt)$/;

/** In Claude Code's order: the usual file, and then each item of the manifest's key. The last of a name wins. */
export function findDeclarations(
  plugin: SourcePlugin,
  { key, usual } = { key: 'mcpServers', usual: findServersFile(plugin) },
): { servers: DeclaredServer[]; diagnostics: Diagnostic[] } {
  const found = usual ? inFile(usual, key) : [];
  // Claude Code reads a marketplace entry's servers only where the plugin has no manifest.
  const own = plugin.files.get(PLUGIN_MANIFEST);
  const manifest = own ?? (plugin.within?.tree ?? plugin).files.get(MARKETPLACE);
  const items = [(own ? peekJson(own) : plugin.manifest)?.[key] ?? []].flat();
  const declared = manifest ? items.flatMap((item) => inItem(item, key, manifest, plugin)) : [];
  found.push(...(own ? declared : declared.map((each) => placedInPlugin(each, manifest, plugin))));
  const servers = found.filter((each) => 'json' in each);
  return {
    servers: [...new Map(servers.map((each) => [each.name, each])).values()],
    diagnostics: found.filter((each) => 'severity' in each),
  };
}

export function notPorted(what: string, servers: readonly DeclaredServer[], remedy: string): Diagnostic[] {
  return [...groupBy(servers, ({ place }) => place.path)].map(([path, group]) =>
    diagnose('not-ported', { path }, { what, names: group.map(({ name }) => name), remedy }),
  );
}

/** A diagnostic counts for the plugin whose folder holds its path, and a marketplace's file is in none of them. */
function placedInPlugin(
  found: DeclaredServer | Diagnostic,
  listing: TreeFile | undefined,
  { shownAs: path }: SourcePlugin,
): DeclaredServer | Diagnostic {
  if ('json' in found) return found.file === listing ? { ...found, place: { path } } : found;
  return found.path === listing?.shownAs ? { ...found, path, line: undefined } : found;
}

function inItem(
  item: unknown,
  key: string,
  manifest: TreeFile,
  { files }: SourcePlugin,
): (DeclaredServer | Diagnostic)[] {
  if (asObject(item)) return inObject(item, manifest);
  const file = typeof item === 'string' && !ARCHIVE.test(item) ? files.get(cleanPath(item)) : undefined;
  if (file) return inFile(file, key);
  return [
    diagnose('bad-server', locateKey(key, manifest), { what: JSON.stringify(item), fault: describeFault(item, key) }),
  ];
}

function describeFault(item: unknown, key: string): string {
  if (typeof item !== 'string') return `${key} takes servers by name, a path, or a list of those`;
  return ARCHIVE.test(item)
    ? 'askconv does not unpack a packaged server. Unpack it, and declare its command'
    : 'the plugin has no such file. Correct the path';
}

function inFile(file: TreeFile, key: string): (DeclaredServer | Diagnostic)[] {
  try {
    const json = asObject(parseJson(decode(file.bytes)?.text ?? '', 'the file'));
    const servers = asObject(json?.[key] ?? json);
    if (!servers) throw new InputError(`expected {"${key}":{"name":{"command":"…"}}}`);
    return inObject(servers, file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [diagnose('bad-server', { path: file.shownAs }, { what: 'the servers', fault: error.message })];
  }
}

function inObject(servers: unknown, file: TreeFile): DeclaredServer[] {
  return Object.entries(asObject(servers) ?? {})
    .filter(([name]) => name !== '$schema')
    .map(([name, json]) => ({ name, json, file, place: locateKey(name, file) }));
}

function locateKey(key: string, { shownAs, bytes }: TreeFile): Place {
  const lines = decode(bytes)?.text.split('\n') ?? [];
  const line = lines.findIndex((text) => text.includes(`${JSON.stringify(key)}:`)) + 1;
  return { path: shownAs, ...(line > 0 && { line }) };
}
