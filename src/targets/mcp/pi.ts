import { TRUST_STEPS } from '../trust.js';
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
  projectStep: TRUST_STEPS.pi,
  host: { folder: 'extensions', program: 'pi-server' },
};
