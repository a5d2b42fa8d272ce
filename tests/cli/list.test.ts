import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { marketplace, plugin } from '../support/plugins.js';
import { project } from '../support/project.js';

test('shows each name, version, origin, target and edited file', async () => {
  const { askconv, write, cwd } = project({ ...marketplace('shop', 'kit', 'pot'), 'flows/rinse.md': 'Rinse.' });
  expect(await askconv('list')).toEqual({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(/^Nothing is installed here\. /),
  });
  await askconv('shop -t copilot,codex');
  await askconv('flows -t codex');
  write({ '.codex/skills/kit-tea/SKILL.md': 'Mine', 'askconv.config.json': '{"targets":["pi"]}' });
  rmSync(join(cwd, '.codex/skills/rinse/SKILL.md'));
  expect((await askconv('list')).stdout).toBe(
    [
      'Name   Version  Origin  Targets',
      'flows  -        flows   codex',
      '  missing: .codex/skills/rinse/SKILL.md',
      'kit    1.0.0    shop    codex, copilot',
      '  edited: .codex/skills/kit-tea/SKILL.md',
      'pot    1.0.0    shop    codex, copilot',
      '',
    ].join('\n'),
  );
  expect(JSON.parse((await askconv('list --json -t codex')).stdout).installs[1]).toEqual({
    name: 'kit',
    missing: [],
    outdated: [],
    version: '1.0.0',
    origin: 'shop',
    layout: 'project',
    targets: ['codex'],
    folders: ['.'],
    edited: ['.codex/skills/kit-tea/SKILL.md'],
  });
});

test("calls the project's own folder by its name", async () => {
  const { askconv, cwd } = project({ 'commands/a.md': 'A' });
  await askconv('. -t codex');
  expect((await askconv('list')).stdout).toContain(basename(cwd));
});

test("a plugin's name is never a terminal escape", async () => {
  const { askconv } = project(plugin('src', { name: 'kit\u001b[2J' }, 'tea'));
  await askconv('src -t codex');
  expect((await askconv('list')).stdout).toContain('kit\\u001b[2J');
});

test('with --global an install is one row, and to remove it leaves the home folder as it was', async () => {
  const home = project();
  const { askconv } = project({ 'flows/rinse.md': 'Rinse.' });
  const options = { env: { HOME: home.cwd, USERPROFILE: home.cwd } };
  await askconv('flows -t codex,pi --global', options);
  const { installs } = JSON.parse((await askconv('list --global --json', options)).stdout);
  expect(installs).toMatchObject([{ name: 'flows', targets: ['codex', 'pi'] }]);
  expect((await home.askconv('remove flows --global', options)).code).toBe(0);
  expect(readdirSync(home.cwd)).toEqual([]);
});
