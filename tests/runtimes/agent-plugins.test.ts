import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository, writeTree } from '../support/cli.js';
import { copilot } from './harness/runtimes/copilot.js';
import { sandbox } from './harness/sandbox.js';

test('Copilot loads the skill of an Agent Plugins package, and calls both its servers', async () => {
  const box = await sandbox(copilot);
  const source = join(box.root, 'source');
  cpSync(join(repository, 'fixtures/mcp-plugin'), source, { recursive: true });
  const port = await box.startBeside(process.execPath, join(source, 'server/http.mjs')).message();
  const mcpServers = {
    tides: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server/stdio.mjs'] },
    wind: { type: 'http', url: `http://127.0.0.1:${port}/east` },
  };
  writeTree(source, {
    '.claude-plugin/plugin.json': '{"name":"harbour"}',
    '.mcp.json': JSON.stringify({ mcpServers }),
  });
  const { steps } = JSON.parse(
    (await box.askconv(source, '-t', 'agents', '--layout', 'plugin', '-o', '../built', '--json')).stdout,
  );
  await box.mustRunLine(steps[0].text.replace(/^.*?: /, ''));
  box.model.script(copilot.loadSkill('harbour-sail'), { tool: 'tides-high-water' }, { tool: 'wind-wind' });
  const { results, text } = await box.prompt('Set sail');
  const [tides, wind] = results.slice(1).map((text) => JSON.parse(Buffer.from(/SEEN_([\da-f]+)/.exec(text)[1], 'hex')));
  expect(text).toContain('Look up the tide');
  expect(tides).toMatchObject({
    table: 'High water is at 04:12.\n',
    cwd: expect.stringContaining('installed-plugins'),
  });
  expect(wind).toEqual({ path: '/east' });
});
