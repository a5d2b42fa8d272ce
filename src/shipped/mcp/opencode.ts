import { fileURLToPath } from 'node:url';
import type { PortedServer, Server } from '../../core/server.js';
import { resolveServer } from './resolve.js';

/** The port writes it above this program. */
declare const PORTED: PortedServer;

interface ConfigHook {
  config(config: { mcp?: Record<string, unknown> }): Promise<void>;
}

export default async function serverPlugin({ directory }: { directory: string }): Promise<ConfigHook> {
  return {
    async config(config) {
      config.mcp ??= {};
      // The user's own entry of that name comes first.
      config.mcp[PORTED.name] ??= configEntry(resolveServer(PORTED, fileURLToPath(import.meta.url), directory));
    },
  };
}

function configEntry(server: Server): Record<string, unknown> {
  const { timeout } = server;
  return server.type === 'stdio'
    ? { type: 'local', command: [server.command, ...server.args], environment: server.env, timeout }
    : { type: 'remote', url: server.url, headers: server.headers, oauth: PORTED.oauth, timeout };
}
