import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shippedSource } from '../../src/port/shipped.js';
import { targetRows } from '../../src/targets/facts.js';
import { projectFolders, userFolder } from '../../src/targets/folders.js';
import { resolveTargets, targetById, targets } from '../../src/targets/index.js';
import { port, sourceAt } from '../port/support.js';
import { run } from '../support/cli.js';

test('all leaves out the targets whose folders are shared', () => {
  const all = resolveTargets(['pi', 'all']);
  expect(all).toHaveLength(10);
  expect(targets.filter((target) => !all.includes(target)).map(({ id }) => id)).toEqual([
    'antigravity',
    'agents',
    'claude',
  ]);
});

test.each([
  ['copliot', 'copilot'],
  ['Codex', 'codex'],
  ['gemini-cli', 'gemini'],
])('%s suggests %s', (typed, meant) => {
  expect(() => resolveTargets([typed])).toThrow(`Did you mean "${meant}"?`);
});

test.each([
  ['codex', {}, '/home/.codex'],
  ['codex', { CODEX_HOME: '/x' }, '/x'],
  ['codex', { CODEX_HOME: '' }, '/home/.codex'],
  ['gemini', { GEMINI_CLI_HOME: '/x' }, '/x/.gemini'],
  ['opencode', { XDG_CONFIG_HOME: '/x' }, '/x/opencode'],
  ['pi', {}, '/home/.pi/agent'],
])('the user folder of %s with %j', (id, env, folder) => {
  expect(join(userFolder(targetById(id), env, '/home'))).toBe(join(folder));
});

test.each(targets)('$id writes only into the folders that it declares', (target) => {
  const { files } = port(sourceAt('fixtures/targets/orchard'), target.id, { askTool: true });
  for (const { path } of files) expect(projectFolders(target)).toContain(path.split('/', 2).join('/'));
});

test.each([
  [{}, '.pi/'],
  [{ global: true }, ''],
  [{ layout: 'plugin' }, 'pi/'],
])('the question tool is planned for pi with %j', (options, root) => {
  const files = { 'a.md': 'Use AskUserQuestion to confirm.' };
  const result = port(files, 'pi', { ...options, askTool: true });
  expect(result.texts[`${root}extensions/askconv-ask.js`]).toBe(shippedSource('pi-tool'));
  expect(result.entry('a').body).toContain('is your `ask` tool');
  expect(Object.keys(port(files, 'pi', options).texts).join()).not.toContain('extensions');
});

test('the two targets of .agents share what is the same, and refuse the rest', () => {
  expect(port({ 'a.md': 'Use AskUserQuestion.' }, ['agents', 'antigravity']).files).toHaveLength(1);
  const differing = { 'skills/a/SKILL.md': 'Use the Task tool.', 'agents/b.md': 'Walk the rows.' };
  expect(() => port(differing, ['agents', 'antigravity'])).toThrow('Choose one of them');
});

test('askconv targets prints a row for each target', async () => {
  const rows = targetRows();
  const { stdout } = await run(['targets']);
  expect(stdout.split('\n', targets.length + 1).map((line) => line.split(/ {2,}/))).toEqual(rows);
});

test('targets --json', async () => {
  const json = JSON.parse((await run(['targets', '--json'])).stdout);
  expect(json.version).toBe(1);
  expect(json.targets.find(({ id }) => id === 'pi')).toMatchObject({
    evidence: 'run',
    agents: null,
    plugin: 'package',
  });
});
