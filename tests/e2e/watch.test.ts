import { chmodSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, QUESTION } from '../support/project.js';

import { MIRROR, PATIENTLY, start } from './support.js';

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
