// What tells a runtime to run hooks.
import type { HookTable } from '../../core/hooks/table.js';
import type { JsonObject } from '../../source/json.js';
import type { CommandHost, NativeHooks } from '../../targets/hooks/model.js';
import { asLine, quoteFolders } from './command.js';
import { adapterName, MAX_SECONDS, type PluginHooks } from './table.js';

/** An item of an event's list in `hooks`. */
export interface HookListItem {
  event: string;
  item: JsonObject;
}

const PLUGIN_VARIABLE = /\$\{(?<name>CLAUDE_PLUGIN_(?:ROOT|DATA))\}/g;

/** One command for each event that is used. The adapter does the matching and the timing, so these never change. */
export function adapterItems(
  { layout }: PluginHooks,
  host: CommandHost,
  table: HookTable,
  path: string,
): HookListItem[] {
  const { layout: layoutKind, global } = layout.options;
  const root = host.roots[global ? 'global' : (layoutKind as 'project' | 'plugin')].replace('{adapter}', path);
  return Object.entries(table.events).map(([event, { raises }]) => {
    // Most runtimes go ahead when a hook fails. A guard that cannot start must not let the call through.
    const line = `node ${root}/${path} ${event}${raises.includes('PreToolUse') ? ' || exit 2' : ''}`;
    const command = host.usesLoginShell ? `sh -c '${line}'` : line;
    const timeout = (host.maxSeconds?.[event] ?? MAX_SECONDS) * host.ticksPerSecond;
    return { event, item: { hooks: [{ type: 'command', command, timeout }] } };
  });
}

/** Each hook as it is, but that its command sets the variables which only a plugin's hooks are given. */
export function nativeItems(porting: PluginHooks, { roots }: NativeHooks): HookListItem[] {
  const { plugin, hooks, layout } = porting;
  const variables = [
    `CLAUDE_PLUGIN_ROOT=${layout.options.global ? roots.global : roots.project}/${layout.outputPath(plugin, '')}`,
    `CLAUDE_PLUGIN_DATA="\${XDG_DATA_HOME:-$HOME/.local/share}/askconv/${adapterName(porting)}"`,
  ];
  const prelude = `export ${variables.join(' ')}; mkdir -p "$CLAUDE_PLUGIN_DATA"; `;
  // Outside a plugin, a server's tools lose the plugin's name.
  const renamed = (text: unknown): unknown =>
    typeof text === 'string' ? text.replaceAll(`mcp__plugin_${plugin.pluginName}_`, 'mcp__') : text;
  return hooks.map(({ event, matcher, fields, words, text }) => {
    const { args, ...rest } = fields;
    const line = args ? asLine(words) : quoteFolders(words[0] ?? '');
    // Claude Code refuses `${CLAUDE_PLUGIN_ROOT}`, spelt so, in settings.
    const command = prelude + line.replace(PLUGIN_VARIABLE, '${$<name>-}');
    const hook = text.includes('CLAUDE_PLUGIN_') && fields.shell !== 'powershell' ? { ...rest, command } : fields;
    const conditional = fields.if ? { ...hook, if: renamed(fields.if) } : hook;
    return { event, item: { ...(matcher && { matcher: renamed(matcher) }), hooks: [conditional] } };
  });
}
