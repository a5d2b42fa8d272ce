// How a runtime whose hooks cannot ask is made to ask for a rule of `permissions.ask`.

import type { JsonObject } from '../core/json.js';

export interface AskRules {
  /** A hook's reply that asks. It ends a run that has no terminal, so only such a rule turns it on. */
  reply?: JsonObject;
  /** A file with its own rules for commands that start with some words. `path` starts at the target's root. */
  own?: { path: string; text(prefixes: readonly string[]): string };
}

export const geminiAskRules: AskRules = { reply: { decision: 'ask', reason: null } };

export const codexAskRules: AskRules = {
  own: {
    path: 'rules/askconv.rules',
    text: (prefixes) =>
      prefixes.map((each) => `prefix_rule(pattern=${JSON.stringify(each.split(' '))}, decision="prompt")\n`).join(''),
  },
};

export const opencodeAskRules: AskRules = {
  own: {
    path: 'plugins/askconv-ask-rules.js',
    text: (prefixes) => `// Claude Code's ask rules, ported by askconv.
const PREFIXES = ${JSON.stringify(prefixes)};

const matches = (pattern, text) =>
  new RegExp(\`^\${pattern.replace(/[^\\w *]/g, '\\\\$&').replace(/ \\*$/, '( *)?').replaceAll('*', '.*')}$\`).test(text);

// The last rule that matches wins, so these come last, under a key of their own. What was denied stays denied.
function withAsks(...permissions) {
  const rules = permissions
    .flatMap((permission) => Object.entries(permission))
    .filter(([tool]) => tool === '*' || tool === 'bash')
    .flatMap(([, value]) => (typeof value === 'string' ? [['*', value]] : Object.entries(value)));
  const asked = PREFIXES.filter((prefix) => rules.findLast(([pattern]) => matches(pattern, prefix))?.[1] !== 'deny');
  const isNarrower = (pattern) => /^\\*./.test(pattern) || asked.some((prefix) => pattern.startsWith(\`\${prefix} \`) && pattern !== \`\${prefix} *\`);
  const denied = rules.filter(([pattern, action]) => action === 'deny' && isNarrower(pattern));
  const own = permissions.at(-1);
  const earlier = Object.entries(own['bash*'] ?? {}).filter(([pattern]) => !denied.some(([each]) => each === pattern));
  return { ...own, 'bash*': Object.fromEntries([...earlier, ...asked.map((prefix) => [\`\${prefix} *\`, 'ask']), ...denied]) };
}

export const AskconvAskRules = async () => ({
  async config(config) {
    const general = config.permission ?? {};
    for (const agent of Object.values(config.agent ?? {})) agent.permission = withAsks(general, agent.permission ?? {});
    config.permission = withAsks(general);
  },
});
`,
  },
};
