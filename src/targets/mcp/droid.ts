import { expand, type RemoteServer, variablesIn } from '../../core/server.js';
import type { Mcp, RemoteEntry } from './model.js';

export const droidMcp: Mcp = {
  toolName: (server, tool) => `${server}___${tool}`,
  transports: ['stdio', 'http', 'sse'],
  host: {
    key: 'mcpServers',
    project: { path: '.factory/mcp.json' },
    user: { path: 'mcp.json' },
    local: ({ command, args, timeout }) => ({ command, args, timeout }),
    remote,
  },
};

/** It fills in the variables of a header as Claude Code does, and none in a URL. */
function remote({ type, url, headers, timeout }: RemoteServer): RemoteEntry {
  const fixed = variablesIn(url);
  const needed = fixed.find(({ fallback }) => fallback === undefined);
  if (needed) return { obstacle: `cannot put the variable ${needed.name} into a URL` };
  return {
    entry: { type, url: expand(url, {}), headers, timeout },
    differences: fixed.map(({ name }) => `cannot read ${name} there, and always uses its default`),
  };
}
