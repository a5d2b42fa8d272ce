import { expandableTexts, type RemoteServer, variablesIn } from '../../core/server.js';
import type { Fields } from '../fields.js';
import type { RemoteEntry } from './model.js';

const BARE_VARIABLE = /\$[A-Za-z_]\w*/g;

/** For a runtime that reads Claude's keys and variables, and `$NAME` besides. */
export function withClaudesKeys(server: RemoteServer): RemoteEntry {
  return { entry: { ...server }, differences: bareVariables(server) };
}

/** For an entry in which the runtime fills in no variable of `texts`, so that each has become its default. */
export function withDefaults(
  texts: readonly string[],
  entry: Fields,
  differences: readonly string[] = [],
): RemoteEntry {
  const variables = texts.flatMap(variablesIn);
  const needed = variables.find(({ fallback }) => fallback === undefined);
  if (needed) return { obstacle: `cannot put the variable ${needed.name} into its URL or header` };
  const fixed = variables.map(({ name }) => `cannot read ${name} there, and always uses its default`);
  return { entry, differences: [...differences, ...fixed] };
}

export function bareVariables(server: RemoteServer): string[] {
  const bare = expandableTexts(server).flatMap((text) => text.match(BARE_VARIABLE) ?? []);
  return bare.map((text) => `may take the text ${text} for a variable`);
}

export const COMMON_OAUTH = ['clientId', 'callbackPort', 'scopes'] as const;

/** The default path is Claude Code's. */
export function redirectUri(port: number | undefined, path = '/callback'): string | undefined {
  return port ? `http://localhost:${port}${path}` : undefined;
}

export function scopeList(scopes: string | undefined): string[] | undefined {
  return scopes?.match(/\S+/g) ?? undefined;
}
