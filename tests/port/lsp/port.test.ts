import { expect, test } from 'vitest';
import { under } from '../../support/layouts.js';
import { project } from '../../support/project.js';
import { kit, MANIFEST, withServers } from '../mcp/support.js';
import { port } from '../support.js';

const GO = { command: 'gopls', extensionToLanguage: { '.go': 'go' } };
const only = (lspServers, name = 'go') => ({ [MANIFEST]: JSON.stringify({ name, lspServers }) });
const withLsp = (files, target, options = {}) => withServers(files, target, { with: ['lsp'], ...options });

test('without consent nothing is written, and the remedy is given only where it helps', () => {
  const files = kit(undefined, { '.lsp.json': JSON.stringify({ gopls: GO }) });
  const plan = withServers(files, 'copilot', { with: ['hooks', 'mcp'] });
  expect([plan.settings, plan.commands]).toEqual([undefined, undefined]);
  expect(plan.messages('not-ported')).toEqual([expect.stringMatching(/\(gopls\).*--with lsp/)]);
  expect(withLsp(files, 'codex').messages('not-ported')).toEqual([
    expect.stringContaining('only Copilot CLI and OpenCode'),
  ]);
  expect(port(files, 'codex').ports[0].withheld).toEqual([]);
});

test("Copilot gets a marketplace listing's server in its own shape", () => {
  const lspServers = { gopls: { ...GO, args: ['serve'], startupTimeout: 120_000, settings: {} } };
  const plan = withLsp(
    {
      '.claude-plugin/marketplace.json': JSON.stringify({ plugins: [{ name: 'go', source: './go', lspServers }] }),
      'go/README.md': 'Go',
    },
    'copilot',
  );
  expect(plan.settings).toMatchObject([{ file: { path: '.github/lsp.json' }, keys: ['lspServers', 'gopls'] }]);
  expect(plan.entries.gopls).toStrictEqual({
    command: 'gopls',
    args: ['serve'],
    fileExtensions: { '.go': 'go' },
    initializationTimeoutMs: 120_000,
  });
  expect(plan.warnings).toEqual([]);
});

test("what a listing's server loses counts for its own plugin", async () => {
  const plugins = [
    { name: 'go', source: './go', lspServers: { gopls: GO } },
    { name: 'tea', source: './tea' },
  ];
  const files = {
    '.claude-plugin/marketplace.json': JSON.stringify({ plugins }),
    'go/commands/a.md': 'Go.',
    'tea/commands/b.md': 'Brew.',
  };
  const { stdout } = await project(files).askconv('. -t codex -o out');
  expect(stdout).toMatch(/go +ported in part +language servers are not ported/);
  expect(stdout).toMatch(/tea +ported whole/);
});

test('the user is shown the environment and the options with the command', () => {
  const gopls = { ...GO, env: { GOFLAGS: '-x' }, settings: { check: 'make' } };
  expect(withLsp(only({ gopls }), 'opencode').commands).toMatchObject([
    { kind: 'lsp', label: 'gopls', text: 'GOFLAGS=-x gopls {"settings":{"check":"make"}}' },
  ]);
});

test('a key that the runtime does not take is named', () => {
  const files = only({ gopls: { ...GO, settings: { a: 1 }, startupTimeout: 5, diagnostics: false } });
  expect(withLsp(files, 'copilot').messages('server-differs')[0]).toContain('its settings, diagnostics,');
  expect(withLsp(files, 'opencode').messages('server-differs')[0]).toContain('its diagnostics, startupTimeout,');
});

test("the plugin's files ship with a server that names them, from a file saved on Windows", () => {
  const gopls = { ...GO, command: '${CLAUDE_PLUGIN_ROOT}/bin/serve' };
  const json = `\uFEFF${JSON.stringify({ gopls }, null, 2).replaceAll('\n', '\r\n')}`;
  const plan = withLsp({ ...only('./conf/lsp.json'), 'conf/lsp.json': json, 'bin/serve': 'x' }, 'copilot');
  expect(Object.keys(plan.texts)).toEqual(
    expect.arrayContaining(['.github/askconv-lsp/gopls.cjs', '.github/support/go/bin/serve']),
  );
});

test.each([
  [{ command: 'gopls' }, 'bad.extensionToLanguage is missing'],
  [{ ...GO, extensionToLanguage: {} }, 'is empty'],
  [{ ...GO, extensionToLanguage: { go: 'go' } }, 'must start with a dot'],
  [{ ...GO, args: 'serve' }, 'bad.args must be a list'],
  [null, 'bad.command is missing'],
])('%j is reported, and the other server is ported', (bad, fault) => {
  const plan = withLsp(only({ bad, gopls: GO }), 'copilot');
  expect(plan.messages('bad-server')).toEqual([expect.stringContaining(fault)]);
  expect(Object.keys(plan.entries)).toEqual(['gopls']);
});

test('of two different servers with one name, the first is ported', () => {
  const files = {
    ...under('a', only({ gopls: GO }, 'a')),
    ...under('b', only({ gopls: { ...GO, args: ['-v'] } }, 'b')),
  };
  const plan = withLsp(files, 'opencode');
  expect(plan.programs.gopls.server.args).toEqual([]);
  expect(plan.said('server-not-ported')).toMatchObject([{ path: `src/b/${MANIFEST}` }]);
});

test("a project's .lsp.json is not ported, as Claude Code ignores it", () => {
  const files = { '.claude/commands/a.md': 'Go.', '.claude/.lsp.json': JSON.stringify({ gopls: GO }) };
  expect(withLsp({ ...files, '.lsp.json': files['.claude/.lsp.json'] }, 'copilot').entries).toEqual({});
});

test('a plugin of only a language server is packaged for Copilot, and not as an empty one for Codex', () => {
  const { texts } = port(only({ gopls: GO }), ['copilot', 'codex'], { layout: 'plugin' });
  expect(JSON.parse(texts['copilot/lsp.json']).lspServers.gopls.command).toBe('gopls');
  expect(Object.keys(texts).filter((path) => !path.startsWith('copilot/'))).toEqual([]);
});

test("the user's own servers stay, and removing gives the file back", async () => {
  const own = '{\n  "lspServers": {\n    "mine": { "command": "x" }\n  }\n}\n';
  const { askconv, tree } = project({ ...under('go', only({ gopls: GO })), '.github/lsp.json': own });
  const before = tree();
  await askconv('go -t copilot,opencode --with lsp');
  expect(Object.keys(JSON.parse(tree()['.github/lsp.json']).lspServers)).toEqual(['mine', 'gopls']);
  await askconv('remove go');
  expect(tree()).toEqual(before);
});
