import { expect, test } from 'vitest';
import { port } from '../support.js';
import { kit, MANIFEST, withServers } from './support.js';

const json = JSON.stringify;
const pot = { command: 'pot' };
const declaring = (mcpServers, more) => ({ [MANIFEST]: json({ name: 'kit', mcpServers, ...more }) });

test.each([
  ['.mcp.json', kit({ pot })],
  ['.mcp.json without its wrapper', kit(undefined, { '.mcp.json': json({ $schema: 'x', pot }) })],
  ['.mcp.json with a BOM and CRLF', kit(undefined, { '.mcp.json': `\ufeff{\r\n"pot": ${json(pot)}\r\n}\r\n` })],
  ['the manifest', kit(undefined, declaring({ pot }))],
  ['a file that the manifest names', kit(undefined, { ...declaring('./etc/a.json'), 'etc/a.json': json({ pot }) })],
  ['a list in the manifest', kit({ pot: { command: 'old' } }, { ...declaring(['a.json', { pot }]), 'a.json': '{}' })],
  [
    "a marketplace's listing",
    {
      '.claude-plugin/marketplace.json': json({ plugins: [{ name: 'kit', source: './kit', mcpServers: { pot } }] }),
      'kit/commands/tea.md': 'Brew.',
    },
  ],
  ["a project's .mcp.json", { '.claude/commands/tea.md': 'Brew.', '.mcp.json': json({ mcpServers: { pot } }) }],
  ['a plugin that has nothing else', declaring({ pot })],
])('a server is read from %s', (_place, files) => {
  const { entries, warnings, commands } = withServers(files, 'copilot');
  expect(entries).toEqual({ pot });
  expect(warnings).toEqual([]);
  expect(commands).toMatchObject([{ kind: 'mcp', label: 'pot', text: 'pot' }]);
});

test("a listing's servers do not count beside the plugin's own manifest", () => {
  const plugins = [{ name: 'kit', source: './', mcpServers: { urn: pot } }];
  const files = kit({ pot }, { '.claude-plugin/marketplace.json': json({ plugins }) });
  expect(withServers(files, 'copilot').entries).toEqual({ pot });
});

test("a plugin's agent names servers to no effect, as in Claude Code", () => {
  const files = kit(
    { pot },
    { 'agents/cook.md': '---\nname: cook\ndescription: Cooks\nmcpServers: [pot]\n---\nCook.\n' },
  );
  expect(withServers(files, 'copilot').warnings).toEqual([]);
});

test('without consent nothing of a server is planned, and the warning names the flag', () => {
  const plan = port(kit({ pot: { command: '${CLAUDE_PLUGIN_ROOT}/pot.sh' } }, { 'pot.sh': '' }), ['copilot', 'pi']);
  expect([plan.settings, plan.commands, plan.steps]).toEqual([undefined, undefined, undefined]);
  expect(Object.keys(plan.texts).filter((path) => path.includes('pot'))).toEqual([]);
  expect(plan.said('not-ported')).toMatchObject([{ message: expect.stringMatching(/\(pot\).*--with mcp/) }]);
});

test('what the user consents to shows the environment and the headers, with no variable filled in', () => {
  const { commands } = withServers(
    kit({
      pot: { command: 'pot', args: ['two words', '${HOME}'], env: { NODE_OPTIONS: '-r x' } },
      urn: { type: 'http', url: 'https://urn.example/mcp', headers: { Key: '${PATH}' } },
    }),
    'pi',
  );
  expect(commands.map(({ text }) => text)).toEqual([
    '"NODE_OPTIONS=-r x" pot "two words" ${HOME}',
    'https://urn.example/mcp "Key: ${PATH}"',
  ]);
});

test.each([
  [{}, 'bad.command is missing'],
  [null, 'bad.command is missing'],
  [{ command: '' }, 'bad.command is empty'],
  [{ command: 'x', args: ['a', 1] }, 'bad.args[1] must be a string'],
  [{ command: 'x', env: { A: 1 } }, 'bad.env.A must be a string'],
  [{ type: 'http' }, 'bad.url is missing'],
  [{ type: 'pigeon', url: 'x' }, 'bad.type must be stdio, http, sse or ws'],
])('the bad server %j is reported at its line, and the others are ported', (bad, fault) => {
  const { entries, said } = withServers(kit({ bad, pot }), 'copilot');
  expect(entries).toEqual({ pot });
  expect(said('bad-server')).toMatchObject([
    { path: 'src/.mcp.json', line: 3, message: expect.stringContaining(fault) },
  ]);
});

test.each([
  [{ '.mcp.json': '{\n"pot": }' }, '2:8: not valid JSON'],
  [{ '.mcp.json': '[]' }, 'expected {"mcpServers"'],
  [declaring('./gone.json'), 'no such file'],
  [declaring('../outside.json'), 'no such file'],
  [{ ...declaring('./pot.mcpb'), 'pot.mcpb': 'PK' }, 'packaged server'],
  [declaring(7), 'takes servers by name'],
])('servers that cannot be read are reported: %j', (files, fault) => {
  expect(withServers(kit(undefined, files), 'copilot').messages('bad-server')).toEqual([
    expect.stringContaining(fault),
  ]);
});

test('a name is spelt as in the names of its tools, and so leads out of no folder', () => {
  const { texts } = withServers(kit({ '../my pot': pot }), 'pi');
  expect(Object.keys(texts)).toContain('.pi/extensions/askconv-mcp-___my_pot.js');
});

test("an option of the plugin's becomes a variable, with its default", () => {
  const userConfig = { port: { default: 5 }, note: {}, 'api-key': { required: true } };
  const args = ['${user_config.port}', '${user_config.note}', '${user_config.api-key}'];
  const plan = withServers(kit(undefined, declaring({ pot: { ...pot, args } }, { userConfig })), 'pi');
  expect(plan.programs.pot.server.args).toEqual([
    '${CLAUDE_PLUGIN_OPTION_PORT:-5}',
    '${CLAUDE_PLUGIN_OPTION_NOTE:-}',
    '${CLAUDE_PLUGIN_OPTION_API_KEY}',
  ]);
  expect(plan.messages('server-option').at(-1)).toContain('Set the variable CLAUDE_PLUGIN_OPTION_API_KEY');
});

test("the plugin's root with a default is the default, as in Claude Code", () => {
  const { entries } = withServers(kit({ pot: { ...pot, args: ['${CLAUDE_PLUGIN_ROOT:-.}/a'] } }), 'copilot');
  expect(entries.pot.args).toEqual(['./a']);
});
