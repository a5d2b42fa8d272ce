import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { world } from '../../support/origins.js';
import { marketplace, plugin } from '../../support/plugins.js';
import { MANIFEST, project } from '../../support/project.js';

/** Sources that lie far from the output, as they do with `--global`. */
function farApart(files) {
  const [sources, out] = [project(files), project()];
  return {
    ...sources,
    out,
    askconv: (command, target = 'codex') => sources.askconv(`${command} -t ${target} -o ${out.cwd}`),
    skills: () => out.paths('.codex/skills/').map((path) => path.split('/')[2]),
  };
}

describe('plugins', () => {
  const kit = (version, more) => ({ name: 'kit', version, ...more });

  test('two in folders of one name are uninstalled apart', async () => {
    const files = { ...plugin('kit/1.0.0', kit(), 'tea'), ...plugin('pot/1.0.0', { name: 'pot' }, 'tea') };
    const { askconv, skills } = farApart(files);
    await askconv('kit/1.0.0');
    await askconv('pot/1.0.0');
    await askconv('uninstall kit/1.0.0');
    expect(skills()).toEqual(['pot-tea']);
  });

  test.each([
    ['another version', kit('1.0.0'), kit('1.1.0')],
    ['no version, and nothing new', kit(), kit()],
    ['the same author', kit('1', { author: 'Ada' }), kit('1', { author: { name: 'Ada' } })],
    [
      'the same repository',
      kit('1', { repository: 'git@example.com:ada/kit.git', author: 'Ada' }),
      kit('1', { repository: { url: 'git+https://example.com/ada/kit' }, author: 'Bo' }),
    ],
  ])('one from another folder with %s replaces the old, and prunes', async (_, before, after) => {
    const { askconv, skills } = farApart({ ...plugin('a', before, 'tea', 'old'), ...plugin('b', after, 'tea') });
    await askconv('a');
    expect((await askconv('b')).code).toBe(0);
    expect(skills()).toEqual(['kit-tea']);
  });

  test.each([
    ['another author', 'a', kit('1', { author: 'Ada' }), 'b', kit('2', { author: 'Bo' })],
    ['another repository', 'a', kit('1', { repository: 'ada/kit' }), 'b', kit('2', { repository: 'bo/kit' })],
    ['another marketplace', 'plugins/cache/shop/kit/1', kit('1'), 'plugins/cache/stall/kit/2', kit('2')],
    ['other text at the same version', 'a', kit('1'), 'b', kit('1')],
    ['no version, and little in common', 'a', kit(), 'b', kit()],
  ])('a namesake with %s is refused', async (_, one, first, other, second) => {
    const { askconv, out } = farApart({ ...plugin(one, first, 'tea', 'old'), ...plugin(other, second, 'tea', 'new') });
    await askconv(one);
    const before = out.tree();
    expect(await askconv(other)).toMatchObject({ code: 2, stderr: expect.stringContaining('source, kit from') });
    expect(out.tree()).toEqual(before);
  });

  test('a namesake of no known maker, with no file in common, prunes nothing', async () => {
    const { askconv, skills } = farApart({ ...plugin('a', kit('1'), 'tea'), ...plugin('b', kit('2'), 'saw') });
    await askconv('a');
    await askconv('b');
    expect(skills()).toEqual(['kit-saw', 'kit-tea']);
  });

  test('a download folder that now holds another plugin prunes nothing', async () => {
    const { askconv, write, skills } = farApart(plugin('clone', kit(), 'tea'));
    await askconv('clone');
    write(plugin('clone', { name: 'pot' }, 'tea'));
    await askconv('clone');
    expect(skills()).toEqual(['kit-tea', 'pot-tea']);
  });

  test('one that is renamed in the project is pruned', async () => {
    const { askconv, write, paths } = project(plugin('src', kit(), 'tea'));
    await askconv('src -t codex');
    write(plugin('src', { name: 'pot' }, 'tea'));
    await askconv('src -t codex');
    expect(paths('.codex')).toEqual(['.codex/skills/pot-tea/SKILL.md']);
  });

  test('one of a marketplace stays when another is chosen, and goes when it is dropped', async () => {
    const { askconv, write, skills } = farApart(marketplace('shop', 'kit', 'pot'));
    await askconv('shop --plugin kit');
    await askconv('shop --plugin pot');
    expect(skills()).toEqual(['kit-tea', 'pot-tea']);
    write(marketplace('shop', 'pot'));
    await askconv('shop');
    expect(skills()).toEqual(['pot-tea']);
  });

  test('the word offered for one of two namesakes spares the rest of its marketplace', async () => {
    const { askconv, paths } = project({ ...marketplace('shop', 'kit', 'pot'), ...plugin('mine', kit('9'), 'saw') });
    await askconv('shop -t codex');
    await askconv('mine -t codex');
    expect((await askconv('remove kit')).stderr).toContain('kit@shop');
    await askconv('remove kit@shop');
    expect(paths('.codex').map((path) => path.split('/')[2])).toEqual(['kit-saw', 'pot-tea']);
  });

  test('the question tool stays until the last that needs it goes', async () => {
    const { askconv, out } = farApart(marketplace('shop', 'kit', 'pot'));
    await askconv('shop --ask-tool', 'pi');
    await askconv('remove kit', 'pi');
    expect(out.paths('.pi/extensions')).toHaveLength(1);
    await askconv('remove pot', 'pi');
    expect(out.paths()).toEqual([]);
  });
});

test('--only leaves the rest and its records, and still prunes what the source dropped', async () => {
  const { askconv, tree, cwd, paths, write } = project(
    plugin('src', { name: 'kit', version: '1' }, 'tea', 'pot', 'old'),
  );
  await askconv('src -t codex');
  const before = tree();
  await askconv('src -t codex --only tea');
  expect(tree()).toEqual(before);
  rmSync(join(cwd, 'src/skills/old'), { recursive: true });
  write(plugin('src', { name: 'kit', version: '2' }));
  await askconv('src -t codex --only tea');
  expect(paths('.codex').map((path) => path.split('/')[2])).toEqual(['kit-pot', 'kit-tea']);
  await askconv('remove kit');
  expect(paths('.')).toEqual([]);
});

describe('two plain folders of one name', () => {
  const files = { 'a/.claude/commands/alpha.md': 'A', 'b/.claude/commands/beta.md': 'B' };

  test('are uninstalled apart, and their name alone is refused', async () => {
    const { askconv, skills } = farApart(files);
    await askconv('a/.claude');
    await askconv('b/.claude');
    const { code, stderr } = await askconv('uninstall .claude');
    const ids = stderr.match(/\.claude#\w+/g);
    expect([code, ids.length]).toEqual([2, 2]);
    await askconv('uninstall a/.claude');
    expect(skills()).toEqual(['beta']);
    for (const id of ids) await askconv(`uninstall ${id}`);
    expect(skills()).toEqual([]);
  });

  test('are not made one by the question tool', async () => {
    const { askconv, out } = farApart(files);
    await askconv('a/.claude --ask-tool', 'pi');
    await askconv('b/.claude --ask-tool', 'pi');
    expect(out.paths('.pi/prompts')).toHaveLength(2);
  });

  test('are not made one by a command that both have', async () => {
    const commits = { 'a/.claude/commands/commit.md': 'From A', 'b/.claude/commands/commit.md': 'From B' };
    const { askconv, skills } = farApart({ ...files, ...commits });
    await askconv('a/.claude');
    expect((await askconv('b/.claude')).stderr).toContain('[output-of-other-source]');
    expect(skills()).toEqual(['alpha', 'commit']);
  });
});

describe('what was fetched', () => {
  test('is recorded with its origin, commit and choices, and with no password or temporary path', async () => {
    const here = await world();
    const manifest = { name: 'kit', version: '1', repository: 'ssh://ada:hunter2@example.com/k' };
    const resolved = here.commit('ada/market', plugin('kit', manifest, 'tea'));
    await here.askconv('add ada/market#main -t codex --prefix my --only tea');
    expect(here.records()).toMatchObject([
      { name: 'kit', version: '1', origin: 'https://github.com/ada/market.git#main', resolved, target: 'codex' },
    ]);
    expect(here.records()[0].choices).toEqual({ prefix: 'my', only: ['tea'], ask: 'auto' });
    expect(here.tree()[MANIFEST]).not.toMatch(/hunter2|askconv-fetch/);
  });

  test('is replaced from its own address, and from no other', async () => {
    const here = await world();
    const add = (address, version, ...skills) => {
      here.commit(address, plugin('kit', { name: 'kit', version }, ...skills));
      return here.askconv(`add ${address} -t codex`);
    };
    await add('ada/kit', '1', 'tea', 'old');
    await add('ada/kit', '2', 'tea');
    await add('bo/kit', '3', 'new');
    expect(here.skills()).toEqual(['kit-new', 'kit-tea']);
  });
});

test("a run keeps another install's entries in a shared settings file", async () => {
  const entries = { '.codex/hooks.json': { 'Stop/0': 'a'.repeat(64) } };
  const other = { name: 'bell', source: 'origin:bell', target: 'codex', layout: 'project', entries, files: {} };
  const { askconv, tree } = project({ 'src/a.md': 'A', [MANIFEST]: JSON.stringify({ version: 2, outputs: [other] }) });
  await askconv('src -t codex');
  expect(JSON.parse(tree()[MANIFEST]).outputs).toEqual([other, expect.objectContaining({ name: 'src' })]);
});

test.each([
  ['plugin', { 'commands/a.md': 'A' }, '--layout plugin', { '.claude-plugin/plugin.json': '{"name":"post"}' }],
  ['skill', { 'SKILL.md': 'A' }, '', { 'SKILL.md': '---\nname: post\n---\nA' }],
])("a %s that takes the checkout's name is reported until it has its own", async (what, files, flags, named) => {
  const { askconv, write } = project(files);
  const command = `. -t codex -o dist ${flags} --dry-run`;
  expect((await askconv(command)).stderr).toContain(`this ${what} is named after its folder`);
  write(named);
  expect((await askconv(command)).stderr).not.toContain('name-from-folder');
});
