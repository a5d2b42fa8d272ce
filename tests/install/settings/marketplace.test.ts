import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planTree } from '../../../src/index.js';
import { run } from '../../support/cli.js';
import { marketplace, plugin } from '../../support/plugins.js';
import { project } from '../../support/project.js';

const COPILOT = 'out/copilot/.github/plugin/marketplace.json';
const CODEX = 'out/codex/.agents/plugins/marketplace.json';

function shop(files = {}) {
  const here = project({ ...marketplace('shop', 'cake', 'tea'), ...files });
  return {
    ...here,
    convert: (rest = 'shop') => here.askconv(`-t copilot,codex --layout plugin -o out ${rest}`),
    listed: () =>
      [COPILOT, CODEX].map((path) =>
        JSON.parse(here.tree()[path])
          .plugins.map(({ name }) => name)
          .join(),
      ),
  };
}

test('a marketplace comes out as one, and the run says how to install from it', async () => {
  const here = shop();
  const { stdout } = await here.convert();
  const about = (name) => ({ name, version: '1.0.0', description: `The skills of ${name}` });
  expect(JSON.parse(here.tree()[COPILOT])).toEqual({
    name: 'shop',
    owner: { name: 'shop' },
    plugins: ['cake', 'tea'].map((name) => ({ ...about(name), source: `./${name}` })),
  });
  expect(JSON.parse(here.tree()[CODEX])).toEqual({
    name: 'shop',
    plugins: ['cake', 'tea'].map((name) => ({ name, source: { source: 'local', path: `./${name}` } })),
  });
  expect(stdout).toContain('copilot plugin marketplace add ./out/copilot && copilot plugin install cake@shop\n');
  expect(stdout).toContain('codex plugin marketplace add ./out/codex && codex plugin add cake@shop\n');
  expect(await here.convert('shop --check')).toMatchObject({ code: 0, stderr: '' });
});

test('the folder in the command stays text', async () => {
  const { stdout } = await run(['shop', '-t', 'pi', '--layout', 'plugin', '-o', "Ann's $HOME"], shop());
  expect(stdout).toContain(`To install one package: pi install './Ann'\\''s $HOME/pi/cake'\n`);
});

test('planTree gives the same marketplace among its files', async () => {
  const here = shop();
  const { files } = await planTree('shop', { targets: ['codex'], layout: 'plugin', cwd: here.cwd });
  await here.convert();
  expect(Buffer.from(files.find(({ path }) => `out/${path}` === CODEX).bytes).toString()).toBe(here.tree()[CODEX]);
});

describe('the list stays true', () => {
  test('as plugins are converted and removed one by one', async () => {
    const here = shop();
    await here.convert('shop --plugin tea');
    expect(here.listed()).toEqual(['tea', 'tea']);
    await here.convert('shop --plugin cake');
    expect(here.listed()).toEqual(['tea,cake', 'tea,cake']);
    await here.convert('shop --only tea:tea');
    expect((await here.convert('shop --check')).code).toBe(0);
    await here.askconv('remove tea -o out');
    expect(here.listed()).toEqual(['cake', 'cake']);
    await here.askconv('remove cake -o out');
    expect(here.paths('out')).toEqual([]);
  });

  test('as a marketplace of one grows, and shrinks again', async () => {
    const here = shop(marketplace('shop', 'tea'));
    await here.convert();
    const lone = here.tree();
    expect(here.listed()).toEqual(['tea', 'tea']);
    here.write(marketplace('shop', 'cake', 'tea'));
    expect((await here.convert()).code).toBe(0);
    expect(here.listed()).toEqual(['cake,tea', 'cake,tea']);
    here.write(marketplace('shop', 'tea'));
    expect((await here.convert()).code).toBe(0);
    expect(here.tree()).toEqual(lone);
  });

  test('where the output lies in the source', async () => {
    const here = shop();
    const convert = () => here.askconv('shop -t copilot --layout plugin -o shop/out');
    await convert();
    here.write(plugin('shop/tea', { name: 'tea', version: '2.0.0' }));
    expect(await convert()).toMatchObject({ code: 0, stderr: '' });
    expect(here.tree()[`shop/${COPILOT}`]).toContain('2.0.0');
  });
});

test('a second marketplace joins the first under its name, and a renamed one takes its new name', async () => {
  const index = (name, ...names) =>
    JSON.stringify({ name, plugins: names.map((each) => ({ name: each, source: `./${each}` })) });
  const here = shop({
    ...marketplace('mall', 'jam', 'pie'),
    'mall/.claude-plugin/marketplace.json': index('mall', 'jam', 'pie'),
  });
  await here.convert();
  here.write({ 'shop/.claude-plugin/marketplace.json': index('store', 'cake', 'tea') });
  await here.convert();
  expect(await here.convert('mall --json')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('name stays \\"store\\"'),
  });
  expect(here.listed()).toEqual(['cake,tea,jam,pie', 'cake,tea,jam,pie']);
});

test("a listing of the user's own is not doubled", async () => {
  const here = shop({ [CODEX]: '{"name":"mine","plugins":[{"name":"tea","source":"./tea"}]}' });
  expect(await here.convert()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('plugins[0] is set here already'),
  });
});

test('a plugin keeps its licence and notices, or else takes those above it', async () => {
  const legal = {
    'shop/LICENSE': 'all',
    'shop/NOTICE.txt': 'by Ann',
    'shop/tea/COPYING.md': 'own',
    'shop/tea/LICENSES/MIT.txt': 'mit',
  };
  const here = shop({ ...legal, 'shop/tea/license-check.sh': '' });
  const shipped = () =>
    Object.fromEntries(
      Object.entries(here.tree()).filter(([path]) => /^out\/codex.*(licen|notice|copying)/i.test(path)),
    );
  const { diagnostics } = JSON.parse((await here.convert('shop --json')).stdout);
  expect(shipped()).toEqual({
    'out/codex/cake/LICENSE': 'all',
    'out/codex/cake/NOTICE.txt': 'by Ann',
    'out/codex/tea/COPYING.md': 'own',
    'out/codex/tea/LICENSES/MIT.txt': 'mit',
  });
  expect(JSON.stringify(diagnostics)).not.toMatch(/LICENSE|NOTICE|COPYING/);
  rmSync(join(here.cwd, 'shop/NOTICE.txt'));
  await here.convert();
  expect(shipped()).not.toHaveProperty(['out/codex/cake/NOTICE.txt']);
});
