import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bin, readTree, run, tempFolder } from '../support/cli.js';

// Each case needs a library that the bundler has to resolve, which the tests of the source cannot see.
test.each([
  ['a character reference', { 'commands/bake.md': 'Bake cr&egrave;me.\n' }, 'description: Bake crème.'],
  ['UTF-16', { 'commands/bake.md': Buffer.from('\ufeffBake crème.\n', 'utf16le') }, 'description: Bake crème.'],
  ['an escape in YAML', { 'commands/bake.md': '---\ndescription: "Cr\\xe8me"\n---\nBake.\n' }, 'description: Crème'],
  ['bad JSON', { 'commands/bake.md': 'Bake.\n', '.claude-plugin/plugin.json': '{,}' }, ':1:2: not valid JSON'],
])('the bundle reads %s as the source does', async (_name, files, expected) => {
  const source = tempFolder(files);
  const [built, direct] = [tempFolder(), tempFolder()];
  const argv = [source, '--target', 'codex', '--layout', 'project', '--out', 'out'];

  const { status, stderr } = spawnSync(process.execPath, [bin, ...argv], { cwd: built, encoding: 'utf8' });
  const { code } = await run(argv, { cwd: direct });

  expect(status).toBe(code);
  expect([stderr, ...Object.values(readTree(built))].join('\n')).toContain(expected);
  expect(readTree(built)).toEqual(readTree(direct));
});
