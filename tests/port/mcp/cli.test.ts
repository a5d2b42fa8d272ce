import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readTree, run, tempFolder } from '../../support/cli.js';
import { kit, MANIFEST } from './support.js';

const SERVERS = { pot: { command: 'pot', env: { KEY: '${POT_KEY}' } } };
const SERVERS_FILE = JSON.stringify({ mcpServers: SERVERS });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** A marketplace of one plugin, which has no markdown. */
const SHOP = under('shop', {
  '.claude-plugin/marketplace.json': JSON.stringify({ name: 'shop', plugins: [{ name: 'kit', source: './kit' }] }),
  [`kit/${MANIFEST}`]: '{"name":"kit"}',
  'kit/.mcp.json': SERVERS_FILE,
});

function project(files) {
  const cwd = tempFolder(files);
  const env = { PATH: process.env.PATH, HOME: tempFolder(), POT_KEY: 'oolong' };
  return { cwd, askconv: (line) => run(line.split(' '), { cwd, env }), files: () => readTree(cwd) };
}

test.each(['shop/kit', 'shop', 'add ./shop --plugin kit --yes'])(
  'askconv %s ports a plugin that is only a server, and writes no value',
  async (command) => {
    const { askconv, files } = project(SHOP);
    expect((await askconv(`${command} -t copilot,pi --with mcp`)).code).toBe(0);
    expect(Object.keys(JSON.parse(files()['.github/mcp.json']).mcpServers)).toEqual(['pot']);
    expect(files()['.pi/extensions/askconv-mcp-pot.js']).toContain('${POT_KEY}');
    expect(JSON.stringify(files())).not.toContain('oolong');
  },
);

test('such a plugin counts as ported where its server is in its manifest', async () => {
  const { stdout } = await project(SHOP).askconv('shop -t gemini --layout plugin -o out');
  expect(stdout).toMatch(/kit +ported whole/);
});

test.each([
  ['a plugin', kit(SERVERS)],
  ['a project', { '.claude/commands/tea.md': 'Brew.', '.mcp.json': SERVERS_FILE }],
])('%s is ported into its own folder, and its .mcp.json stays', async (_what, source) => {
  const { askconv, files } = project(source);
  const first = await askconv('. -t copilot,codex,gemini,opencode --with mcp');
  expect([first.code, first.stderr]).toEqual([0, expect.stringContaining('[settings-in-source]')]);
  expect(files()['.codex/config.toml']).toMatch(/^\[mcp_servers\.(?:project|plugin_kit)_pot\]/);
  expect((await askconv('. -t copilot,codex,gemini,opencode --with mcp --check')).code).toBe(0);
  await askconv('uninstall . -t copilot,codex,gemini,opencode');
  expect(files()).toEqual(source);
});

test("beside Claude Code, Copilot uses Claude Code's entry", async () => {
  const { askconv, files } = project(under('kit', kit(SERVERS)));
  expect((await askconv('kit -t copilot,claude --with mcp')).code).toBe(0);
  expect(Object.keys(files()).filter((path) => /^\..*mcp/.test(path))).toEqual([
    '.claude/askconv-mcp/pot.cjs',
    '.mcp.json',
  ]);
});

test('a .mcp.json that git ignores is reported', async () => {
  const { askconv, cwd } = project({ ...under('kit', kit(SERVERS)), 'kit/.gitignore': '.mcp.json\n' });
  execFileSync('git', ['init', '--quiet', cwd]);
  expect((await askconv('kit -t pi --with mcp')).stderr).toMatch(/kit\/\.mcp\.json.*\[held-back\]/);
});

test.each([
  ['is absent', {}, '', 'whole', 'server-file-missing'],
  ['is excluded', { 'kit/pot/brew.js': '' }, ' --exclude pot', 'part', 'server-path'],
  ['has a source', { 'kit/pot/brew.ts': '' }, '', 'part', 'server-path'],
  ['a script makes', { 'kit/make.sh': 'esbuild a.ts > pot/brew.js' }, '', 'part', 'server-path'],
])('a server whose file %s', async (_, more, flags, ported, code) => {
  const pot = { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/pot/brew.js'] };
  const files = Object.entries(kit({ pot })).map(([path, text]) => [`kit/${path}`, text]);
  const { askconv } = project({ ...Object.fromEntries(files), ...more });
  const { verdicts, diagnostics } = JSON.parse((await askconv(`kit -t pi --with mcp --json${flags}`)).stdout);
  expect(verdicts).toMatchObject([{ ported }]);
  expect(diagnostics.map((each) => each.code).filter((each) => each.startsWith('server'))).toEqual([code]);
});
