import type { Mcp } from './model.js';
import { COMMON_OAUTH, redirectUri } from './remote.js';

export const opencodeMcp: Mcp = {
  toolName: (server, tool) => `${server}_${tool}`,
  transports: ['stdio', 'http', 'sse'],
  timesStart: true,
  oauth: {
    takes: () => COMMON_OAUTH,
    keys: ({ clientId, callbackPort, scopes }) => ({
      oauth: { clientId, scope: scopes, redirectUri: redirectUri(callbackPort) },
    }),
  },
  host: { folder: 'plugins', program: 'opencode-server' },
};
