import { UNSET } from '../../core/server.js';
import { TRUST_STEPS } from '../trust.js';
import type { Mcp } from './model.js';
import { COMMON_OAUTH, redirectUri, scopeList, withClaudesKeys } from './remote.js';

/** It answers on no other. */
const CALLBACK_PATH = '/oauth/callback';

export const geminiMcp: Mcp = {
  toolName: (server, tool) => `mcp_${server}_${tool}`,
  transports: ['stdio', 'http', 'sse'],
  timesStart: true,
  oauth: {
    takes: () => COMMON_OAUTH,
    keys: ({ clientId, callbackPort, scopes }) => ({
      oauth: { clientId, scopes: scopeList(scopes), redirectUri: redirectUri(callbackPort, CALLBACK_PATH) },
    }),
    otherRedirect: (port) => `http://localhost:${port}${CALLBACK_PATH}`,
  },
  environment: {
    hides: /TOKEN|SECRET|PASSW|KEY|AUTH|CRED|PRIVATE|CERT|_S?ID$|_UR[IL]$|CONNECTION_STRING|^(?:AWS|GOOGLE_CLOUD)_/i,
    difference:
      "passes on a variable that looks secret, such as *TOKEN* or *KEY*, only if the declaration or the plugin's code names it, and expands any $ in its value",
  },
  projectStep: TRUST_STEPS.gemini,
  host: {
    key: 'mcpServers',
    project: { path: '.gemini/settings.json' },
    user: { path: 'settings.json' },
    plugin: { file: 'gemini-extension.json', root: { placeholder: '${extensionPath}' } },
    local: ({ command, args, forwarded = [], timeout }) => ({
      command,
      args,
      // Without a default, a variable that is not set would arrive empty.
      env: Object.fromEntries(forwarded.map((name) => [name, `\${${name}:-${UNSET}}`])),
      timeout,
    }),
    remote: withClaudesKeys,
  },
};

/** It takes a server's name to end at the first `_`, and refuses an agent whose list has any other pattern. */
export function listedOnGemini(server: string, tool: string): string | undefined {
  const isValid = tool === '*' ? !server.includes('_') : !tool.includes('*');
  return isValid ? geminiMcp.toolName?.(server, tool) : undefined;
}
