import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planTree } from '../../../src/index.js';
import { project, QUESTION } from '../../support/project.js';

const manifest = (name) => JSON.stringify({ name });
const SHOP = {
  'shop/.claude-plugin/marketplace.json': JSON.stringify({
    plugins: [
      { name: 'kit', source: './kit' },
      { name: 'pot', source: './pot' },
      { name: 'urn', source: { source: 'github', repo: 'shop/urn' } },
    ],
  }),
  'shop/kit/.claude-plugin/plugin.json': manifest('kit'),
  'shop/kit/commands/serve.md': `Follow @\${CLAUDE_PLUGIN_ROOT}/guides/serve.md\n`,
  'shop/kit/commands/git/tidy.md': QUESTION,
  'shop/kit/commands/warm.md': 'Run /pot:boil first.\n',
  'shop/kit/guides/serve.md': 'Start the taster agent, then tidy up.\n',
  'shop/kit/guides/close.md': 'Run /kit:warm.\n',
  'shop/kit/agents/taster.md': '---\nname: taster\nskills: [tea]\n---\nTaste it.\n',
  'shop/kit/skills/tea/SKILL.md': 'Brew it.\n',
  'shop/kit/skills/tea/more.md': 'See ../milk/amounts.txt.\n',
  'shop/kit/skills/milk/SKILL.md': 'Pour it.\n',
  'shop/kit/skills/milk/amounts.txt': '20 ml\n',
  'shop/kit/skills/cake/SKILL.md': 'Slice it.\n',
  'shop/kit/skills/cake/sizes.txt': 'thin\n',
  'shop/pot/.claude-plugin/plugin.json': manifest('pot'),
  'shop/pot/commands/boil.md': 'Boil it.\n',
};

async function plan(options, files = SHOP) {
  const result = await planTree('shop', { targets: ['codex'], cwd: project(files).cwd, ...options });
  return {
    ...result,
    names: result.invocables.map(({ name }) => name).sort(),
    paths: result.files.map(({ path }) => path),
    said: (code) => result.diagnostics.filter((each) => each.code === code).map(({ message }) => message),
  };
}

describe('plugins', () => {
  test('ports those named, and is not stopped or warned by the others', async () => {
    const result = await plan({ plugins: ['pot'] }, { ...SHOP, 'shop/kit/.claude-plugin/plugin.json': '{' });
    expect(result.names).toEqual(['pot-boil']);
    expect(result.diagnostics).toEqual([]);
  });

  test('warns of a reference to a plugin that is left out', async () => {
    const result = await plan({ plugins: ['kit'] });
    expect(result.names).not.toContain('pot-boil');
    expect(result.said('plugin-not-chosen')).toEqual([expect.stringContaining('the command boil of the plugin "pot"')]);
  });

  test('refuses one that is unknown or elsewhere', async () => {
    await expect(plan({ plugins: ['kti'] })).rejects.toThrow('Did you mean "kit"? Choose from kit, pot, urn');
    await expect(plan({ plugins: ['urn'] })).rejects.toThrow('Use askconv add');
    await expect(plan({ plugins: ['kit'] }, { 'shop/a.md': 'A.\n' })).rejects.toThrow('the sources contain none');
  });
});

describe('only', () => {
  test('brings along what a choice refers to, however indirectly, and says so', async () => {
    const result = await plan({ only: ['serve'] });
    expect(result.names).toEqual(['kit-milk', 'kit-serve', 'kit-taster', 'kit-tea']);
    expect(result.paths).toContain('.codex/skills/kit-milk/amounts.txt');
    expect(result.paths.filter((path) => path.includes('cake'))).toEqual([]);
    expect(result.said('brought-along').map((message) => message.split(': ').at(-1))).toEqual([
      'the agent taster',
      'the skill tea',
      'the skill milk',
    ]);
    expect(result.mentions).toEqual([]);
  });

  test('reaches into another plugin of the run', async () => {
    expect((await plan({ only: ['warm'] })).names).toEqual(['kit-warm', 'pot-boil']);
  });

  test.each(['git:tidy', '/kit:git:tidy', 'kit-git-tidy', 'Tidy', 'git:*'])('knows a command as %s', async (name) => {
    expect((await plan({ only: [name] })).names).toEqual(['kit-git-tidy']);
  });

  test('refuses a name that matches nothing, even beside one that does', async () => {
    await expect(plan({ only: ['tea', 'cakr'] })).rejects.toThrow(/"cakr". Did you mean "cake"\? Choose from boil, /);
  });

  test('narrows a mirror', async () => {
    expect((await plan({ only: ['cake'], layout: 'mirror' })).paths).toEqual([
      'kit/.claude-plugin/plugin.json',
      'kit/skills/cake/SKILL.md',
      'kit/skills/cake/sizes.txt',
    ]);
  });
});

const isMarketplace = ({ path }) => path === 'codex/.agents/plugins/marketplace.json';

describe.each(['project', 'plugin', 'mirror'])('in the %s layout', (layout) => {
  test.each([{ plugins: ['kit'] }, { plugins: ['pot'] }, { only: ['serve'] }])(
    '%j gives files of the whole run',
    async (choice) => {
      const [whole, part] = [await plan({ layout }), await plan({ layout, ...choice })];
      expect(part.files.length).toBeLessThan(whole.files.length);
      expect(whole.files).toEqual(expect.arrayContaining(part.files.filter((file) => !isMarketplace(file))));
    },
  );
});

test("a part's marketplace lists only the plugins that it holds", async () => {
  const { files } = await plan({ layout: 'plugin', plugins: ['pot'] });
  const { plugins } = JSON.parse(Buffer.from(files.find(isMarketplace).bytes).toString());
  expect(plugins.map(({ name }) => name)).toEqual(['pot']);
});

test('the flags replace the keys of the config', async () => {
  const config = JSON.stringify({ sources: ['shop'], targets: ['codex'], plugins: ['kit'], only: ['cake'] });
  const { askconv } = project({ ...SHOP, 'askconv.config.json': config });
  const names = async (flags) =>
    JSON.parse((await askconv(`--dry-run --json ${flags}`)).stdout).invocables.map(({ name }) => name);
  expect(await names('')).toEqual(['kit-cake']);
  expect(await names('--plugin pot --only b*')).toEqual(['pot-boil']);
  expect((await askconv('--only ,')).stderr).toContain('--only needs a name');
  expect((await askconv('remove kit --target ,')).stderr).toContain('--target needs a name');
});

describe.each(['project', 'plugin', 'mirror'])('a narrowed run over a whole one, in the %s layout', (layout) => {
  test.each(['--plugin pot', '--only cake'])('%s removes nothing, and forgets nothing', async (choice) => {
    const { askconv, tree } = project(SHOP);
    const convert = (flags = '') => askconv(`shop -t codex,gemini -o out --layout ${layout} ${flags}`);
    await convert();
    const before = tree();
    expect((await convert(`${choice} --check`)).code).toBe(0);
    expect((await convert(choice)).code).toBe(0);
    expect(tree()).toEqual(before);
  });
});

test('choices add up, and what the source has dropped is still pruned', async () => {
  const { askconv, paths, cwd } = project(SHOP);
  await askconv('shop -t codex --only cake');
  rmSync(join(cwd, 'shop/kit/skills/cake/sizes.txt'));
  await askconv('shop -t codex --only milk');
  expect(paths('.codex')).toEqual([
    '.codex/skills/kit-cake/SKILL.md',
    '.codex/skills/kit-milk/SKILL.md',
    '.codex/skills/kit-milk/amounts.txt',
  ]);
  await askconv('uninstall -t codex');
  expect(paths('.codex')).toEqual([]);
});
