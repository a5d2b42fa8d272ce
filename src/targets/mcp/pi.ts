import type { Mcp } from './model.js';
import { COMMON_OAUTH, redirectUri } from './remote.js';

export const piMcp: Mcp = {
  toolName: (server, tool) => `mcp__${server}__${tool}`.replaceAll('-', '_'),
  transports: ['stdio', 'http'],
  timesStart: true,
  oauth: {
    takes: () => [...COMMON_OAUTH, 'authServerMetadataUrl'],
    keys: ({ callbackPort, scopes, ...same }) => ({
      oauth: { ...same, scope: scopes, callbackUrl: redirectUri(callbackPort) },
    }),
  },
  projectStep: "Start pi in the project's root and trust it, or pass --approve: otherwise it skips the MCP servers.",
  host: { folder: 'extensions', program: 'pi-server' },
};
