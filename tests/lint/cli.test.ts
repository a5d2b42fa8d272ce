import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, QUESTION, UNREADABLE } from '../support/project.js';

test('an error exits 1, a warning only with --strict, and nothing is written', async () => {
  const { askconv, tree } = project({ 'src/a.md': QUESTION, 'src/b.md': UNREADABLE });
  const before = tree();
  const warning = expect.stringMatching(/^src\/b.md:3:1: warning: .* \[unreadable-question\]\n$/);
  expect(await askconv('lint src')).toEqual({
    code: 0,
    stdout: warning,
    stderr: 'Checked 2 files: 1 warning.\n',
  });
  expect(await askconv('lint src -t pi,codex --strict')).toMatchObject({
    code: 1,
    stdout: warning,
    stderr: expect.stringContaining('Strict mode fails'),
  });
  expect(await askconv('lint src -t claude')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^src\/a.md:3:5: error/),
  });
  expect(await askconv('lint src -t claude --accept missing-fallback')).toMatchObject({ code: 0, stdout: warning });
  expect((await askconv('lint nowhere')).code).toBe(2);
  expect(tree()).toEqual(before);
});

test('reports what conversion would warn about', async () => {
  const hooks = JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] } });
  const { askconv } = project({ 'src/commands/a.md': 'Bake.\n', 'src/hooks/hooks.json': hooks });
  expect((await askconv('lint src')).stdout).toBe('');
  expect((await askconv('lint src -t copilot')).stdout).toContain('[not-ported]');
});

test('prints JSON and GitHub annotations', async () => {
  const { askconv } = project({ 'src/a,b%.md': QUESTION.replace('"Rye"', '"50%"').replace('"Spelt"', '"50%"') });
  expect(JSON.parse((await askconv('lint src --format json')).stdout)).toMatchObject({
    version: 1,
    exitCode: 1,
    diagnostics: [{ file: 'src/a,b%.md', line: 3, column: 5, severity: 'error', code: 'duplicate-label' }],
  });
  expect((await askconv('lint src --format github')).stdout).toMatch(
    /^::error file=src\/a%2Cb%25.md,line=3,col=5,title=duplicate-label::two options are labelled "50%25".*\n$/,
  );
});

test.each([
  ['utf8', QUESTION],
  ['utf16le', `\ufeff${QUESTION.replaceAll('\n', '\r\n')}`],
])('--fix adds the portable preamble, once, and keeps %s', async (encoding, text) => {
  const { askconv, cwd, tree } = project({ 'src/a.md': Buffer.from(text, encoding), 'src/b.md': 'Bake.\n' });
  expect(await askconv('lint src -t claude --fix')).toMatchObject({ code: 0, stdout: '' });
  const fixed = readFileSync(join(cwd, 'src/a.md'), encoding);
  expect(fixed).toBe((await askconv('- -t claude', { stdin: text })).stdout);
  expect(fixed).toContain('## User interaction');
  const once = tree();
  await askconv('lint src -t claude --fix');
  expect(tree()).toEqual({ ...once, 'src/b.md': 'Bake.\n' });
});

test('stdin is refused by name', async () => {
  expect(await project().askconv('lint -')).toMatchObject({ code: 2, stderr: expect.stringContaining('stdin') });
});
