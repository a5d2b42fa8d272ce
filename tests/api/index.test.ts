import remarkParse from 'remark-parse';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import * as api from '../../src/index.js';
import { MANIFEST, project, QUESTION, UNREADABLE } from '../support/project.js';

const { convertText, findQuestions, InputError, planTree, remarkAskconv } = api;

test('exports little', () => {
  expect(Object.keys(api).sort()).toEqual(['InputError', 'convertText', 'findQuestions', 'planTree', 'remarkAskconv']);
});

test('convertText gives what the CLI gives', async () => {
  const stdin = QUESTION.replaceAll('\n', '\r\n');
  const { text, mentions } = convertText(stdin, { target: 'gemini', ask: 'menu' });
  expect(text).toBe((await project().askconv('- -t gemini --ask menu', { stdin })).stdout);
  expect(mentions).toMatchObject([{ line: 3, outcome: 'menu' }]);
  expect(convertText(UNREADABLE, { target: 'pi', path: 'a.md' }).diagnostics).toMatchObject([
    { path: 'a.md', line: 3 },
  ]);
});

test('bad options are an InputError', async () => {
  expect(() => convertText('', { target: 'gemni' })).toThrow(InputError);
  expect(() => convertText('', { target: 'pi', ask: 'menus' })).toThrow('Did you mean "menu"');
  await expect(planTree('.', { targets: [] })).rejects.toThrow(InputError);
  await expect(planTree('.')).rejects.toThrow(InputError);
  expect(() => convertText(Buffer.from(''), { target: 'pi' })).toThrow('is not a string');
  expect(() => convertText('', { target: 'all' })).toThrow(/The targets are .*claude\.$/);
});

test('convertText and the remark plugin say that they need a target', async () => {
  const needs = (name) => ({ name: 'InputError', message: expect.stringContaining(`${name} needs a target`) });
  expect(() => convertText('')).toThrow(expect.objectContaining(needs('convertText')));
  expect(() => convertText('', { ask: 'menu' })).toThrow(expect.objectContaining(needs('convertText')));
  const processor = unified().use(remarkParse).use(remarkAskconv).use(remarkStringify);
  await expect(processor.process(QUESTION)).rejects.toMatchObject(needs('remarkAskconv'));
});

test('findQuestions gives each question with its place', () => {
  expect(findQuestions(QUESTION)).toMatchObject([
    { line: 3, header: 'Loaf', multiple: false, options: [{ label: 'Rye' }, { label: 'Spelt' }] },
  ]);
});

test('planTree gives the files that the CLI writes, and writes none', async () => {
  const { askconv, cwd, paths, tree } = project({ 'src/bake.md': QUESTION });
  const { files } = await planTree('src', { targets: ['all'], cwd });
  expect(paths()).toEqual(['src/bake.md']);
  await askconv('src -t all');
  const { [MANIFEST]: _manifest, 'src/bake.md': _source, ...written } = tree();
  expect(Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]))).toEqual(written);
});

test('the remark plugin replaces the tree, and reports on the file', async () => {
  const processor = unified().use(remarkParse).use(remarkAskconv, { target: 'copilot' }).use(remarkStringify);
  expect(String(await processor.process(QUESTION))).toContain('1. **Rye** — dense, slow\n2. **Spelt**');
  expect((await processor.process(UNREADABLE)).messages).toMatchObject([
    { line: 3, ruleId: 'unreadable-question', source: 'askconv' },
  ]);
  await expect(processor.run(processor.parse(QUESTION))).rejects.toThrow('needs the text');
});
