import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MANIFEST, project } from '../../support/project.js';

const COMMAND = 'src -t codex';

/** Commits a conversion of `ours` and of `theirs` on two branches, and merges them. */
async function merged(ours, theirs, style = 'merge') {
  const folder = project({ 'src/a.md': 'A\n', 'src/b.md': 'B\n', 'src/z.md': 'Z\n' });
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(folder.cwd, 'none'), GIT_CONFIG_NOSYSTEM: '1' };
  const config = ['user.name=t', 'user.email=t@example.invalid', `merge.conflictStyle=${style}`];
  const git = (...args) =>
    spawnSync('git', [...config.flatMap((each) => ['-c', each]), ...args], { cwd: folder.cwd, env });
  async function commit(files) {
    folder.write(files);
    await folder.askconv(COMMAND);
    git('add', '--all');
    expect(git('commit', '--message', 'Convert').status).toBe(0);
  }
  git('init', '--initial-branch', 'main');
  await commit({});
  git('checkout', '-b', 'side');
  await commit(theirs);
  git('checkout', 'main');
  await commit(ours);
  return { ...folder, isClean: git('merge', 'side', '--no-edit').status === 0 };
}

test('branches that edit neighbouring skills merge cleanly, and are up to date', async () => {
  const { isClean, askconv } = await merged({ 'src/a.md': 'Ours\n' }, { 'src/b.md': 'Theirs\n' });
  expect([isClean, (await askconv(`${COMMAND} --check`)).code]).toEqual([true, 0]);
});

test.each(['merge', 'diff3'])('conflict marks in the %s style are mended, and no record is lost', async (style) => {
  const { isClean, askconv, tree, write, paths } = await merged({ 'src/c.md': 'C\n' }, { 'src/d.md': 'D\n' }, style);
  expect(isClean).toBe(false);
  expect(await askconv(`${COMMAND} --check`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/manifest-conf/),
  });

  const written = tree()['.codex/skills/z/SKILL.md'];
  write({ '.codex/skills/z/SKILL.md': 'Mine' });
  expect((await askconv(COMMAND)).stderr).toContain('[edited-output]');
  write({ '.codex/skills/z/SKILL.md': written });
  expect((await askconv(COMMAND)).code).toBe(0);
  expect(await askconv(`${COMMAND} --check`)).toMatchObject({ code: 0, stderr: '' });
  await askconv('remove src');
  expect([...paths('.codex'), ...paths(MANIFEST)]).toEqual([]);
});

test('marks whose sides cannot be read get advice without --force', async () => {
  const { askconv } = project({ 'src/a.md': 'A', [MANIFEST]: '<<<<<<< HEAD\n{\n=======\n[\n>>>>>>> side\n' });
  const { code, stderr } = await askconv(COMMAND);
  expect([code, stderr.includes('git checkout --ours'), stderr.includes('--force')]).toEqual([2, true, false]);
});
