// Converted text differs between releases, so these tests hold records and paths, and not the bytes of a port.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTree, repository } from '../../support/cli.js';
import { world } from '../../support/origins.js';

const stored = (name) => readTree(join(repository, 'fixtures/manifest-2', name));
const ORIGIN = stored('origin');

async function storedProject() {
  const here = await world(stored('project'));
  const json = async (command) => JSON.parse((await here.askconv(`${command} --json`)).stdout);
  return { ...here, json };
}

describe('a project with a version 2 manifest', () => {
  test('lists its installs and their entries, with nothing edited', async () => {
    const { installs } = await (await storedProject()).json('list');
    const common = { version: '1.0.0', targets: ['codex', 'gemini'], edited: [] };
    expect(installs).toMatchObject([
      { ...common, name: 'kettle', origin: 'https://github.com/ann/kettle.git' },
      { ...common, name: 'kit', origin: 'plugin' },
    ]);
    expect(installs.map(({ entries }) => entries.length)).toEqual([4, 4]);
  });

  test('is converted by its config without --force, and then passes --check', async () => {
    const here = await storedProject();
    const added = () => here.records().filter(({ name }) => name === 'kettle');
    const before = added();
    expect((await here.askconv('convert --check')).code).toBeLessThan(2);
    expect(here.tree()).toEqual(stored('project'));

    here.write({ 'plugin/.mcp.json': '{ "mcpServers": { "clock": { "command": "clock-server" } } }' });
    expect((await here.askconv('convert')).code).toBe(0);
    expect((await here.askconv('convert --check')).code).toBe(0);
    expect(here.tree()['.codex/config.toml']).toContain('clock-server');
    expect(here.tree()['.codex/config.toml']).not.toContain('timer-server');
    expect(added()).toEqual(before);
  });

  test('is updated and pruned, and its approvals hold for the same commands only', async () => {
    const here = await storedProject();
    const commit = here.commit('ann/kettle', ORIGIN, (folder) => rmSync(join(folder, 'commands/descale.md')));
    expect(await here.json('update')).toMatchObject({ exitCode: 0, updates: [{ to: { resolved: commit } }] });
    expect(here.skills()).toEqual(['kettle-boil', 'kit-tea']);
    expect(here.tree()['.codex/config.toml']).toContain('thermometer-server');

    const other = await storedProject();
    other.commit('ann/kettle', { ...ORIGIN, '.mcp.json': ORIGIN['.mcp.json'].replace('celsius', 'kelvin') });
    expect(await other.askconv('update')).toMatchObject({ code: 2, stderr: expect.stringContaining('--kelvin') });
  });

  test('still knows an edit', async () => {
    const here = await storedProject();
    here.write({ '.codex/skills/kit-tea/SKILL.md': 'Mine' });
    expect((await here.askconv('remove kit')).stderr).toContain('[edited-output]');
  });

  test("is removed whole, which leaves the user's own settings", async () => {
    const here = await storedProject();
    expect((await here.askconv('remove kit kettle')).code).toBe(0);
    expect(Object.fromEntries(Object.entries(here.tree()).filter(([path]) => path.startsWith('.')))).toEqual({
      '.codex/config.toml': '# Mine\nmodel = "mine"\n',
      '.gemini/settings.json': '{\n  // Mine\n  "theme": "dark"\n}\n',
    });
  });
});
