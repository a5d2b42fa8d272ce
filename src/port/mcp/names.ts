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
