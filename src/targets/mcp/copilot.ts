import { TRUST_STEPS } from '../trust.js';
import type { Mcp } from './model.js';
import { COMMON_OAUTH, scopeList, withClaudesKeys } from './remote.js';

export const copilotMcp: Mcp = {
  toolName: (server, tool) => `${server}-${tool}`,
  transports: ['stdio', 'http', 'sse'],
  oauth: {
    // It takes scopes only for a client that is registered already.
    takes: ({ clientId }) => (clientId ? COMMON_OAUTH : ['callbackPort']),
    keys: ({ clientId, callbackPort, scopes }) => ({
      oauthClientId: clientId,
      oauthScopes: clientId && scopeList(scopes),
      auth: callbackPort && { redirectPort: callbackPort },
    }),
    otherRedirect: (port) => `http://127.0.0.1:${port}/`,
  },
  disabledIn: { path: '.github/copilot/settings.json', key: 'disabledMcpServers' },
  projectStep: TRUST_STEPS.copilot,
  host: {
    key: 'mcpServers',
    project: { path: '.github/mcp.json', hiddenBy: '.mcp.json', isStrict: true, mayBeBare: true },
    user: { path: 'mcp-config.json' },
    // Without `cwd`, a plugin's server starts in the plugin's folder and not in the project.
    plugin: { file: '.mcp.json', root: { placeholder: '${PLUGIN_ROOT}' }, local: { cwd: '.' } },
    local: ({ command, args, timeout }) => ({ command, args, timeout }),
    remote: withClaudesKeys,
  },
};
