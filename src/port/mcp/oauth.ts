import * as v from 'valibot';
import { asObject } from '../../core/json.js';
import type { Fields } from '../../targets/fields.js';
import type { Mcp } from '../../targets/mcp/model.js';

const text = v.fallback(v.optional(v.string()), undefined);
const settings = v.object({
  clientId: text,
  callbackPort: v.fallback(v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535))), undefined),
  scopes: text,
  authServerMetadataUrl: text,
});

/** The keys that a server's `oauth` adds to its entry, and what may keep its sign-in from working. */
export function portOAuth(
  written: unknown,
  { oauth, takes = [] }: Pick<Mcp, 'oauth' | 'takes'>,
): { keys: Fields; lost: string[] } {
  const json = asObject(written);
  if (!json || takes.includes('oauth')) return { keys: {}, lost: [] };
  const read = v.parse(settings, json);
  const taken = (oauth?.takes ?? []).filter((key) => read[key] !== undefined);
  const lost = Object.keys(json)
    .filter((key) => !taken.some((each) => each === key))
    .map((key) => `does not get its oauth.${key}`);
  if (!oauth || taken.length === 0) return { keys: {}, lost };
  if (read.clientId && read.callbackPort && !oauth.keepsRedirect) {
    lost.push(`has another redirect URI than http://localhost:${read.callbackPort}/callback`);
  }
  // A round trip drops the keys that are not set.
  return { keys: JSON.parse(JSON.stringify(oauth.keys(read))), lost };
}
