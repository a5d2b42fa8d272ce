import type { SettingsFile } from '../../core/plan.js';
import type { LocalServer, RemoteServer, Server } from '../../core/server.js';
import type { Fields } from '../fields.js';

/** How a runtime takes MCP servers. */
export interface Mcp {
  /** It reads a project's `.mcp.json` by itself, and this list in its settings keeps a server of it off. */
  disabledIn?: { path: string; key: string };
  /** What its model calls a server's tool. With an empty `tool`, what all of that server's tools start with. Without it, names stay. */
  toolName?(server: string, tool: string): string;
  transports: readonly Server['type'][];
  host: ServerSettings | ServerScript;
  /** A server gets a variable that it `hides` only if the entry names it. `difference` completes "<runtime> …". */
  environment?: { hides: RegExp; difference: string };
  /** Keys of Claude's besides a `Server`'s that its entries take as they are. */
  takes?: readonly string[];
  oauth?: OAuthSupport;
  /** It joins the entries of one name from the user's file and the project's, key by key. */
  mergesByName?: boolean;
  /** Its timeout for a call also limits the server's start. */
  timesStart?: boolean;
  /** What the user has to do before it starts a project's servers. */
  projectStep?: string;
}

/** A server's `oauth` in Claude Code. */
export interface OAuthSettings {
  clientId?: string;
  callbackPort?: number;
  /** With spaces between them. */
  scopes?: string;
  authServerMetadataUrl?: string;
}

export interface OAuthSupport {
  takes(settings: OAuthSettings): readonly (keyof OAuthSettings)[];
  /** What they add to an entry. */
  keys(settings: OAuthSettings): Fields;
  /** The redirect URI that it sends, if it cannot be given Claude Code's. */
  otherRedirect?(port: number): string;
}

/** It runs a file of askconv's, which declares the server. */
export interface ServerScript {
  /** The folder that it loads scripts from. */
  folder: string;
  program: 'opencode-server' | 'pi-server';
}

/** It reads entries from a file. */
export interface ServerSettings {
  /** The key that holds them. */
  key: string;
  /** Without one, it is only a format for plugins. */
  project?: SettingsFile;
  /** Without one, its user-wide servers are not in its user folder. */
  user?: SettingsFile;
  plugin?: PluginSettings;
  local(launch: Launch): Fields;
  remote(server: RemoteServer): RemoteEntry;
  /** `variables` are those of the user's that the server names. */
  limits?(server: LocalServer, variables: readonly string[]): LaunchLimits;
}

/** What keeps a runtime from starting a server as Claude Code does. Each text completes "<runtime> …". */
export interface LaunchLimits {
  obstacle?: string;
  differences?: string[];
  /** An entry cannot hold its command. */
  needsLauncher?: boolean;
}

export interface PluginSettings {
  /** A JSON file, with the entries under `mcpServers`. */
  file: string;
  /** The file's other keys. */
  head?: Fields;
  /** What it replaces with the plugin's folder, or the folder of its own that holds `<marketplace>/<plugin>/<version>`. */
  root: { placeholder: string } | { cache: string };
  /** Added to the entry of each server that it starts. */
  local?: Fields;
}

/** A command that holds no variable of the author's. */
export interface Launch {
  command: string;
  args: string[];
  /** The names of the user's variables that the server needs. */
  forwarded?: string[];
  /** The names of the runtime's own variables that move its user folder, where the command looks there. */
  folderVariables?: string[];
  timeout?: number;
}

/** An entry and how it differs from the author's, or why there can be none. Each completes "<runtime> …". */
export type RemoteEntry = { entry: Fields; differences?: string[] } | { obstacle: string };
