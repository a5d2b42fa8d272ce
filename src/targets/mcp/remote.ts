import { expandableTexts, type RemoteServer } from '../../core/server.js';
import type { RemoteEntry } from './model.js';

const BARE_VARIABLE = /\$[A-Za-z_]\w*/g;

/** For a runtime that reads Claude's keys and variables, and `$NAME` besides. */
export function withClaudesKeys(server: RemoteServer): RemoteEntry {
  const bare = expandableTexts(server).flatMap((text) => text.match(BARE_VARIABLE) ?? []);
  return { entry: { ...server }, differences: bare.map((text) => `may take the text ${text} for a variable`) };
}
