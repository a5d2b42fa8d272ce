import { mapTexts, type RemoteServer } from '../../core/server.js';
import { TRUST_STEPS } from '../trust.js';
import type { Mcp, RemoteEntry } from './model.js';
import { bareVariables } from './remote.js';

const WITH_DEFAULT = /\$\{(\w+):-([^}]*)\}/g;

export const qwenMcp: Mcp = {
  toolName: (server, tool) => `mcp__${server}__${tool}`,
  transports: ['stdio', 'http', 'sse'],
  projectStep: TRUST_STEPS.qwen,
  host: {
    key: 'mcpServers',
    project: { path: '.qwen/settings.json' },
    user: { path: 'settings.json' },
    local: ({ command, args, timeout }) => ({ command, args, timeout }),
    remote,
  },
};

/** The key of the address names the transport. It fills in `${NAME}`, but not `${NAME:-default}`. */
function remote(server: RemoteServer): RemoteEntry {
  const differences = new Set<string>();
  const plain = mapTexts(server, (text) =>
    text.replace(WITH_DEFAULT, (_, name, fallback) => {
      differences.add(fallback ? `cannot read ${name} there, and always uses its default` : `needs ${name} to be set`);
      return fallback || `\${${name}}`;
    }),
  ) as RemoteServer;
  const { type, url, headers, timeout } = plain;
  return {
    entry: { [type === 'http' ? 'httpUrl' : 'url']: url, headers, timeout },
    differences: [...differences, ...bareVariables(plain)],
  };
}
