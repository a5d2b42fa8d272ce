import { expect, test } from 'vitest';
import { authorsPart, port } from '../support.js';

const TOOL = 'mcp__plugin_harbour_tide-tables__high-water';
const skill = (body, head = 'description: Sails') => ({ 'skills/s/SKILL.md': `---\n${head}\n---\n${body}\n` });
const agent = (tools) => ({ 'agents/a.md': `---\ndescription: Pilots\ntools: ${tools}\n---\nYou pilot the boat.\n` });
const bodyOf = (body, target, options) => authorsPart(port(skill(body), target, options).entry('s').body);

test.each([
  ['copilot', 'tide-tables-high-water'],
  ['codex', 'mcp__tide_tables__high_water'],
  ['gemini', 'mcp_tide-tables_high-water'],
  ['opencode', 'tide-tables_high-water'],
  ['pi', 'mcp__tide_tables__high_water'],
  ['claude', 'mcp__tide-tables__high-water'],
  ['cursor', TOOL],
])('%s gets its own name for a tool, in a body, a description and a supporting file', (target, name) => {
  const files = { ...skill(`Call \`${TOOL}\`.`, `description: Uses ${TOOL}`), 'skills/s/more.md': `${TOOL}(port)\r\n` };
  const { entry, texts } = port(files, target);
  expect(authorsPart(entry('s').body)).toBe(`Call \`${name}\`.`);
  expect(entry('s').fields.description).toBe(`Uses ${name}`);
  expect(texts[entry('s').path.replace('SKILL', 'more')]).toBe(`${name}(port)\r\n`);
});

test.each([
  ['Use mcp__atlas__find_town.', 'Use atlas-find_town.'],
  ['Use **mcp__atlas__find** or `mcp__atlas__*`.', 'Use **atlas-find** or `atlas-*`.'],
  ['Use mcp__plugin_kit_my_atlas__<tool>.', 'Use my_atlas-<tool>.'],
  ['```js\nconst town = await mcp__atlas__find()\n```', '```js\nconst town = await atlas-find()\n```'],
  ['```bash\n  mcp__atlas__find "Rye"\n```', '```bash\n  atlas-find "Rye"\n```'],
])('%j', (before, after) => {
  expect(bodyOf(before, 'copilot')).toBe(after);
  expect(port(skill(before), 'copilot').entry('s').body).not.toContain('MCP server');
});

test.each([
  'Use mcp__*__find.',
  'Use mcp__<server>__<tool>.',
  'Match `mcp__atlas__.*`.',
  '```bash\nclaude -p --allowedTools mcp__atlas__find\n```',
])('%j stays, and a note says how to read it', (text) => {
  expect(bodyOf(text, 'copilot')).toBe(text);
  expect(port(skill(text), 'copilot').entry('s').body).toContain('is a tool of an MCP server, here `SERVER-TOOL`.');
});

test("an agent's list names a plugin's server and the user's own alike", () => {
  const tools = (target) => port(agent(`${TOOL}, mcp__atlas`), target).entry('a');
  expect(tools('copilot').fields.tools).toEqual(['tide-tables/high-water', 'atlas/*']);
  expect(tools('gemini').fields.tools).toEqual(['mcp_tide-tables_high-water', 'mcp_atlas_*']);
  expect(tools('opencode').fields.permission).toMatchObject({ 'tide-tables_high-water': 'allow', 'atlas_*': 'allow' });
  expect(tools('claude').fields.tools).toBe('mcp__tide-tables__high-water, mcp__atlas');
  expect(tools('codex').body).toContain('mcp__tide_tables__high_water, mcp__atlas.');
});

test.each(['mcp__atlas__find_*', 'mcp__my_atlas__*'])('Gemini cannot list %s, which is reported', (pattern) => {
  const { entry, said } = port(agent(`Read, ${pattern}`), 'gemini');
  expect(entry('a').fields.tools).toEqual(['read_file']);
  expect(said('dropped-tool')[0].message).toContain(pattern);
});

test.each([
  [{ [TOOL]: 'tides' }, 'tides'],
  [{ 'mcp__tide-tables__high-water': 'tides' }, 'tides'],
  [{ 'mcp__tide-tables__*': 'mcp_sea_*' }, 'mcp_sea_high-water'],
])('the config %j applies to lists and to prose', (gemini, name) => {
  const options = { tools: { gemini } };
  expect(bodyOf(`Call ${TOOL}.`, 'gemini', options)).toBe(`Call ${name}.`);
  expect(port(agent(TOOL), 'gemini', options).entry('a').fields.tools).toEqual([name]);
});
