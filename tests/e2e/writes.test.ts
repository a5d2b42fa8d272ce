import { spawnSync } from 'node:child_process';
import { mkdirSync, rmdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bin } from '../support/cli.js';
import { MANIFEST, project, QUESTION } from '../support/project.js';

import { MIRROR, PATIENTLY, runWith, start } from './support.js';

test('runs at the same time keep each other’s records', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const { cwd, tree } = project(Object.fromEntries(names.map((name) => [`${name}/${name}.md`, QUESTION])));
  await Promise.all(names.map((name) => start(`${name} -t copilot -o out`, cwd).closed));
  const { outputs } = JSON.parse(tree()[`out/${MANIFEST}`]);
  expect(outputs.map(({ source }) => source)).toEqual(names.map((name) => `../${name}`));
});

// The run renames four times: the manifest, two files, and the manifest again.
test.each(['kill', 'full disk'].flatMap((cause) => [1, 2, 3, 4].map((at) => [cause, at])))(
  'after a %s at rename %i, each file is whole and the next run recovers',
  async (cause, at) => {
    const { cwd, askconv, write, tree, paths } = project({ 'src/a.md': 'First\n', 'src/gone/b.md': 'First\n' });
    await askconv(MIRROR);
    rmSync(join(cwd, 'src/gone'), { recursive: true });
    write({ 'src/a.md': 'Second\n', 'src/c.md': 'Second\n' });
    const preload = new URL('./preload/fail-rename.js', import.meta.url).href;
    const env = { ...process.env, FAIL_BY: cause, FAIL_AT: `${at}` };
    const { status, stderr } = spawnSync(process.execPath, ['--import', preload, bin, ...MIRROR.split(' ')], {
      cwd,
      env,
    });
    expect(status).not.toBe(0);
    expect(`${stderr}`).toMatch(
      cause === 'kill' ? /^$/ : /^askconv: error: cannot write out\/\S+: the disk is full.*\n$/,
    );
    for (const path of paths('out').filter((each) => each.endsWith('.md'))) {
      expect(['First\n', 'Second\n']).toContain(tree()[path]);
    }

    rmSync(join(cwd, 'src/c.md'));
    write({ 'src/a.md': 'Third\n' });
    expect(await askconv(MIRROR)).toMatchObject({ code: 0, stderr: '' });
    expect(paths('out')).toEqual([`out/${MANIFEST}`, 'out/a.md']);
    expect(tree()['out/a.md']).toBe('Third\n');
  },
);

test('a rename that is refused for a moment is tried again, but not for ever', () => {
  const { cwd, tree } = project({ 'src/a.md': 'A' });
  expect(runWith('hold-files.js', MIRROR, cwd, { REFUSALS: 'Infinity' }).stderr).toContain('no other program holds it');
  expect(runWith('hold-files.js', MIRROR, cwd, { REFUSALS: '3' }).status).toBe(0);
  expect(tree()['out/a.md']).toBe('A');
});

test('a run that waits for the lock says so, and goes on once it is free', async () => {
  const { cwd } = project({ 'src/a.md': 'A' });
  mkdirSync(join(cwd, 'out/.askconv-lock'), { recursive: true });
  const { output, closed } = start(MIRROR, cwd);
  await expect.poll(() => output.stderr, PATIENTLY).toContain('waiting for out/.askconv-lock');
  rmdirSync(join(cwd, 'out/.askconv-lock'));
  expect((await closed)[0]).toBe(0);
});

test('an old lock that is a file does not stop a run', async () => {
  const { cwd, askconv, paths } = project({ 'src/a.md': 'A', 'out/.askconv-lock': '123' });
  utimesSync(join(cwd, 'out/.askconv-lock'), 0, 0);
  expect((await askconv(MIRROR)).code).toBe(0);
  expect(paths('out')).toEqual([`out/${MANIFEST}`, 'out/a.md']);
});

test('--check does not hold the output in memory', () => {
  const { cwd } = project({ 'src/a.md': 'A', 'src/data.bin': Buffer.alloc(20_000_000) });
  const command = 'src -t codex,copilot,gemini,pi,cursor --layout mirror -o out -q';
  const [first, check] = [command, `${command} --check`].map((each) => runWith('peak-memory.js', each, cwd));
  expect(check.status).toBe(0);
  expect(Number(check.stderr) / Number(first.stderr)).toBeLessThan(1.5);
});
