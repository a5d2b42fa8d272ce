// Agent Plugins 1.0: https://agent-plugins.org. Its schemas are closed, so a key too many makes a client refuse the part.

import { expand, expandableTexts, type LocalServer, mapTexts, PROJECT_DIR, type RemoteServer } from '../core/server.js';
import type { Fields } from './fields.js';
import type { LaunchLimits, Mcp, RemoteEntry } from './mcp/model.js';
import { withDefaults } from './mcp/remote.js';
import type { PluginFormat } from './model.js';

const SCHEMAS = 'https://agent-plugins.org/schemas/1.0.0';
const AUTHOR_KEYS = ['name', 'email', 'url'];
const BARE_COMMAND = /^[^\s/\\]+$/;
/** HTTPS, or HTTP on loopback, with no user and no fragment. */
const ALLOWED_URL = /^(?:https:\/\/[^/?#@]+|http:\/\/(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?)(?:[/?][^#]*)?$/i;

const mcp: Mcp = {
  transports: ['stdio', 'http', 'sse'],
  host: {
    key: 'mcpServers',
    plugin: {
      file: 'mcp.json',
      head: { $schema: `${SCHEMAS}/mcp.schema.json` },
      root: { placeholder: '${PLUGIN_ROOT}' },
    },
    local: ({ command, args }) => ({ type: 'stdio', command, args }),
    remote,
    limits,
  },
};

export const agentPlugin: PluginFormat = {
  noun: 'plugin',
  holds: [],
  manifests: ({ author, ...about }) => ({
    'plugin.json': { $schema: `${SCHEMAS}/plugin.schema.json`, ...about, author: author && allowedOf(author) },
  }),
  // The format leaves installing to each client.
  install: 'copilot plugin install {folder}',
  target: { name: 'Agent Plugins', mcp },
};

function allowedOf(author: Fields): Fields {
  return Object.fromEntries(
    AUTHOR_KEYS.flatMap((key) => (typeof author[key] === 'string' ? [[key, author[key]]] : [])),
  );
}

function remote(server: RemoteServer): RemoteEntry {
  const { type, url, headers } = mapTexts(server, (text) => expand(text, {})) as RemoteServer;
  const entry = { type: type === 'http' ? 'streamable-http' : type, url, headers };
  const ported = withDefaults(expandableTexts(server), entry, noTimeout(server));
  if ('obstacle' in ported || ALLOWED_URL.test(url)) return ported;
  return { obstacle: 'takes only an https or a loopback URL, with no user name and no #' };
}

function limits(server: LocalServer, variables: readonly string[]): LaunchLimits {
  if (expandableTexts(server).some((text) => text.includes(PROJECT_DIR))) {
    return { obstacle: "does not tell a server the project's folder" };
  }
  const named = variables.filter((name) => name !== 'XDG_DATA_HOME');
  return {
    needsLauncher: !BARE_COMMAND.test(server.command),
    differences: [
      "starts it in the plugin's folder, and not in the project",
      ...(named.length > 0 ? [`leaves it to each client whether the server gets ${named.join(', ')}`] : []),
      ...noTimeout(server),
    ],
  };
}

function noTimeout({ timeout }: LocalServer | RemoteServer): string[] {
  return timeout ? ['has no timeout setting'] : [];
}
