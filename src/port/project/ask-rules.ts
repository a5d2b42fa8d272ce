// Ask rules on a runtime whose hooks cannot ask.

import { diagnose } from '../../core/diagnostics/index.js';
import type { PluginFile } from '../../source/plugins.js';
import type { Target } from '../../targets/model.js';
import { anyFile, plannedFile } from '../emit/owner.js';
import { adaptedHooks, type PluginRule } from '../hooks/rules.js';
import type { TargetLayout } from '../layout/index.js';
import { slug } from '../names/names.js';
import type { PortOutput } from '../output.js';
import { projectName } from './names.js';

/** `Bash(git push *)` or `Bash(git push:*)`, which a runtime's own rules say exactly. */
const PREFIX_RULE = /^Bash\((?<prefix>[\w./@-]+(?: [\w./@:-]*[\w./@-])*)[ :]\*\)$/;

/** Leaves to the runtime's own rules what they can ask about. The hook refuses the rest, and that is reported. */
export function withAsking(all: readonly PluginRule[], layout: TargetLayout): PortOutput & { rules: PluginRule[] } {
  const { target, options } = layout;
  if (hooksCanAsk(target)) return { rules: [...all] };
  const own = options.layout === 'project' ? target.askRules?.own : undefined;
  const rules = all.map((each) => {
    const askedPrefix = own && each.rule.decision === 'ask' && PREFIX_RULE.exec(each.rule.rule)?.groups?.prefix;
    return askedPrefix ? { ...each, rule: { ...each.rule, askedPrefix } } : each;
  });
  const prefixes = rules.flatMap(({ rule }) => rule.askedPrefix ?? []);
  const refusing = rules.filter(({ rule }) => rule.decision === 'ask' && !rule.askedPrefix);
  const data = { rules: refusing.map(({ rule }) => rule.rule), runtime: target.name };
  const diagnostics = refusing[0] ? [diagnose('rule-cannot-ask', refusing[0].place, data)] : [];
  if (!own || !rules[0] || !prefixes[0]) return { rules, diagnostics };
  const { plugin } = rules[0];
  const name = options.prefix ? slug(options.prefix) : projectName(plugin, options);
  const file = {
    path: name ? own.path.replace('askconv', `askconv-${name}`) : own.path,
    bytes: Buffer.from(own.text(prefixes)),
  };
  return { rules, diagnostics, files: [plannedFile(anyFile(plugin) as PluginFile, file, layout)] };
}

function hooksCanAsk(target: Target): boolean {
  if (target.askRules?.reply) return true;
  const events = Object.values(adaptedHooks(target)?.dialect.events ?? {});
  return events.some(({ raises, replies }) => raises.includes('PreToolUse') && replies.ask);
}
