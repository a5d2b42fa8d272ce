import { expect, test } from 'vitest';
import { portStatus } from '../../../src/core/plan.js';
import { port } from '../support.js';

const plugin = (name) => ({
  [`${name}/.claude-plugin/plugin.json`]: JSON.stringify({ name }),
  [`${name}/.mcp.json`]: JSON.stringify({ [name]: { command: name } }),
});
const plugins = { ...plugin('atlas'), ...plugin('tides') };

test('a plugin with a server and no entry gets its own folder and manifest', () => {
  const { texts } = port(plugins, 'copilot', { layout: 'plugin' });
  expect(JSON.parse(texts['copilot/atlas/plugin.json']).name).toBe('atlas');
  expect(JSON.parse(texts['copilot/tides/plugin.json']).name).toBe('tides');
});

test('without consent there is nothing to port, and the error names the flag', () => {
  expect(() => port(plugins, 'copilot')).toThrow('pass --with mcp');
});

test('two plugins with the same server are both ported, although one file declares it', () => {
  const twins = { ...plugins, 'tides/.mcp.json': plugins['atlas/.mcp.json'] };
  const { ports } = port(twins, ['opencode', 'codex'], { with: ['mcp'] });
  expect(ports.flatMap(({ targets }) => targets.map(portStatus))).toEqual(Array(4).fill('whole'));
});

test.each(['mcpServers', 'lspServers'])("a listing's %s beside a manifest are explained, and not offered", (key) => {
  const listed = ['atlas', 'tides'].map((name) => ({ name, source: `./${name}`, [key]: { sea: { command: 'sea' } } }));
  const files = {
    '.claude-plugin/marketplace.json': JSON.stringify({ plugins: listed }),
    'atlas/.claude-plugin/plugin.json': '{"name":"atlas"}',
    'atlas/commands/map.md': 'Draw.',
    'tides/.claude-plugin/plugin.json': JSON.stringify({ name: 'tides', [key]: listed[1][key] }),
  };
  const { ports, said } = port(files, 'copilot');
  expect(said('listed-servers-ignored')).toMatchObject([{ path: 'src/atlas/.claude-plugin/plugin.json' }]);
  expect(ports.map(({ withheld }) => withheld.length)).toEqual([0, 1]);
  const { 'atlas/commands/map.md': _, ...bare } = files;
  expect(() => port(bare, 'copilot', { plugins: ['atlas'] })).toThrow(`Claude Code ignores ${key}`);
});
