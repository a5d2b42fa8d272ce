import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { bin } from '../support/cli.js';
import { project } from '../support/project.js';

import { MIRROR, start } from './support.js';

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
