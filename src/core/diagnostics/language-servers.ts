import { kind, list } from './kind.js';

/** What only a language server can meet. The codes of `servers.ts` hold for one too. */
export const languageServerKinds = {
  'language-server-use': kind<{ runtime: string; difference: string }>(
    'note',
    'differs',
    ({ runtime }) => `${runtime} uses language servers differently`,
    ({ runtime, difference }) => `the language server is ported. ${runtime} ${difference}`,
  ),
  'language-server-keys': kind<{ name: string; runtime: string; keys: string[] }>(
    'warning',
    'differs',
    ({ name, keys }) => `the server ${name} loses its ${list(keys)}`,
    ({ name, runtime, keys }) =>
      `the language server ${name} is ported without its ${list(keys)}, which ${runtime} does not take. Its own defaults apply`,
  ),
};
