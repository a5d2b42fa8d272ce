import { installerKind, kind, list } from './kind.js';

/** What the port of an MCP server, or of a language server, can meet. */
export const serverKinds = {
  /** A server's declaration cannot be read. */
  'bad-server': kind<{ what: string; fault: string }>(
    'warning',
    'lost',
    'a server cannot be read',
    ({ what, fault }) => `${what} cannot be ported: ${fault}`,
  ),
  /** A server has an empty `url`. */
  'server-placeholder': kind<{ name: string }>(
    'note',
    'advice',
    ({ name }) => `the server ${name} has no address`,
    ({ name }) => `the MCP server ${name} has an empty "url", so there is nothing to connect to and it is left out`,
  ),
  /** A server is unsupported, or its name is taken. */
  'server-not-ported': installerKind<{ name: string; runtime: string; obstacle: string }>(
    'warning',
    'lost',
    ({ name, runtime }) => `${runtime} does not support the server ${name}`,
    ({ name, runtime, obstacle }) =>
      `the server ${name} is not ported, as ${runtime} ${obstacle}. Set it up there by hand`,
  ),
  /** The runtime's settings already have a server of that name. */
  'duplicate-server': installerKind<{ name: string; portedName: string; runtime: string }>(
    'warning',
    'advice',
    ({ name }) => `the server ${name} is declared twice`,
    ({ name, portedName, runtime }) =>
      `this file already has the MCP server ${name}, and the port adds it as ${portedName}, so ${runtime} loads both. Remove your entry, or leave mcp out of --with`,
  ),
  /** A server's setting works differently. */
  'server-differs': kind<{ name: string; runtime: string; difference: string }>(
    'warning',
    'differs',
    ({ name }) => `the server ${name} works differently`,
    ({ name, runtime, difference }) => `the server ${name} is ported, but ${runtime} ${difference}`,
  ),
  /** Some environment variables are hidden from a server. */
  'server-environment': kind<{ names: string[]; runtime: string; difference: string }>(
    'note',
    'differs',
    ({ runtime }) => `${runtime} hides some variables from servers`,
    ({ names, runtime, difference }) =>
      `to start ${list(names)}, ${runtime} ${difference}. If a server reads another, add "NAME": "\${NAME}" to its "env"`,
  ),
  /** A server's OAuth redirect URI or a setting is lost. */
  'server-sign-in': kind<
    { name: string; runtime: string } & ({ keys: string[] } | { sent: string; registered: string })
  >(
    'warning',
    'lost',
    (data) =>
      'keys' in data
        ? `the server ${data.name} loses OAuth settings`
        : `${data.runtime} signs in to ${data.name} with another redirect URI`,
    (data) =>
      'keys' in data
        ? `the MCP server ${data.name} is ported without the OAuth settings ${list(data.keys)}. Set up its sign-in in ${data.runtime} by hand`
        : `to sign in to the MCP server ${data.name}, Claude Code sends the redirect URI ${data.registered}, and ${data.runtime} sends ${data.sent}. Sign-in fails unless the OAuth client allows that one too`,
  ),
  /** A server's file is not in the port. */
  'server-path': kind<{ name: string; path: string; problem: string }>(
    'warning',
    'lost',
    ({ name }) => `the server ${name} lacks a file`,
    ({ name, path, problem }) => `the server ${name} may not start, as it names ${path}, which ${problem}`,
  ),
  /** A server's file is missing in Claude Code too. */
  'server-file-missing': kind<{ name: string; path: string }>(
    'warning',
    'advice',
    ({ name }) => `the server ${name} names a missing file`,
    ({ name, path }) =>
      `the server ${name} names ${path}, which the plugin lacks in Claude Code too. Add it, or fix the path`,
  ),
  /** A server reads a plugin option from the environment. */
  'server-option': installerKind<{ name: string; option: string; variable: string }>(
    'warning',
    'differs',
    ({ name, variable }) => `the server ${name} needs ${variable}`,
    ({ name, option, variable }) =>
      `the server ${name} uses the option ${option}, which only Claude Code asks for. Set the variable ${variable} instead`,
  ),
  /** A language server gives only look-ups, or only errors. */
  'language-server-use': kind<{ runtime: string; difference: string }>(
    'note',
    'differs',
    ({ runtime }) => `${runtime} uses language servers differently`,
    ({ runtime, difference }) => `the language server is ported. ${runtime} ${difference}`,
  ),
};
