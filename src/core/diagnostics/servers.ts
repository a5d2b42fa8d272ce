import { installerKind, kind, list } from './kind.js';

/** What the port of an MCP server, or of a language server, can meet. */
export const serverKinds = {
  /** A server's declaration or file cannot be read. */
  'bad-server': kind<{ what: string; fault: string }>(
    'warning',
    'lost',
    'a server cannot be read',
    ({ what, fault }) => `${what} cannot be ported: ${fault}`,
  ),
  /** A server has an empty `url`, so Claude Code cannot connect to it either. */
  'server-placeholder': kind<{ name: string }>(
    'note',
    'advice',
    ({ name }) => `the server ${name} has no address`,
    ({ name }) => `the MCP server ${name} has an empty "url", so there is nothing to connect to and it is left out`,
  ),
  /** The runtime does not support a server, or already has one of that name. */
  'server-not-ported': installerKind<{ name: string; runtime: string; obstacle: string }>(
    'warning',
    'lost',
    ({ name, runtime }) => `${runtime} does not support the server ${name}`,
    ({ name, runtime, obstacle }) =>
      `the server ${name} is not ported, as ${runtime} ${obstacle}. Set it up there by hand`,
  ),
  /** A server is ported, but one of its settings or variables works differently. */
  'server-differs': kind<{ name: string; runtime: string; difference: string }>(
    'warning',
    'differs',
    ({ name }) => `the server ${name} works differently`,
    ({ name, runtime, difference }) => `the MCP server ${name} is ported, but ${runtime} ${difference}`,
  ),
  /** Codex or Gemini hides some environment variables from a server. */
  'server-environment': kind<{ names: string[]; runtime: string; difference: string }>(
    'note',
    'differs',
    ({ runtime }) => `${runtime} hides some variables from servers`,
    ({ names, runtime, difference }) =>
      `to start ${list(names)}, ${runtime} ${difference}. If a server reads another, add "NAME": "\${NAME}" to its "env"`,
  ),
  /** The runtime lacks one of a server's OAuth settings, or uses another redirect URI. */
  'server-sign-in': kind<{ name: string; runtime: string; lost: string[] }>(
    'warning',
    'lost',
    ({ name }) => `signing in to ${name} may fail`,
    ({ name, runtime, lost }) => `signing in to the MCP server ${name} may fail, as ${runtime} ${lost.join(', and ')}`,
  ),
  /** A server refers to a file that is not in the port. */
  'server-path': kind<{ name: string; path: string; problem: string }>(
    'warning',
    'lost',
    ({ name }) => `the server ${name} lacks a file`,
    ({ name, path, problem }) => `the server ${name} may not start, as it names ${path}, which ${problem}`,
  ),
  /** A server uses a plugin option. Set the variable that the message names. */
  'server-option': installerKind<{ name: string; option: string; variable: string }>(
    'warning',
    'differs',
    ({ name, variable }) => `the server ${name} needs ${variable}`,
    ({ name, option, variable }) =>
      `the server ${name} uses the option ${option}, which only Claude Code asks for. Set the variable ${variable} instead`,
  ),
};
