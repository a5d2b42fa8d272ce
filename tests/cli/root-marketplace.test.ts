import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { marketplace } from '../support/plugins.js';
import { project, QUESTION } from '../support/project.js';

const COPILOT = '.github/plugin/marketplace.json';
const CODEX = '.agents/plugins/marketplace.json';
const CONFIG = { sources: ['.'], targets: ['copilot', 'codex'], layout: 'plugin', out: 'ports' };
const KILN = {
  '.claude-plugin/plugin.json': '{"name":"kiln"}',
  '.claude-plugin/marketplace.json':
    '{"name":"kiln","owner":{"name":"Kiln"},"plugins":[{"name":"kiln","source":"./"}]}',
  'skills/fire/SKILL.md': QUESTION,
};

function repository(files = KILN, config = {}) {
  const made = project({ ...files, 'askconv.config.json': JSON.stringify({ ...CONFIG, ...config }) });
  return { ...made, json: (path) => JSON.parse(made.tree()[path]) };
}

test('a plugin at the root is listed there, and the lists are checked and removed with the port', async () => {
  const { askconv, cwd, json, tree, write } = repository();
  const [before, folders] = [tree(), readdirSync(cwd)];
  const { stdout } = await askconv('--root-marketplace');
  expect(stdout).toContain('copilot plugin marketplace add . && copilot plugin install kiln@kiln');
  expect(json(COPILOT)).toMatchObject({
    name: 'kiln',
    owner: { name: 'Kiln' },
    plugins: [{ source: './ports/copilot' }],
  });
  expect(json(CODEX).plugins).toEqual([{ name: 'kiln', source: { source: 'local', path: './ports/codex' } }]);
  expect((await askconv('--root-marketplace --check --strict')).code).toBe(0);

  write({ '.claude-plugin/plugin.json': '{"name":"kiln","version":"2.0.0"}' });
  expect((await askconv('--root-marketplace --check')).stdout).toContain(`changed ${COPILOT}`);
  write(before);
  await askconv('remove');
  expect(tree()).toEqual(before);
  expect(readdirSync(cwd).filter((name) => name !== 'ports')).toEqual(folders);
});

test('a run without the option takes the lists out, and one for another layout leaves them', async () => {
  const { askconv, paths, write } = repository(KILN, { rootMarketplace: true });
  await askconv('');
  expect((await askconv('--layout mirror --out copy')).code).toBe(0);
  expect(paths()).toContain(COPILOT);
  write({ 'askconv.config.json': JSON.stringify(CONFIG) });
  await askconv('');
  expect([...paths('.github'), ...paths('.agents')]).toEqual([]);
});

test.each(['.', 'build/my ports'])(
  'with the output in "%s", each plugin of a marketplace has its entry',
  async (out) => {
    const { askconv, json, paths } = repository(marketplace('.', 'cake', 'tea'), { out, rootMarketplace: true });
    const sources = () => json(COPILOT).plugins.map(({ source }) => source);
    await askconv('');
    expect(sources().map((source) => join(source, 'plugin.json'))).toEqual(
      paths()
        .filter((path) => /copilot\/\w+\/plugin\.json$/.test(path))
        .map((path) => join(path)),
    );
    expect((await askconv('--plugin tea --check')).code).toBe(0);
    await askconv('remove cake');
    expect(sources()).toEqual([expect.stringMatching(/\/tea$/)]);
  },
);

test("the author's list keeps its name and its entries, even under --force", async () => {
  const own =
    '{\n  "name": "studio",\n  "owner": { "name": "Ann" },\n  "plugins": [{ "name": "glaze", "source": "./g" }]\n}\n';
  const { askconv, json, tree } = repository({ ...KILN, [COPILOT]: own }, { rootMarketplace: true });
  for (const flags of ['', '--force', '']) {
    expect((await askconv(flags)).stdout).toMatch(/install kiln@studio\n.*add kiln@kiln\n/s);
  }
  expect(json(COPILOT).plugins.map(({ name }) => name)).toEqual(['glaze', 'kiln']);
  await askconv('remove');
  expect(tree()[COPILOT]).toBe(own);
});

test.each([
  ['git@github.com:ann/kiln.git', 'ann/kiln', 'https://github.com/ann/kiln'],
  ['https://ann:secret@github.com/ann/kiln', 'ann/kiln', 'https://github.com/ann/kiln'],
  ['https://token@example.com/a/kiln.git', 'https://example.com/a/kiln.git', 'https://example.com/a/kiln.git'],
])('the lines for the remote %s name it, without credentials', async (remote, added, cloned) => {
  const { askconv, cwd } = repository(KILN, { rootMarketplace: true });
  execFileSync('git', ['init', '--quiet'], { cwd });
  execFileSync('git', ['remote', 'add', 'origin', remote], { cwd });
  const { stdout } = await askconv('-t codex,gemini', { env: { PATH: process.env.PATH } });
  expect(stdout).toContain(`: codex plugin marketplace add ${added} && codex plugin add kiln@kiln\n`);
  expect(stdout).toContain(`: git clone ${cloned} && gemini extensions install ./kiln/ports/gemini\n`);
});

test.each([
  ['--layout project', {}, 'Pass --layout plugin'],
  ['--out ../elsewhere', {}, 'Choose an --out in'],
  ['', { 'marketplace.json': '{}' }, `would read marketplace.json in place of ${COPILOT}`],
  ['', { [CODEX]: '{"name":' }, CODEX],
  ['', { [COPILOT]: '{"name":"a","plugins":[{"name":"kiln","source":"./"}]}' }, 'foreign-entry'],
])('"%s" with %j is refused, and nothing is written', async (flags, files, message) => {
  const { askconv, tree } = repository({ ...KILN, ...files });
  const before = tree();
  expect(await askconv(`--root-marketplace ${flags}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(tree()).toEqual(before);
});

test('a manifest can name nothing else outside its folder', async () => {
  const { askconv, tree, write } = repository(KILN, { rootMarketplace: true });
  await askconv('');
  const path = 'ports/.askconv-manifest.json';
  write({ [path]: tree()[path].replaceAll(`../${CODEX}`, '../.claude-plugin/marketplace.json') });
  expect((await askconv('remove')).stderr).toContain('is damaged');
});
