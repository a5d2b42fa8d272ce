/** An MCP server in Claude Code's terms. Its texts may hold `${NAME}` and `${NAME:-default}`. */
export type Server = LocalServer | RemoteServer;

export interface LocalServer {
  type: 'stdio';
  command: string;
  args: string[];
  env: Record<string, string>;
  /** The longest wait for a call, in milliseconds. */
  timeout?: number;
}

export interface RemoteServer {
  type: 'http' | 'sse' | 'ws';
  url: string;
  headers: Record<string, string>;
  timeout?: number;
}

/** What a shipped program is told of the server that it starts. */
export interface PortedServer {
  name: string;
  server: Server;
  /** For a server that uses its plugin's folders. `root` starts at the target's root. */
  plugin?: { name: string; root: string; executables?: string[] };
  /** In the runtime's own keys. */
  oauth?: Record<string, unknown>;
}

/** How long Claude Code waits for a server to start, in milliseconds. */
export const START_TIMEOUT = 30_000;

interface Variable {
  name: string;
  fallback?: string;
}

export const PLUGIN_ROOT = 'CLAUDE_PLUGIN_ROOT';
export const PLUGIN_DATA = 'CLAUDE_PLUGIN_DATA';
export const PROJECT_DIR = 'CLAUDE_PROJECT_DIR';
/** The target's root, for a file that the port has moved out of the plugin's. */
export const PORT_ROOT = 'ASKCONV_PORT_ROOT';
/** The variables that do not come from the user's environment. */
export const FOLDER_VARIABLES: readonly string[] = [PLUGIN_ROOT, PLUGIN_DATA, PROJECT_DIR, PORT_ROOT];

/** The value of a variable that is not set, where a runtime can only pass on one that is. */
export const UNSET = 'ASKCONV_UNSET';

const VARIABLE = /\$\{(?<name>[A-Za-z_]\w*)(?::-(?<fallback>[^}]*))?\}/g;

export function variablesIn(text: string): Variable[] {
  return [...text.matchAll(VARIABLE)].map(({ groups }) => ({ name: groups?.name ?? '', fallback: groups?.fallback }));
}

/** As in Claude Code, an empty value is a value, and a variable with neither a value nor a default stays as written. */
export function expand(text: string, values: Record<string, string | undefined>): string {
  return text.replace(VARIABLE, (written, name: string, fallback?: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? fallback ?? written) : (fallback ?? written),
  );
}

/** Each text of a server that can hold a variable. */
export function expandableTexts(server: Server): string[] {
  return server.type === 'stdio'
    ? [server.command, ...server.args, ...Object.values(server.env)]
    : [server.url, ...Object.values(server.headers)];
}

export function mapTexts(server: Server, change: (text: string) => string): Server {
  return server.type === 'stdio'
    ? { ...server, command: change(server.command), args: server.args.map(change), env: mapValues(server.env, change) }
    : { ...server, url: change(server.url), headers: mapValues(server.headers, change) };
}

export function mapValues(texts: Record<string, string>, change: (text: string) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, change(text)]));
}
