import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree } from '../../support/cli.js';
import { marketplace, plugin, world } from '../../support/origins.js';

const FIRST = plugin('kit', '1.0.0', { bake: 'Bake.', cool: 'Cool.', old: 'Old.' });
const SECOND = plugin('kit', '1.1.0', { bake: 'Bake longer.', cool: 'Cool.', fresh: 'Fresh.' });
const skill = (name) => `.codex/skills/kit-${name}/SKILL.md`;

/** The first version is added, and the second is out. */
async function behind(flags = '-t codex', ref = () => '') {
  const here = await world();
  const first = here.commit('ann/kit', FIRST);
  await here.askconv(`add ann/kit${ref(first)} ${flags}`);
  return { ...here, first, second: here.commit('ann/kit', SECOND) };
}

test('installs the newest commit, prunes what it dropped, and says what changed', async () => {
  const here = await behind();
  const [first, second] = [here.first, here.second].map((commit) => commit.slice(0, 7));
  expect((await here.askconv('update')).stdout.split('\n')).toEqual([
    `update ${skill('bake')}`,
    `create ${skill('fresh')}`,
    `remove ${skill('old')}`,
    `kit: 1.0.0 (${first}) -> 1.1.0 (${second})`,
    '2 files written, 1 unchanged, 1 removed.',
    '  kit  ported whole',
    '',
  ]);
  expect(here.skills()).toEqual(['kit-bake', 'kit-cool', 'kit-fresh']);
  expect(here.records()).toMatchObject([{ version: '1.1.0', resolved: here.second }]);
  expect((await here.askconv('update kit')).stdout).toContain(`kit: 1.1.0 (${second}), up to date`);
});

test('changes nothing under --dry-run and --diff, and gives the versions in JSON', async () => {
  const here = await behind();
  const before = here.tree();
  expect((await here.askconv('update --diff')).stdout).toContain('-Bake.\n+Bake longer.');
  expect(JSON.parse((await here.askconv('update --dry-run --json')).stdout)).toMatchObject({
    mode: 'dry-run',
    updates: [{ name: 'kit', from: { resolved: here.first }, to: { version: '1.1.0' }, pinned: false, changed: true }],
  });
  expect(here.tree()).toEqual(before);
});

test('lists a folder once in JSON, however many origins it holds', async () => {
  const here = await behind();
  here.commit('ann/pot', plugin('pot', '1.0.0', { brew: 'Brew.' }));
  await here.askconv('add ann/pot -t codex');
  const { folders, updates } = JSON.parse((await here.askconv('update --json')).stdout);
  expect([folders, updates.length]).toEqual([['.'], 2]);
});

test('prints nothing under --quiet', async () => {
  const here = await behind();
  expect(await here.askconv('update --quiet')).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(here.skills()).toContain('kit-fresh');
});

test('leaves a pinned commit as it is', async () => {
  const here = await behind('-t codex', (commit) => `#${commit}`);
  const before = here.tree();
  expect((await here.askconv('update')).stdout).toMatch(/^kit: 1.0.0 \(\w+\), pinned$/m);
  expect(here.tree()).toEqual(before);
});

test('follows a range on npm, and not an exact version', async () => {
  const here = await world();
  for (const name of ['kit', 'pot']) here.publish(name, '1.0.0', plugin(name, '1.0.0', { a: 'A.' }));
  for (const origin of ['npm:kit@^1', 'npm:pot@1.0.0']) await here.askconv(`add ${origin} -t codex`);
  for (const name of ['kit', 'pot'])
    for (const version of ['1.1.0', '2.0.0']) here.publish(name, version, plugin(name, version, { b: 'B.' }));
  expect((await here.askconv('update')).stdout).toContain('kit: 1.0.0 -> 1.1.0\npot: 1.0.0, pinned\n');
  expect(here.skills()).toEqual(['kit-b', 'pot-a']);
});

test('repeats the choices and the targets, in the user folders too', async () => {
  const here = await behind('-t codex,copilot --global --only bake --prefix my');
  expect((await here.askconv('update --global')).stdout.match(/^kit: /gm)).toHaveLength(1);
  for (const folder of ['.codex', '.copilot']) {
    expect(readdirSync(join(here.home, folder, 'skills'))).toEqual(['my-bake']);
    expect(readTree(here.home)[`${folder}/skills/my-bake/SKILL.md`]).toContain('Bake longer.');
  }
});

test('keeps an edit to a file that the origin has not changed', async () => {
  const here = await behind();
  here.write({ [skill('cool')]: 'Mine' });
  for (const _time of [1, 2]) {
    const { code, stderr } = await here.askconv('update');
    expect([code, here.tree()[skill('cool')]]).toEqual([0, 'Mine']);
    expect(stderr).toContain('your edit was kept');
  }
  expect(here.tree()[skill('bake')]).toContain('Bake longer.');
});

test.each(['bake', 'old'])('stops at an edit to %s, which the origin has changed, unless forced', async (name) => {
  const here = await behind();
  here.write({ [skill(name)]: 'Mine' });
  const before = here.tree();
  const { code, stderr } = await here.askconv('update');
  expect(stderr).toContain(`${skill(name)}:1:1: error: this file was edited`);
  expect([code, here.tree()]).toEqual([2, before]);
  const named = expect.stringContaining(`${skill(name)}, which was edited`);
  expect(await here.askconv('update --force')).toMatchObject({ code: 0, stdout: named });
  expect(here.tree()[skill(name)]).not.toBe('Mine');
});

test('updates the rest where one origin of two is gone', async () => {
  const here = await behind();
  here.commit('bob/pot', plugin('pot', '1.0.0', { boil: 'Boil.' }));
  await here.askconv('add bob/pot -t codex');
  rmSync(here.folderOf('bob/pot'), { recursive: true });
  const { code, stderr } = await here.askconv('update');
  expect(stderr).toContain('cannot update pot: cannot fetch');
  expect([code, here.skills(), here.leftovers()]).toEqual([1, ['kit-bake', 'kit-cool', 'kit-fresh', 'pot-boil'], []]);
  expect((await here.askconv('update kit')).code).toBe(0);
});

test("follows a marketplace's entry as it moves, and touches only the plugins named", async () => {
  const here = await world();
  const release = (version, more) => {
    const sha = here.commit('bob/pot', plugin('pot', version, { boil: version }));
    const listed = marketplace({ kettle: { source: 'github', repo: 'bob/pot', sha }, ...more });
    here.commit('ann/market', { ...listed, ...plugin('kit', version, { bake: version }, 'kit/') });
  };
  const versions = () => here.records().map(({ name, version }) => `${name} ${version}`);
  release('1.0.0', { tools: './kit' });
  await here.askconv('add ann/market -t codex --plugin tools,kettle');
  release('2.0.0', { kit: './kit', tools: './kit' });
  await here.askconv('update pot');
  expect(versions()).toEqual(['kit 1.0.0', 'pot 2.0.0']);
  expect((await here.askconv('update')).stderr.match(/Fetching .*market/g)).toHaveLength(1);
  expect(versions()).toEqual(['kit 2.0.0', 'pot 2.0.0']);
  release('3.0.0', {});
  expect((await here.askconv('update')).stderr).toContain('no longer has "kit". Run askconv remove kit');
});

test('refuses a plugin that has changed its name', async () => {
  const here = await behind();
  here.commit('ann/kit', plugin('tools', '2.0.0', { bake: 'Bake.' }));
  const before = here.tree();
  expect((await here.askconv('update')).stderr).toContain('kit has another name now');
  expect(here.tree()).toEqual(before);
});

test('reads a folder again, from wherever it is run', async () => {
  const here = await world(plugin('kit', '1.0.0', { bake: 'Bake.' }, 'vendor/kit/'));
  await here.askconv('add vendor/kit -t codex -o ports');
  here.write(plugin('kit', '1.1.0', { bake: 'Bake longer.' }, 'vendor/kit/'));
  expect((await here.askconv('update -o ports')).stdout).toContain('kit: 1.0.0 -> 1.1.0');
});

test('says what it cannot update', async () => {
  const here = await world(plugin('kit', '1.0.0', { bake: 'Bake.' }, 'kit/'));
  await here.askconv('kit -t codex');
  expect(await here.askconv('update')).toMatchObject({ code: 0, stdout: expect.stringContaining('Nothing to update') });
  expect((await here.askconv('update kit')).stderr).toContain('convert it again');
  expect((await here.askconv('update pot')).stderr).toContain('Installed: kit');
});
