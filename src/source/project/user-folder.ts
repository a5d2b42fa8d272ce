// What only `~/.claude` has: Claude Code's own records, installed plugins, and the user's servers.

import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { realPath } from '../../core/disk.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { peekJson, readManifest } from '../json.js';
import type { InstalledPlugin, SourceFile } from '../model.js';
import { MARKETPLACE } from '../plugins.js';
import { type FolderWalk, readFolder } from '../read-folder.js';
import type { ProjectFiles } from './project-files.js';
import { enabledPlugins } from './settings.js';

/** Conversations, caches and downloads, which can be gigabytes. */
const RECORDS = new Set(
  `.claude.json backups cache debug downloads file-history history.jsonl ide local paste-cache plans plugins projects
  session-env sessions shell-snapshots stats-cache.json statsig tasks teams telemetry todos usage-data`.split(/\s+/),
);

export function withoutRecords(walk: FolderWalk): FolderWalk {
  return { ...walk, isExcluded: (path) => RECORDS.has(path) || walk.isExcluded(path) };
}

/** Only `mcpServers`: the rest of that file is the user's account and history. */
export function readUserServers(folder: ProjectFiles, home: string): SourceFile | undefined {
  const file = folder.read(join(folder.root, '.claude.json')) ?? folder.read(join(home, '.claude.json'));
  const mcpServers = asObject(readManifest(file)?.mcpServers) ?? {};
  if (!file || Object.keys(mcpServers).length === 0) return undefined;
  return { ...file, bytes: Buffer.from(JSON.stringify({ mcpServers })), isPrivate: true };
}

/** Each enabled plugin, at the version that is installed for the user. The cache also holds older ones. */
export async function readInstalledPlugins(
  folder: ProjectFiles,
  settings: readonly SourceFile[],
  walk: FolderWalk,
): Promise<InstalledPlugin[]> {
  const at = (...path: string[]): SourceFile | undefined => folder.read(join(folder.root, 'plugins', ...path));
  const installs = asObject(readManifest(at('installed_plugins.json'))?.plugins) ?? {};
  const plugins: InstalledPlugin[] = [];
  for (const id of enabledPlugins(settings)) {
    const [name = '', marketplace = ''] = id.split('@');
    const { installPath } = objects(installs[id]).find(({ scope = 'user' }) => scope === 'user') ?? {};
    const location = typeof installPath === 'string' && resolve(folder.root, installPath);
    if (!location || !existsSync(location) || plugins.some(({ listing }) => listing.name === name)) continue;
    const root = realPath(location);
    const shownAs = folder.show(root);
    const read = await readFolder({ ...walk, root, shownAs, isPublished: true });
    const listed = objects(peekJson(at('marketplaces', marketplace, MARKETPLACE))?.plugins);
    const listing = listed.find((each) => each.name === name) ?? { name };
    plugins.push({ listing, source: { kind: 'folder', folderName: basename(root), shownAs, ...read } });
  }
  return plugins;
}

function objects(value: unknown): JsonObject[] {
  return [value]
    .flat()
    .map(asObject)
    .filter((item) => item !== undefined);
}
