import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  expand,
  mapTexts,
  PLUGIN_DATA,
  PLUGIN_ROOT,
  PORT_ROOT,
  type PortedServer,
  PROJECT_DIR,
  type Server,
} from '../../core/server.js';
import { dataPath } from '../data-folder.js';
import { restoreModes } from '../modes.js';

/** The server as Claude Code would start it. `program` is the running file, one folder below the target's root. */
export function resolveServer({ server, plugin }: PortedServer, program: string, project: string): Server {
  const root = dirname(dirname(program));
  if (plugin) {
    restoreModes(join(root, plugin.root), plugin.executables);
    mkdirSync(dataPath(plugin.name), { recursive: true });
  }
  const folders = {
    [PROJECT_DIR]: project,
    ...(plugin && { [PLUGIN_ROOT]: join(root, plugin.root), [PLUGIN_DATA]: dataPath(plugin.name) }),
  };
  const values = { ...process.env, ...folders, [PORT_ROOT]: root };
  const resolved = mapTexts(server, (text) => expand(text, values));
  return resolved.type === 'stdio' ? { ...resolved, env: { ...folders, ...resolved.env } } : resolved;
}
