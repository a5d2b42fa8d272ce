import { expand } from '../../core/server.js';
import type { Mcp } from './model.js';
import { withDefaults } from './remote.js';

export const droidMcp: Mcp = {
  toolName: (server, tool) => `${server}___${tool}`,
  transports: ['stdio', 'http', 'sse'],
  host: {
    key: 'mcpServers',
    project: { path: '.factory/mcp.json' },
    user: { path: 'mcp.json' },
    local: ({ command, args, timeout }) => ({ command, args, timeout }),
    // It fills in the variables of a header as Claude Code does, and none in a URL.
    remote: ({ type, url, headers, timeout }) => withDefaults([url], { type, url: expand(url, {}), headers, timeout }),
  },
};
