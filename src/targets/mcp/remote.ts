import { expandableTexts, type RemoteServer } from '../../core/server.js';
import type { RemoteEntry } from './model.js';

const BARE_VARIABLE = /\$[A-Za-z_]\w*/g;

/** For a runtime that reads Claude's keys and variables, and `$NAME` besides. */
export function withClaudesKeys(server: RemoteServer): RemoteEntry {
  return { entry: { ...server }, differences: bareVariables(server) };
}

export function bareVariables(server: RemoteServer): string[] {
  const bare = expandableTexts(server).flatMap((text) => text.match(BARE_VARIABLE) ?? []);
  return bare.map((text) => `may take the text ${text} for a variable`);
}
