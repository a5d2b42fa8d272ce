import { fileURLToPath } from 'node:url';
import { mapValues, type PortedServer } from '../../core/server.js';
import { resolveServer } from './resolve.js';

/** The port writes it above this program. */
declare const PORTED: PortedServer;

interface PiMcpApi {
  getMcpServers(): { name: string }[];
  registerMcpServer(name: string, config: Record<string, unknown>): void;
}

/** In `env` and `headers`, pi fills in `$NAME` and runs a value that starts with `!`. */
const SPECIAL = /\$|^!/g;

export default function serverExtension(pi: PiMcpApi): void {
  // Registering another extension's name throws, as where a plugin is in both the project and the user's folder.
  if (pi.getMcpServers().some(({ name }) => name === PORTED.name)) return;
  const server = resolveServer(PORTED, fileURLToPath(import.meta.url), process.cwd());
  pi.registerMcpServer(PORTED.name, {
    ...server,
    ...(server.type === 'stdio'
      ? { env: asText(server.env) }
      : { headers: asText(server.headers), oauth: PORTED.oauth }),
    timeout: server.timeout && Math.ceil(server.timeout / 1000),
    // Otherwise the model reaches the tools only from a script.
    exposure: 'direct',
  });
}

function asText(values: Record<string, string>): Record<string, string> {
  return mapValues(values, (value) => value.replace(SPECIAL, '$$$&'));
}
