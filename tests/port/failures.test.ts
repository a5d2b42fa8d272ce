import { chmodSync, readdirSync, renameSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.js';
import { project } from '../support/project.js';
import { port } from './support.js';

const marketplace = (...plugins) => ({ '.claude-plugin/marketplace.json': JSON.stringify({ name: 'shore', plugins }) });
const SHORE = {
  ...marketplace({ name: 'kelp', source: './kelp' }, { name: 'salt', source: './salt' }),
  'kelp/.claude-plugin/plugin.json': '{"name":"kelp"}',
  'kelp/skills/dry/SKILL.md': '---\ndescription: Dries\n---\nDry it.\n',
  'salt/skills/rake/SKILL.md': '---\ndescription: Rakes\n---\nRake it.\n',
};
const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`m/${path}`, text]));
const NOT_TEXT = Buffer.from([0x44, 0xe9, 0x0a]);

test.each([
  ['a broken manifest', { 'kelp/.claude-plugin/plugin.json': '{"name":' }],
  ['a skill that is not text', { 'kelp/skills/dry/SKILL.md': NOT_TEXT }],
  ['two files that differ only in case', { 'kelp/skills/dry/a.txt': '1', 'kelp/skills/dry/A.txt': '2' }],
  ['a name that Windows forbids', { 'kelp/skills/dry/a:b.txt': '' }],
])('%s stops only its plugin', (_, files) => {
  for (const options of [{}, { plugins: ['*'] }]) {
    const result = port({ ...SHORE, ...files }, 'codex', options);
    expect(result.names).toEqual(['salt-rake']);
    expect(result.diagnostics).toMatchObject([{ code: 'plugin-failed', path: 'src/kelp' }]);
  }
});

test('the others keep their folders in the plugin layout', () => {
  const { texts } = port({ ...SHORE, 'kelp/skills/dry/SKILL.md': NOT_TEXT }, 'codex', { layout: 'plugin' });
  expect(texts).toHaveProperty(['codex/salt/skills/rake/SKILL.md']);
});

test('with no plugin left, the fault ends the run', () => {
  const broken = { ...SHORE, 'kelp/.claude-plugin/plugin.json': '{' };
  expect(() => port(broken, 'codex', { plugins: ['kelp'] })).toThrow('not valid JSON');
});

test.each([
  ['is broken', ({ write }) => write({ 'm/kelp/.claude-plugin/plugin.json': '{' })],
  [
    'has a file past a limit',
    ({ cwd }) => truncateSync(join(cwd, 'm/kelp/skills/dry/SKILL.md'), LIMITS.markdownBytes + 1),
  ],
])('a plugin that %s keeps its earlier port and gets a verdict, and the run exits 1', async (_, spoil) => {
  const made = project(inFolder(SHORE));
  await made.askconv('m -t codex');
  spoil(made);
  made.write({ 'm/salt/skills/heap/SKILL.md': 'Heap it.\n' });
  const { code, stdout } = await made.askconv('m -t codex');
  expect(code).toBe(1);
  expect(stdout).toMatch(/kelp +not ported/);
  expect(made.paths('.codex').map((path) => path.split('/')[2])).toEqual(['kelp-dry', 'salt-heap', 'salt-rake']);
});

const { '.claude-plugin/marketplace.json': _, ...UNLISTED } = {
  ...SHORE,
  'salt/.claude-plugin/plugin.json': '{"name":"salt"}',
};
const pastLimit = ({ cwd }) => truncateSync(join(cwd, 'm/kelp/skills/dry/SKILL.md'), LIMITS.markdownBytes + 1);

test.each([
  ['a folder of plugins', 'a broken manifest', ({ write }) => write({ 'm/kelp/.claude-plugin/plugin.json': '{' })],
  ['a folder of plugins', 'a file past a limit', pastLimit],
  ['a mirror', 'a file past a limit', pastLimit],
  ['a mirror', 'a name that Windows forbids', ({ write }) => write({ 'm/kelp/a:b.txt': '' })],
])('in %s, %s stops only its plugin', async (where, _, spoil) => {
  const made = project(inFolder(where === 'a mirror' ? SHORE : UNLISTED));
  const command = `m -t codex --out out${where === 'a mirror' ? ' --layout mirror' : ''}`;
  await made.askconv(command);
  spoil(made);
  made.write({ 'm/salt/skills/heap/SKILL.md': 'Heap it.\n' });
  const { code, stderr } = await made.askconv(command);
  expect(code).toBe(1);
  expect(stderr).toContain('the plugin "kelp" is not ported');
  expect(made.paths('out').flatMap((path) => /(\w+)\/SKILL/.exec(path)?.[1] ?? [])).toEqual(['dry', 'heap', 'rake']);
});

// Root may read any folder, but nobody can open one by a name that is not UTF-8. macOS refuses such a name.
describe.skipIf(process.platform !== 'linux')('a folder that cannot be read', () => {
  const misname = ({ cwd }, path) => renameSync(join(cwd, path), Buffer.from(`${join(cwd, path)}\xe8`, 'latin1'));
  const skills = ({ cwd }) =>
    readdirSync(join(cwd, 'out'), { recursive: true })
      .sort()
      .flatMap((path) => /(\w+)\/SKILL/.exec(path)?.[1] ?? []);

  test.each([
    ['a marketplace', SHORE],
    ['a folder of plugins', UNLISTED],
  ])('stops only its plugin of %s, which keeps its earlier port', async (_, files) => {
    const made = project(inFolder(files));
    await made.askconv('m -t codex --out out');
    misname(made, 'm/kelp/skills');
    made.write({ 'm/salt/skills/heap/SKILL.md': 'Heap it.\n' });
    const { code, stderr } = await made.askconv('m -t codex --out out');
    expect(code).toBe(1);
    expect(stderr).toContain('the plugin "kelp" is not ported');
    expect(skills(made)).toEqual(['dry', 'heap', 'rake']);
  });

  test('stops only its plugin of a mirror, which keeps its copies', async () => {
    const made = project(inFolder(SHORE));
    // This is how the bad name reads, so the folder has one path in both runs.
    const folder = join(made.cwd, 'm/kelp/skills');
    renameSync(folder, `${folder}\ufffd`);
    await made.askconv('m -t codex --out out --layout mirror');
    renameSync(`${folder}\ufffd`, folder);
    misname(made, 'm/kelp/skills');
    made.write({ 'm/salt/skills/heap/SKILL.md': 'Heap it.\n' });
    expect((await made.askconv('m -t codex --out out --layout mirror')).code).toBe(1);
    expect(skills(made)).toEqual(['dry', 'heap', 'rake']);
  });

  test("is reported in a plugin that is installed in the user's folder", async () => {
    const made = project({
      ...inFolder(SHORE),
      'm/.claude-plugin/plugin.json': '{"name":"shore"}',
      'm/skills/wade/SKILL.md': 'Wade.\n',
      'home/.claude/skills/own/SKILL.md': 'Own it.\n',
      'home/.claude/settings.json': '{"enabledPlugins":{"shore@sea":true}}',
      'home/.claude/plugins/installed_plugins.json': '{"plugins":{"shore@sea":[{"installPath":"../../m"}]}}',
    });
    misname(made, 'm/skills');
    const env = { HOME: join(made.cwd, 'home') };
    const { code, stderr } = await made.askconv('home/.claude -t codex --out out', { env });
    expect(code).toBe(1);
    expect(stderr).toContain('the plugin "shore" is not ported');
  });

  test('ends the run where it is in no plugin', async () => {
    const made = project(inFolder({ ...SHORE, 'notes/a.md': 'x' }));
    misname(made, 'm/notes');
    expect((await made.askconv('m -t codex')).code).toBe(2);
  });

  test.skipIf(process.getuid?.() === 0)('may be the folder of the plugin itself', async () => {
    const made = project(inFolder(SHORE));
    chmodSync(join(made.cwd, 'm/kelp'), 0);
    const { code, stderr } = await made.askconv('m -t codex --out out');
    chmodSync(join(made.cwd, 'm/kelp'), 0o755);
    expect(code).toBe(1);
    expect(stderr).toContain('cannot read m/kelp: permission denied');
    expect(skills(made)).toEqual(['rake']);
  });
});

test('add installs the plugins beside a broken one', async () => {
  const { askconv, paths } = project(inFolder({ ...SHORE, 'kelp/.claude-plugin/plugin.json': '{' }));
  const { code, stdout } = await askconv('add ./m --plugin * -t codex -y');
  expect(code).toBe(1);
  expect(stdout).toMatch(/kelp +not ported/);
  expect(paths('.codex')).toEqual(['.codex/skills/salt-rake/SKILL.md']);
});

test('add gives a remedy for a broken manifest that its user can follow', async () => {
  const { askconv } = project(inFolder({ ...SHORE, '.claude-plugin/marketplace.json': '{' }));
  const { code, stderr } = await askconv('add ./m -t codex -y');
  expect(code).toBe(2);
  expect(stderr).toMatch(/marketplace\.json:1:2: not valid JSON .* report it to its author/s);
  expect(stderr).not.toContain('--exclude');
});

test('a stray NUL leaves a skill readable', () => {
  const files = { ...SHORE, 'kelp/skills/dry/SKILL.md': '---\ndescription: Dries\n---\nRacks:\n\x1c\0\0 top\n' };
  expect(port(files, 'codex').entry('kelp-dry').body).toContain('\0\0 top');
});

test.each([[undefined], [['kelp']], [['seaweed']]])(
  'two entries for one plugin are ported once, chosen as %j',
  (plugins) => {
    const files = {
      ...SHORE,
      ...marketplace({ name: 'kelp', source: './kelp' }, { name: 'seaweed', source: './kelp', description: 'Old' }),
      'kelp/hooks/hooks.json': '{"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"echo ready"}]}]}}',
    };
    const result = port(files, 'copilot', { with: ['hooks'], plugins });
    expect(result.ports.map(({ name }) => name)).toEqual(['kelp']);
    expect(result.names).toEqual(['kelp-dry']);
  },
);
