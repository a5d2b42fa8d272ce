// Outside a plugin, the tools of its servers lose the plugin's name. A hook must match the same tools as before.

import { matches, matchesAll, namesIn } from '../../core/hooks/matcher.js';
import { escapeRegExp } from '../../core/pattern.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TargetLayout } from '../layout/index.js';

function ownServers(plugin: SourcePlugin, { servers }: TargetLayout): { prefix: string; names: string[] } {
  const names = servers.filter((server) => server.plugin === plugin && plugin.pluginName).map(({ name }) => name);
  return { prefix: `mcp__plugin_${plugin.pluginName}_`, names };
}

export function portMatcher(matcher: string, plugin: SourcePlugin, layout: TargetLayout): string {
  const { prefix, names } = ownServers(plugin, layout);
  const spelt = withoutPlugin(matcher, prefix);
  if (names.length === 0 || matchesAll(matcher) || namesIn(matcher)) return spelt;
  const any = names.length > 1 ? `(?:${names.join('|')})` : names[0];
  const ported = spelt
    .replace(new RegExp(String.raw`${escapeRegExp(prefix)}\.\*(?=$|[|)])`, 'g'), `mcp__${any}__.*`)
    .replaceAll(prefix, `mcp__(?=${any}__)`);
  // Such as `mcp__plugin_.*`, which spells out too little to be rewritten.
  const missed = names.filter((name) => covers(matcher, `${prefix}${name}__x`) && !covers(ported, `mcp__${name}__x`));
  return [ported, ...missed.map((name) => `^mcp__${name}__`)].join('|');
}

/** A server that is spelt out follows the prompts' names, so a guard holds for one that the user sets up by hand. */
function withoutPlugin(text: string, prefix: string): string {
  return text.replace(new RegExp(String.raw`${escapeRegExp(prefix)}(?=[\w-]+?__)`, 'g'), 'mcp__');
}

function covers(matcher: string, tool: string): boolean {
  try {
    return matches(matcher, tool);
  } catch {
    // Claude Code takes a pattern that is not valid to match nothing.
    return false;
  }
}

/** An `if` has no alternatives, so one that covers several servers becomes one for each. */
export function portCondition(rule: string, plugin: SourcePlugin, layout: TargetLayout): string[] {
  const { prefix, names } = ownServers(plugin, layout);
  if (!rule.startsWith(prefix)) return [rule];
  const rest = rule.slice(prefix.length);
  const ported = names.flatMap((name) => {
    if (`${rest}__`.startsWith(`${name}__`)) return `mcp__${rest}`;
    return rest.endsWith('*') && `${name}__`.startsWith(rest.slice(0, -1)) ? `mcp__${name}__*` : [];
  });
  return ported.length > 0 ? ported : [withoutPlugin(rule, prefix)];
}
