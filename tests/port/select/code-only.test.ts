import { expect, test } from 'vitest';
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
