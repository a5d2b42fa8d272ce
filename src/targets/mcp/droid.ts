import type { Mcp } from './model.js';

export const droidMcp: Mcp = {
  toolName: (server, tool) => `${server}___${tool}`,
  transports: ['stdio', 'http', 'sse'],
  host: {
    key: 'mcpServers',
    project: { path: '.factory/mcp.json' },
    user: { path: 'mcp.json' },
    local: ({ command, args }) => ({ command, args }),
    remote: ({ type, url, headers }) => ({ entry: { type, url, headers } }),
  },
};
