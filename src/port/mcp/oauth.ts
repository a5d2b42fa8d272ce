import * as v from 'valibot';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject } from '../../core/json.js';
import type { Fields } from '../../targets/fields.js';
import type { Mcp, OAuthSettings } from '../../targets/mcp/model.js';
import { redirectUri } from '../../targets/mcp/remote.js';
import type { Target } from '../../targets/model.js';
import type { FoundServer } from './read.js';

/** Without `callbackPort`, Claude Code takes any free port. The client then allows any, but a runtime needs one to be told the host and path. */
const ANY_PORT = 3118;

const text = v.fallback(v.optional(v.string()), undefined);
const schema = v.object({
  clientId: text,
  callbackPort: v.fallback(v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535))), undefined),
  scopes: text,
  authServerMetadataUrl: text,
});

function readOAuth({ extras }: FoundServer): OAuthSettings {
  const settings = v.parse(schema, asObject(extras.oauth) ?? {});
  return settings.clientId ? { ...settings, callbackPort: settings.callbackPort ?? ANY_PORT } : settings;
}

function supportedKeys(settings: OAuthSettings, { oauth }: Mcp): string[] {
  return oauth?.takes(settings).filter((key) => settings[key] !== undefined) ?? [];
}

/** The keys that a server's `oauth` adds to its entry. */
export function portOAuth(server: FoundServer, mcp: Mcp): Fields {
  const settings = readOAuth(server);
  if (supportedKeys(settings, mcp).length === 0) return {};
  // A round trip drops the keys that are not set.
  return JSON.parse(JSON.stringify(mcp.oauth?.keys(settings)));
}

export function* checkOAuth(server: FoundServer, { mcp, name: runtime }: Target): Generator<Diagnostic> {
  if (!mcp || mcp.takes?.includes('oauth')) return;
  const { name, place, extras } = server;
  const settings = readOAuth(server);
  const supported = supportedKeys(settings, mcp);
  const keys = Object.keys(asObject(extras.oauth) ?? {}).filter((key) => !supported.includes(key));
  if (keys.length > 0) yield diagnose('server-sign-in', place, { name, runtime, keys });
  // Without a client, the runtime registers one, with whatever redirect URI it likes.
  const { clientId, callbackPort } = settings;
  const sent = clientId && callbackPort && mcp.oauth?.otherRedirect?.(callbackPort);
  if (sent)
    yield diagnose('server-sign-in', place, { name, runtime, sent, registered: `${redirectUri(callbackPort)}` });
}
