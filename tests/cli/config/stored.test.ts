import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree, repository } from '../../support/cli.js';
import { project } from '../../support/project.js';

const stored = () => project(readTree(join(repository, 'fixtures/manifest-1/with-config')));
const OUTPUT = 'ports/.github/skills/tea-brew/times.md';

test('a stored config still applies, and its output is updated and removed without --force', async () => {
  const { askconv, tree, paths } = stored();
  const result = JSON.parse((await askconv('--json')).stdout);
  expect(result).toMatchObject({ exitCode: 0, targets: ['copilot', 'gemini'], folders: ['ports'] });
  expect(result.files).toContainEqual(expect.objectContaining({ file: OUTPUT, status: 'unchanged' }));
  expect(tree()['ports/.github/agents/tea-taster.agent.md']).toMatch(/model: large.*urn\/taste/s);
  expect((await askconv('--check')).code).toBe(0);
  expect((await askconv('uninstall')).code).toBe(0);
  expect(paths('ports')).toEqual([]);
});

test('an edit of the output of a stored config is still known', async () => {
  const { askconv, write } = stored();
  write({ [OUTPUT]: 'Mine' });
  const { exitCode, diagnostics } = JSON.parse((await askconv('--json')).stdout);
  expect(exitCode).toBe(2);
  expect(diagnostics.at(-1)).toMatchObject({ file: OUTPUT, code: 'edited-output' });
});
