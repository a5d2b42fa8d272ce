import { kind, list } from './kind.js';

/** What only a language server can meet. The codes of `servers.ts` hold for one too. */
export const languageServerKinds = {
  /** A language server gives only look-ups, or only errors. */
  'language-server-use': kind<{ runtime: string; difference: string }>(
    'note',
    'differs',
    ({ runtime }) => `${runtime} uses language servers differently`,
    ({ runtime, difference }) => `the language server is ported. ${runtime} ${difference}`,
  ),
  /** A language server's key is not supported. */
  'language-server-keys': kind<{ name: string; runtime: string; keys: string[] }>(
    'warning',
    'differs',
    ({ name, keys }) => `the server ${name} loses its ${list(keys)}`,
    ({ name, runtime, keys }) =>
      `the language server ${name} is ported without its ${list(keys)}, which ${runtime} does not support. Its own defaults apply`,
  ),
};
