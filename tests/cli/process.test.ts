import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, existsSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bin } from '../support/cli.js';
import { MANIFEST, project, QUESTION } from '../support/project.js';

const MIRROR = 'src -t copilot --layout mirror -o out';
const PATIENTLY = { timeout: 30_000 };

function start(command, cwd) {
  const child = spawn(process.execPath, [bin, ...command.split(' ').filter(Boolean)], { cwd });
  const output = { stderr: '' };
  child.stderr.on('data', (chunk) => {
    output.stderr += chunk;
  });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return { child, output, closed };
}

test('a closed pipe ends quietly, with the exit code of the run', async () => {
  const { cwd } = project({ 'src/long.md': 'A line.\n'.repeat(50_000) });
  const { child, output, closed } = start(`${MIRROR} --diff --check --quiet`, cwd);
  child.stdout.destroy();
  expect((await closed)[0]).toBe(1);
  expect(output.stderr).toBe('missing out/long.md\n');
});

test('a long result reaches its reader whole', () => {
  const long = 'A line.\n'.repeat(50_000);
  const { cwd } = project({ 'src/a.md': long, 'src/b.md': long, 'src/c.md': `${long}The end.\n` });
  const argv = [bin, ...`${MIRROR} --diff --check --quiet`.split(' ')];
  const { status, stdout } = spawnSync(process.execPath, argv, { cwd, encoding: 'utf8', maxBuffer: 1e8 });
  expect(status).toBe(1);
  expect(stdout.slice(-100)).toContain('+The end.');
});

test.skipIf(!existsSync('/dev/full'))('a result that cannot be printed is an error', () => {
  const { cwd } = project({ 'src/short.md': 'A line.\n' });
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  const options = { cwd, encoding: 'utf8', stdio: ['ignore', full, 'pipe'] };
  const { status, stderr } = spawnSync(process.execPath, [bin, ...`${MIRROR} --json`.split(' ')], options);
  expect(status).toBe(2);
  expect(stderr).toContain('cannot print the result');
});

test('--watch follows edits and new folders, and survives a bad save', async () => {
  const config = JSON.stringify({ sources: ['.'], targets: ['copilot'], layout: 'mirror', out: 'out' });
  const { cwd, write, tree, paths } = project({ 'bake.md': QUESTION, 'askconv.config.json': config });
  const { output } = start('--watch', cwd);
  await expect.poll(() => output.stderr, PATIENTLY).toContain('Watching');

  write({ 'new/deep/cool.md': 'Cool\n' });
  await expect.poll(() => paths('out/new'), PATIENTLY).toEqual(['out/new/deep/cool.md']);
  write({ 'askconv.config.json': '{"sour' });
  await expect.poll(() => output.stderr, PATIENTLY).toContain('not valid JSON');
  write({ 'askconv.config.json': config, 'new/deep/cool.md': 'Cold\n' });
  await expect.poll(() => tree()['out/new/deep/cool.md'], PATIENTLY).toBe('Cold\n');
  rmSync(join(cwd, 'new'), { recursive: true });
  await expect.poll(() => paths('out/new'), PATIENTLY).toEqual([]);
});

test.skipIf(process.platform === 'win32')('--watch follows a source that is made anew, and a new mode', async () => {
  const { cwd, write, tree } = project({ 'src/a.md': 'First\n' });
  const { output } = start(`${MIRROR} --watch`, cwd);
  await expect.poll(() => output.stderr, PATIENTLY).toContain('Watching');

  rmSync(join(cwd, 'src'), { recursive: true });
  await expect.poll(() => output.stderr, PATIENTLY).toContain('cannot read src');
  write({ 'src/a.md': 'Second\n' });
  await expect.poll(() => tree()['out/a.md'], PATIENTLY).toBe('Second\n');
  chmodSync(join(cwd, 'src/a.md'), 0o755);
  await expect.poll(() => statSync(join(cwd, 'out/a.md')).mode & 0o100, PATIENTLY).toBe(0o100);
});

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
    const preload = new URL('../support/fail-rename.js', import.meta.url).href;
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

function runWith(helper, command, cwd, env = {}) {
  const preload = new URL(`../support/${helper}`, import.meta.url).href;
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8' };
  return spawnSync(process.execPath, ['--import', preload, bin, ...command.split(' ')], options);
}

test('a rename that is refused for a moment is tried again, but not for ever', () => {
  const { cwd, tree } = project({ 'src/a.md': 'A' });
  expect(runWith('hold-files.js', MIRROR, cwd, { REFUSALS: 'Infinity' }).stderr).toContain('no other program holds it');
  expect(runWith('hold-files.js', MIRROR, cwd, { REFUSALS: '3' }).status).toBe(0);
  expect(tree()['out/a.md']).toBe('A');
});

test('a run that waits for the lock says so, and goes on once it is free', async () => {
  const { cwd } = project({ 'src/a.md': 'A', 'out/.askconv-lock': `${process.pid}` });
  const { output, closed } = start(MIRROR, cwd);
  await expect.poll(() => output.stderr, PATIENTLY).toContain(`waiting for out/.askconv-lock (process ${process.pid})`);
  rmSync(join(cwd, 'out/.askconv-lock'));
  expect((await closed)[0]).toBe(0);
});

test('--check does not hold the output in memory', () => {
  const { cwd } = project({ 'src/a.md': 'A', 'src/data.bin': Buffer.alloc(20_000_000) });
  const command = 'src -t codex,copilot,gemini,pi,cursor --layout mirror -o out -q';
  const [first, check] = [command, `${command} --check`].map((each) => runWith('peak-memory.js', each, cwd));
  expect(check.status).toBe(0);
  expect(Number(check.stderr) / Number(first.stderr)).toBeLessThan(1.5);
});

test.skipIf(process.platform === 'win32')('--watch survives a branch switch that takes the parent folder', async () => {
  const { cwd, write, tree } = project({ 'a/b/src/x.md': 'Old\n' });
  const { output } = start('a/b/src -t copilot --layout mirror -o out --watch', cwd);
  const expectToFollow = async (text) => {
    write({ 'a/b/src/x.md': text });
    await expect.poll(() => tree()['out/x.md'], PATIENTLY).toBe(text);
  };
  await expect.poll(() => output.stderr, PATIENTLY).toContain('Watching');

  rmSync(join(cwd, 'a'), { recursive: true });
  await expect.poll(() => output.stderr, PATIENTLY).toContain('cannot read a/b/src');
  await expectToFollow('Back\n');
  await expectToFollow('Edited\n');
  rmSync(join(cwd, 'a'), { recursive: true });
  await expectToFollow('Back at once\n');
  await expectToFollow('Edited again\n');
});
