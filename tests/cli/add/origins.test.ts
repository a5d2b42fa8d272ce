import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, writeTree } from '../../support/cli.js';
import { marketplace, plugin, world } from '../../support/origins.js';

const skill = (text) => `---\ndescription: A skill\n---\n${text}\n`;

test('takes a folder of a repository from a web address, and update repeats it', async () => {
  const here = await world();
  const release = (text) =>
    here.commit('ann/yard', {
      ...plugin('kiln', '1', { glaze: 'Glaze.' }, 'libs/kiln/'),
      'libs/loom/skills/weave/SKILL.md': skill(text),
    });
  release('First.');
  here.git('ann/yard', 'checkout', '-b', 'fix/new');
  here.git('ann/yard', 'tag', 'fix');
  await here.askconv('add https://github.com/ann/yard/tree/fix/new/libs/loom -t codex');
  expect(here.records()).toMatchObject([
    { name: 'loom', origin: 'https://github.com/ann/yard.git#fix/new::path:libs/loom' },
  ]);
  release('Second.');
  await here.askconv('update');
  expect([here.skills(), here.tree()['.codex/skills/weave/SKILL.md']]).toEqual([
    ['weave'],
    expect.stringContaining('Second.'),
  ]);
});

test.each([
  ['sha256', 'sha1'],
  ['sha1', 'sha256'],
])("takes a %s repository where the user's default is %s", async (format, usual) => {
  const here = await world();
  here.commit('ann/kit', plugin('kit', '1', { bake: 'Bake.' }), () =>
    here.git('ann/kit', 'init', `--object-format=${format}`),
  );
  for (const line of ['add ann/kit -t codex', 'install --check']) {
    expect((await run(line.split(' '), { cwd: here.cwd, env: { ...here.env, GIT_DEFAULT_HASH: usual } })).code).toBe(0);
  }
});

test("fetches the chosen plugin's submodules at their commits, and one that it may not is a loss", async () => {
  const here = await world();
  const sail = here.commit('ann/sail', { 'SKILL.md': skill('Recorded.') });
  here.commit('ann/sail', { 'SKILL.md': skill('Later.') });
  const urls = {
    'kit/skills/sail': '../sail.git',
    'kit/skills/own': `file://${here.folderOf('ann/sail')}`,
    'pot/vendor': '../none.git',
  };
  const modules = Object.entries(urls).map(([path, url]) => `[submodule "${path}"]\npath = ${path}\nurl = ${url}\n`);
  here.commit('ann/market', {
    ...marketplace({ kit: './kit', pot: './pot' }),
    ...plugin('kit', '1', { bake: 'Bake.' }, 'kit/'),
    '.gitmodules': modules.join(''),
  });
  here.git(
    'ann/market',
    'update-index',
    '--add',
    ...Object.keys(urls).flatMap((path) => ['--cacheinfo', `160000,${sail},${path}`]),
  );
  here.git('ann/market', 'commit', '--message=Submodules');
  const { stdout, stderr } = await here.askconv('add ann/market -t codex --plugin kit');
  expect(here.tree()['.codex/skills/kit-sail/SKILL.md']).toContain('Recorded.');
  expect(stderr).toMatch(/kit\/skills\/own:.*may not read/);
  expect(stderr).not.toContain('none.git');
  expect(stdout).toContain('ported in part');
});

async function withLfsFile(isStored) {
  const here = await world();
  const oid = createHash('sha256').update('A seal').digest('hex');
  here.commit('ann/kit', {
    'skills/print/SKILL.md': skill('Use `seal.png`.'),
    'skills/print/seal.png': `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 6\n`,
  });
  if (isStored)
    writeTree(here.folderOf('ann/kit'), {
      [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: 'A seal',
    });
  const { stdout } = await here.askconv('add ann/kit -t codex');
  return [here.tree()['.codex/skills/print/seal.png'], /ported (?:whole|in part)/.exec(stdout)[0]];
}

test('an LFS pointer is a loss, and is not installed', async () => {
  expect(await withLfsFile(false)).toEqual([undefined, 'ported in part']);
});

test.skipIf(spawnSync('git', ['lfs', 'version']).status !== 0)('git-lfs fetches the file', async () => {
  expect(await withLfsFile(true)).toEqual(['A seal', 'ported whole']);
});

test("follows a marketplace's renames, in update and in add", async () => {
  const here = await world();
  const release = (name, renames) =>
    here.write({
      'market/.claude-plugin/marketplace.json': JSON.stringify({ renames, plugins: [{ name, source: './kit' }] }),
      ...plugin(name, '1', { bake: 'Bake.' }, 'market/kit/'),
    });
  release('kit');
  await here.askconv('add ./market -t codex');
  release('oven', { kit: 'stove', stove: 'oven' });
  expect((await here.askconv('update')).stdout).toContain('kit, now oven');
  expect([here.skills(), here.records().map(({ name }) => name)]).toEqual([['oven-bake'], ['oven']]);
  expect((await here.askconv('add ./market -t codex --plugin kit')).code).toBe(0);
});

test('says that an origin has its own port, for that runtime only', async () => {
  const here = await world({
    ...plugin('kit', '1', { bake: 'Bake.' }, 'kit/'),
    'kit/.codex-plugin/plugin.json': '{}',
    'kit/package.json': '{}',
  });
  const { stderr } = await here.askconv('add ./kit -t codex,copilot,pi --dry-run');
  expect(stderr.match(/own port for \w+/g)).toEqual(['own port for Codex']);
});

test('a plugin with nothing to port is named, and the rest are added', async () => {
  const here = await world({
    ...marketplace({ kit: './kit', wool: './wool' }),
    ...plugin('kit', '1', { bake: 'Bake.' }, 'kit/'),
    'wool/README.md': 'Wool.',
  });
  const { code, stdout } = await here.askconv('add . -t codex -o app --plugin kit,wool --json');
  expect([code, JSON.parse(stdout).failures, here.skills('app/.codex')]).toEqual([
    1,
    [{ name: 'wool', message: expect.stringContaining('no skill') }],
    ['kit-bake'],
  ]);
});

test('a second --only adds to the first, and a name that is gone fails that plugin alone', async () => {
  const here = await world({
    ...plugin('kit', '1', { bake: 'A.', cool: 'B.', pour: 'C.' }, 'kit/'),
    ...plugin('pot', '1', { boil: 'Old.' }, 'pot/'),
  });
  for (const line of ['./kit --only bake', './kit --only cool', './pot']) await here.askconv(`add ${line} -t codex`);
  expect(here.skills()).toEqual(['kit-bake', 'kit-cool', 'pot-boil']);
  rmSync(join(here.cwd, 'kit/commands/bake.md'));
  here.write(plugin('pot', '2', { boil: 'New.' }, 'pot/'));
  const { code, stderr } = await here.askconv('update');
  expect(stderr).toMatch(/cannot update kit: .*"bake".*added with --only bake,cool.*askconv add .\/kit --target codex/);
  expect([code, here.tree()['.codex/skills/pot-boil/SKILL.md']]).toEqual([1, expect.stringContaining('New.')]);
});
