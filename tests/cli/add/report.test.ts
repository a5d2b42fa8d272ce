import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kit, published } from '../../support/consent.js';
import { plugin, teammate, world } from '../../support/origins.js';
import { isWindows } from '../../support/project.js';

const bells = (version, text) => ({
  ...plugin('bells', version, { ring: text }),
  'skills/count/SKILL.md': `---\ndescription: ${'It counts one more bell. '.repeat(60)}\ncolor: red\n---\nCount.`,
});

test('add gives each loss, and advice for the author only with --verbose', async () => {
  const here = await world();
  here.commit('ann/bells', bells('1.0.0', `Read \${CLAUDE_PLUGIN_ROOT}/gone.txt, and run \`claude --resume\`.`));
  const { stdout, stderr } = await here.askconv('add ann/bells -t copilot');
  const row = stdout.split('\n').find((line) => line.includes('ported in part'));
  expect(row).toContain('gone.txt is not in the source');
  expect(row).toContain("it uses Claude Code's command line");
  expect(stderr).toContain('--verbose prints 4 notes for the author.');
  expect(stdout + stderr).not.toContain('warning');
  expect((await here.askconv('add ann/bells -t copilot --verbose')).stderr).toContain('Write a shorter one');
});

test('update counts notes, and gives the verdict of a plugin that changed', async () => {
  const here = await world();
  here.commit('ann/bells', bells('1.0.0', 'Ring.'));
  await here.askconv('add ann/bells -t copilot');
  here.commit('ann/bells', bells('1.1.0', 'Ring twice.'));
  const { stdout, stderr } = await here.askconv('update');
  expect(stdout).toContain('  bells  ported whole\n');
  expect(stderr).toContain('--verbose prints 2 notes');
  expect(stderr).not.toContain('dropped-key');
});

test('update gives a verdict for a plugin whose manifest broke, and keeps its files', async () => {
  const here = await world();
  here.commit('ann/bells', bells('1.0.0', 'Ring.'));
  await here.askconv('add ann/bells -t copilot');
  const before = here.tree();
  here.commit('ann/bells', { ...bells('1.1.0', 'Ring twice.'), '.claude-plugin/plugin.json': '{,}' });
  const { code, stdout, stderr } = await here.askconv('update');
  expect([code, stdout]).toEqual([1, '  bells  not ported      one of its files cannot be used\n']);
  expect(stderr).toContain('cannot update bells: bells/.claude-plugin/plugin.json:1:2: not valid JSON');
  expect(here.tree()).toEqual(before);
});

test('the command that install --check suggests restores the hooks too', async () => {
  const mate = teammate(await published({ hooks: ['echo first'] }, '--with hooks'));
  const [, command] = /Run askconv (.*)\./.exec((await mate.askconv('install --check')).stdout);
  await mate.askconv(command);
  expect(await mate.askconv('install --check')).toMatchObject({ code: 0 });
});

test("add does not install into a config's folder for publishing, and list and remove look in both", async () => {
  const config = { sources: ['own'], targets: ['codex'], layout: 'plugin', out: 'ports' };
  const here = await world({
    'askconv.config.json': JSON.stringify(config),
    ...plugin('own', '1.0.0', { a: 'A.' }, 'own/'),
  });
  here.commit('ann/bells', bells('1.0.0', 'Ring.'));
  await here.askconv('convert');
  const ports = here.tree();
  await here.askconv('add ann/bells');
  expect(here.skills()).toContain('bells-ring');
  expect((await here.askconv('list')).stdout).toMatch(/^bells .*^own /ms);
  await here.askconv('remove bells');
  expect(here.tree()).toEqual(ports);
});

test.skipIf(isWindows)(
  'add gives the verdict that convert gives, for a skill behind a link that is not followed',
  async () => {
    const here = await world({
      ...plugin('kit', '1.0.0', { bake: 'Bake.' }, 'kit/'),
      'elsewhere/oven/SKILL.md': 'Heat.',
    });
    symlinkSync(join(here.cwd, 'elsewhere'), join(here.cwd, 'kit/skills'));
    for (const command of ['kit --dry-run', 'add ./kit']) {
      expect((await here.askconv(`${command} -t pi`)).stdout).toContain('ported in part');
    }
  },
);

test('a settings file that two plugins share counts once', async () => {
  const here = await world();
  for (const name of ['ale', 'bun']) {
    here.write(kit({ hooks: [`echo ${name}`] }, name, `${name}/`));
    await here.askconv(`add ./${name} -t gemini --with hooks`);
  }
  const { length } = Object.keys(here.tree()).filter((path) => path.startsWith('.gemini/'));
  expect((await here.askconv('install --check')).stdout).toBe(`Up to date: ${length} files.\n`);
});
