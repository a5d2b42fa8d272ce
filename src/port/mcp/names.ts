import { isDeepStrictEqual } from 'node:util';
import type { NamedServer, TargetLayout } from '../layout/index.js';
import { portServer } from './port.js';
import type { FoundServer } from './read.js';

/** The layout, with the servers that the target takes. */
export function withServers(layout: TargetLayout, found: readonly FoundServer[]): TargetLayout {
  const { mcp } = layout.target;
  const servers = found
    .filter((server) => mcp && !('obstacle' in portServer(server, mcp, layout)))
    .map(
      (server): NamedServer => ({ plugin: server.plugin, name: server.name, portedName: portedName(server, layout) }),
    );
  return { ...layout, servers };
}

/** Where entries of one name merge, a plugin's server keeps the long name that Claude Code gives it. */
export function portedName({ name, plugin }: FoundServer, { target, options }: TargetLayout): string {
  if (!target.mcp?.mergesByName) return name;
  const owner = plugin.pluginName ? `plugin_${plugin.pluginName}` : options.global ? 'user' : 'project';
  return `${owner.replace(/[^\w-]/g, '_')}_${name}`;
}

/** The name that a project's or a user's server had before `portedName`. */
export function unprefixedName(ported: string): string | undefined {
  return /^(?:project|user)_(.+)/.exec(ported)?.[1];
}

/**
 * Only Claude Code keeps the servers of two plugins apart, so in one root a name goes to the first that has it.
 * The function gives that first server, unless both come out the same.
 */
export function clashFinder(
  layout: TargetLayout,
): (name: string, server: FoundServer, port: object) => FoundServer | undefined {
  const taken = new Map<string, { server: FoundServer; port: object }>();
  return (name, server, port) => {
    const key = `${layout.root(server.plugin)}/${name.toLowerCase()}`;
    const first = taken.get(key) ?? { server, port };
    taken.set(key, first);
    return first.server.name === server.name && isDeepStrictEqual(first.port, port) ? undefined : first.server;
  };
}
