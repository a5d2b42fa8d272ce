import type { NativeHooks } from '../../targets/hooks/model.js';
import { asLine, quoteFolders } from '../hooks/command.js';
import type { HookListItem } from '../hooks/declare.js';
import { adapterName, type HookContext } from '../hooks/table.js';
import { portCondition, portMatcher } from './matchers.js';

const PLUGIN_VARIABLE = /\$\{(?<name>CLAUDE_PLUGIN_(?:ROOT|DATA))\}/g;

/** Each hook as it is, but that its command sets the variables which only a plugin's hooks are given. */
export function claudeHookItems(context: HookContext, { roots }: NativeHooks): HookListItem[] {
  const { plugin, hooks, layout } = context;
  const variables = [
    `CLAUDE_PLUGIN_ROOT=${layout.options.global ? roots.global : roots.project}/${layout.outputPath(plugin, '')}`,
    `CLAUDE_PLUGIN_DATA="\${XDG_DATA_HOME:-$HOME/.local/share}/askconv/${adapterName(context)}"`,
  ];
  const prelude = `export ${variables.join(' ')}; mkdir -p "$CLAUDE_PLUGIN_DATA"; `;
  return hooks.map(({ event, matcher, fields, words, text }) => {
    const { args, ...rest } = fields;
    const line = args ? asLine(words) : quoteFolders(words[0] ?? '');
    // Claude Code refuses `${CLAUDE_PLUGIN_ROOT}`, spelt so, in settings.
    const command = prelude + line.replace(PLUGIN_VARIABLE, '${$<name>-}');
    const hook = text.includes('CLAUDE_PLUGIN_') && fields.shell !== 'powershell' ? { ...rest, command } : fields;
    const rules = typeof fields.if === 'string' ? portCondition(fields.if, plugin, layout) : [];
    const conditional = rules.length > 0 ? rules.map((rule) => ({ ...hook, if: rule })) : [hook];
    return { event, item: { ...(matcher && { matcher: portMatcher(matcher, plugin, layout) }), hooks: conditional } };
  });
}
