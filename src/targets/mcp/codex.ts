import { expand, type RemoteServer, START_TIMEOUT } from '../../core/server.js';
import { TRUST_STEPS } from '../trust.js';
import type { Mcp, RemoteEntry } from './model.js';
import { COMMON_OAUTH, redirectUri, scopeList, withDefaults } from './remote.js';

const ONLY_A_VARIABLE = /^(?<bearer>Bearer )?\$\{(?<name>\w+)(?::-(?<fallback>[^}]*))?\}$/;

export const codexMcp: Mcp = {
  toolName: (server, tool) => `mcp__${server}__${tool}`.replaceAll('-', '_'),
  transports: ['stdio', 'http'],
  mergesByName: true,
  oauth: {
    takes: () => COMMON_OAUTH,
    keys: ({ clientId, callbackPort, scopes }) => ({
      oauth: { client_id: clientId, callback_port: callbackPort, callback_url: redirectUri(callbackPort) },
      scopes: scopeList(scopes),
    }),
    // The ID in the path defends against a mix-up of authorization servers, so no setting removes it.
    otherRedirect: (port) =>
      `http://127.0.0.1:${port}/callback/<ID> (unless the authorization server supports RFC 9207)`,
  },
  environment: {
    hides: /^(?!(?:HOME|PATH)$)/,
    difference:
      "passes on only a few variables, such as HOME and PATH, and those named in the declaration or in the plugin's code",
  },
  projectStep: TRUST_STEPS.codex,
  host: {
    key: 'mcp_servers',
    project: { path: '.codex/config.toml' },
    user: { path: 'config.toml' },
    // `cwd` would find the plugin's folder too, but then nothing would tell the server of the project's.
    plugin: { file: '.mcp.json', root: { cache: 'plugins/cache' } },
    local: ({ command, args, forwarded = [], folderVariables = [], timeout }) => ({
      command,
      args,
      env_vars: [...new Set([...folderVariables, ...forwarded])],
      // Codex's own 10 are too few for a server that is fetched as it starts.
      startup_timeout_sec: seconds(START_TIMEOUT),
      tool_timeout_sec: seconds(timeout),
    }),
    remote,
  },
};

/** It fills in no variable, but takes a bearer token or a whole header from one. */
function remote({ url, headers, timeout }: RemoteServer): RemoteEntry {
  const literal: [string, string][] = [];
  const fromVariables: [string, string][] = [];
  const fixed = [url];
  const differences: string[] = [];
  let token: string | undefined;
  for (const [header, value] of Object.entries(headers)) {
    const { bearer, name, fallback } = ONLY_A_VARIABLE.exec(value)?.groups ?? {};
    if (name && !bearer) {
      fromVariables.push([header, name]);
      // The variable's header replaces a literal one.
      if (fallback) literal.push([header, fallback]);
    } else if (name && header.toLowerCase() === 'authorization') {
      token = name;
      if (fallback !== undefined) differences.push(`has no default for ${name}, and does not connect until it is set`);
    } else {
      literal.push([header, expand(value, {})]);
      fixed.push(value);
    }
  }
  const entry = {
    url: expand(url, {}),
    bearer_token_env_var: token,
    http_headers: Object.fromEntries(literal),
    env_http_headers: Object.fromEntries(fromVariables),
    tool_timeout_sec: seconds(timeout),
  };
  return withDefaults(fixed, entry, differences);
}

function seconds(milliseconds: number | undefined): number | undefined {
  return milliseconds && Math.ceil(milliseconds / 1000);
}
