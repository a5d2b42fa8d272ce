import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings } from '../../../src/cli/config/settings.js';
import { repository } from '../../support/cli.js';
import { project, QUESTION, UNREADABLE } from '../../support/project.js';

const CONFIG = 'askconv.config.json';
const config = (more = {}) =>
  JSON.stringify({ sources: ['src'], targets: ['copilot'], out: 'out', layout: 'mirror', ...more });

test('a bare askconv --check runs from the config', async () => {
  const { askconv, tree, paths } = project({
    [CONFIG]: `\ufeff${config({ exclude: ['draft.md'], preamble: 'Ask in French.' })}`,
    'src/bake.md': QUESTION,
    'src/draft.md': '',
  });
  expect([(await askconv('--check')).code, (await askconv('')).code, (await askconv('--check')).code]).toEqual([
    1, 0, 0,
  ]);
  expect(tree()['out/bake.md']).toContain('Ask in French.');
  expect(paths('out/draft')).toEqual([]);
});

test('flags win', async () => {
  const { askconv, paths } = project({ [CONFIG]: config(), 'src/a.md': 'A', 'other/b.md': 'B' });
  await askconv('other -t codex --layout project -o dist');
  expect([paths('out'), paths('dist/.codex')]).toEqual([[], ['dist/.codex/skills/b/SKILL.md']]);
});

test("paths and globs start from the config's folder", async () => {
  const accept = [{ code: 'unreadable-question', files: ['src/a.md'] }];
  const { askconv, paths } = project({
    [`pack/${CONFIG}`]: config({ strict: true, accept, exclude: ['src/c.md'] }),
    'pack/src/a.md': UNREADABLE,
    'pack/src/b.md': UNREADABLE,
    'pack/src/c.md': UNREADABLE,
  });
  expect(await askconv(`--config pack/${CONFIG}`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^pack\/src\/b.md.*\n.*fails on 1 warning.*\n$/),
  });
  expect(paths('pack/out/a')).toHaveLength(1);
});

test.each([
  [config({ target: [] }), 'unknown key "target". Did you mean "targets"?'],
  [config({ targets: ['gemni'] }), 'unknown value "gemni" in targets[0]. Did you mean "gemini"?'],
  [config({ sources: 'src' }), 'sources must be a list, not "src".'],
  [config({ models: { codx: {} } }), 'unknown key "codx" in models. Did you mean "codex"?'],
  [config({ tools: { codex: { Read: 1 } } }), 'tools.codex.Read must be a string, not 1.'],
  [config({ accept: [{ code: 'broken-link' }] }), 'accept[0] needs the key "files".'],
  [config({ accept: [null] }), 'accept[0] must be a string or an object'],
  [config({ accept: ['broken-lnk'] }), 'unknown value "broken-lnk" in accept[0]. Did you mean "broken-link"?'],
  [config({ accept: [{ code: 'broken-link', file: [] }] }), 'unknown key "file" in accept[0]. Did you mean "files"?'],
  [config({ accept: [{ code: 'broken-link', files: [1] }] }), 'accept[0].files[0] must be a string, not 1.'],
  [config({ layout: 'flat' }), 'unknown value "flat" in layout. The values are project, plugin, mirror.'],
  [config({ strict: 'yes' }), 'strict must be true or false, not "yes".'],
  [config({ models: [] }), 'models must be an object, not [].'],
  ['[]', 'the file must be an object'],
  ['{\r\n  "out": "a"\r\n  "ask": "auto"\r\n}', `${CONFIG}:3:3: not valid JSON (comma expected). Check its quotes`],
  ['', `${CONFIG}:1:1: not valid JSON`],
])('%s is refused', async (text, message) => {
  const { code, stderr } = await project({ [CONFIG]: text }).askconv('');
  expect(code).toBe(2);
  expect(stderr).toContain(message);
});

test('JSON that is nested too deep to place its fault is still refused clearly', async () => {
  const { stderr } = await project({ [CONFIG]: '['.repeat(100_000) }).askconv('');
  expect(stderr).toContain(`${CONFIG}:1:1: not valid JSON`);
});

test('a config may have comments and trailing commas', async () => {
  const text = '{\n  // Mine\n  "targets": ["pi",], /* for now */\n  "models": {"pi": {"opus": "big"}},\n}';
  const { targets, models } = await loadSettings([], {}, project({ [CONFIG]: text }).cwd);
  expect({ targets, models }).toEqual({ targets: ['pi'], models: { pi: { opus: 'big' } } });
});

test('the shipped schema tells an editor what the reader checks', () => {
  expect(JSON.parse(readFileSync(join(repository, 'dist/schema.json'), 'utf8'))).toMatchObject({
    type: 'object',
    additionalProperties: false,
    properties: {
      layout: { type: 'string', enum: ['project', 'plugin', 'mirror'], description: expect.any(String) },
      models: { type: 'object', propertyNames: { enum: expect.arrayContaining(['codex']) } },
      accept: {
        items: { anyOf: [{ enum: expect.arrayContaining(['broken-link']) }, { required: ['code', 'files'] }] },
      },
    },
  });
});

test('a ~ in a path is the home folder', async () => {
  const { cwd } = project({ [CONFIG]: config({ out: '~/ports' }) });
  expect(resolve(cwd, (await loadSettings([], {}, cwd)).out)).toBe(join(homedir(), 'ports'));
});
