import { port } from '../support.js';

export const MANIFEST = '.claude-plugin/plugin.json';

/** The files of a plugin that has one skill, and `servers` in its `.mcp.json`. */
export const kit = (servers, more = {}) => ({
  [MANIFEST]: JSON.stringify({ name: 'kit' }),
  'skills/tea/SKILL.md': '---\nname: tea\ndescription: Brews\n---\nBrew.\n',
  ...(servers && { '.mcp.json': JSON.stringify({ mcpServers: servers }, null, 2) }),
  ...more,
});

/** A plan with consent, its entries by name, and what each shipped program is told of its server. */
export function withServers(files, target, options = {}) {
  const plan = port(files, target, { with: ['mcp'], ...options });
  const entries = Object.fromEntries((plan.settings ?? []).map(({ keys, value }) => [keys.at(-1), value]));
  const data = Object.values(plan.texts).flatMap((text) => /^const PORTED = (.*?^\});$/ms.exec(text)?.[1] ?? []);
  const programs = Object.fromEntries(data.map((text) => JSON.parse(text)).map((each) => [each.name, each]));
  return { ...plan, entries, programs, messages: (code) => plan.said(code).map(({ message }) => message) };
}
