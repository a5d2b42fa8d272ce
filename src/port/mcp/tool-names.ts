import type { TargetLayout } from '../layout/index.js';

/** A tool of a server, or a pattern of them. `tool` is `*` for the whole server. */
interface McpTool {
  server: string;
  tool: string;
  /** The plugin that declares the server, where the name says so. */
  plugin?: string;
}

/** Claude Code puts `plugin_<plugin>_` before a plugin's server. */
const MCP_TOOL = /^mcp__(?:plugin_(?<plugin>[A-Za-z0-9-]+)_(?!_))?(?<server>[\w-]+?)(?:__(?<tool>.*))?$/;

function readMcpTool(name: string): McpTool | undefined {
  const { plugin, server, tool = '*' } = MCP_TOOL.exec(name)?.groups ?? {};
  return server ? { server, tool, plugin } : undefined;
}

/** What the runtime's model calls the tool that Claude Code calls `name`. Undefined where that is not known. */
export function mcpToolName(name: string, layout: TargetLayout): string | undefined {
  return portMcpTool(name, layout, layout.target.mcp?.toolName);
}

/** The same, and for a name without a plugin also the tool of the user's own server. */
export function everyMcpToolName(name: string, layout: TargetLayout): string[] {
  const unported = readMcpTool(name)?.plugin ? layout : { ...layout, servers: [] };
  return [...new Set([layout, unported].map((each) => mcpToolName(name, each) ?? name))];
}

/** The config's name for a tool comes first, and then what `spell` makes of it. */
export function portMcpTool(
  name: string,
  { target, options, servers }: TargetLayout,
  spell: ((server: string, tool: string) => string | undefined) | undefined,
): string | undefined {
  const found = readMcpTool(name);
  if (!found) return undefined;
  const { server, tool, plugin } = found;
  const ported = servers.find((each) => each.name === server && (!plugin || each.plugin.pluginName === plugin));
  const configured = new Map(Object.entries(options.tools?.[target.id] ?? {}));
  const whole = configured.get(`mcp__plugin_${plugin}_${server}__*`) ?? configured.get(`mcp__${server}__*`);
  return (
    configured.get(name) ??
    configured.get(`mcp__${server}__${tool}`) ??
    (whole?.endsWith('*') ? whole.slice(0, -1) + tool : spell?.(ported?.portedName ?? server, tool))
  );
}
