import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { marketplace } from '../support/plugins.js';
import { MANIFEST, project, QUESTION } from '../support/project.js';

test('removes what was written, emptied folders and the manifest, one target at a time', async () => {
  const { askconv, tree, cwd, paths } = project({ 'src/bake.md': QUESTION, '.github/workflows/ci.yml': 'on: push\n' });
  const before = tree();
  await askconv('src -t copilot,codex');
  expect((await askconv('uninstall -t codex --dry-run')).stdout).toContain('remove .codex/skills/bake/SKILL.md');
  expect((await askconv('uninstall -t codex')).stdout).toBe('Removed 1 file\n');
  expect(paths('.')).toEqual([MANIFEST, '.github/skills/bake/SKILL.md', '.github/workflows/ci.yml']);
  await askconv('uninstall -t copilot');
  expect(tree()).toEqual(before);
  expect([readdirSync(cwd).sort(), readdirSync(join(cwd, '.github'))]).toEqual([['.github', 'src'], ['workflows']]);
  expect(await askconv('uninstall -t all')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Nothing/) });
});

test('removes nothing while a file is edited, unless forced', async () => {
  const { askconv, write, tree, paths } = project({ 'src/a.md': QUESTION, 'src/b.md': QUESTION });
  await askconv('src -t copilot');
  write({ '.github/skills/a/SKILL.md': 'Mine' });
  const before = tree();
  expect(await askconv('uninstall -t copilot')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('skills/a/'),
  });
  expect(tree()).toEqual(before);
  expect((await askconv('uninstall -t copilot --force')).code).toBe(0);
  expect(paths('.')).toEqual([]);
});

test('removes the output of one source', async () => {
  const { askconv, paths } = project({ 'one/a.md': QUESTION, 'two/b.md': QUESTION });
  await askconv('one two -t copilot');
  await askconv('uninstall one -t copilot');
  expect(paths('.github')).toEqual(['.github/skills/b/SKILL.md']);
});

test("--global uses each runtime's user folder, and its variables", async () => {
  const { askconv, cwd, paths } = project({ 'src/bake.md': QUESTION });
  const home = join(cwd, 'home');
  const env = { HOME: home, USERPROFILE: home, CODEX_HOME: join(cwd, 'codex'), GEMINI_CLI_HOME: join(cwd, 'gem') };
  expect((await askconv('src -t copilot,codex,gemini --global', { env })).code).toBe(0);
  expect(paths().filter((path) => path.endsWith('SKILL.md'))).toEqual(
    ['codex', 'gem/.gemini', 'home/.copilot'].map((folder) => `${folder}/skills/bake/SKILL.md`),
  );
  await askconv('uninstall -t all --global', { env });
  expect([paths(), readdirSync(home)]).toEqual([['src/bake.md'], []]);
});

test('removes a plugin by name, for one target or for all', async () => {
  const { askconv, tree, paths } = project(marketplace('shop', 'kit', 'pot'));
  const before = tree();
  await askconv('shop -t copilot,codex');
  await askconv('remove kit');
  await askconv('remove pot -t codex');
  expect((await askconv('remove pot -t codex')).stdout).toContain('pot is installed for copilot, not for codex');
  expect(paths('.')).toEqual([MANIFEST, '.github/skills/pot-tea/SKILL.md']);
  await askconv('uninstall pot');
  expect(tree()).toEqual(before);
});

test('a name that is also the folder of its marketplace means the plugin', async () => {
  const { askconv, paths } = project(marketplace('kit', 'kit', 'pot'));
  await askconv('kit -t codex');
  await askconv('remove kit');
  expect(paths('.codex')).toEqual(['.codex/skills/pot-tea/SKILL.md']);
});

test('a source that is gone, and has no output, is no error where a target is given', async () => {
  const { askconv } = project(marketplace('shop', 'kit'));
  await askconv('shop -t codex');
  const stdout = expect.stringContaining('Installed: kit');
  expect(await askconv('uninstall gone -t codex')).toMatchObject({ code: 0, stdout });
});

test('an unknown name lists those installed, and nothing is removed', async () => {
  const { askconv, tree } = project({ ...marketplace('shop', 'kit', 'pot'), 'other/a.md': 'A' });
  await askconv('shop -t codex');
  const before = tree();
  const message = expect.stringContaining('Did you mean "kit"? Installed: kit, pot');
  expect(await askconv('remove pot kti')).toMatchObject({ code: 2, stderr: message });
  expect(await askconv('remove other')).toMatchObject({ code: 0, stdout: expect.stringContaining('kit, pot') });
  expect((await askconv('remove')).stderr).toContain('name a plugin to remove');
  expect(tree()).toEqual(before);
});
