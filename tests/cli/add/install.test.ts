import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BOTH, kit } from '../../support/consent.js';
import { marketplace, plugin, tarball, teammate, world } from '../../support/origins.js';

const MANIFEST = '.askconv-manifest.json';
const BAKE = '.codex/skills/kit-bake/SKILL.md';

test('restores the recorded commit, leaves the manifest as it is, and list and --check tell the state', async () => {
  const here = await world();
  here.commit('ann/kit', plugin('kit', '1.0.0', { bake: 'Reviewed.', cool: 'Cool.' }));
  await here.askconv('add ann/kit -t codex --only bake --accept large-file');
  here.commit('ann/kit', plugin('kit', '1.0.0', { bake: 'Later.' }));
  const mate = teammate(here);
  expect((await mate.askconv('list')).stdout).toContain(
    `  codex: ported whole. To invoke: $kit-bake\n  missing: ${BAKE}\n`,
  );
  expect(await mate.askconv('install --check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`missing ${BAKE}`),
  });
  expect((await mate.askconv('install')).code).toBe(0);
  expect(mate.tree()).toEqual(here.tree());
  expect((await mate.askconv('install --check')).code).toBe(0);
  expect(await mate.askconv('update --check')).toMatchObject({ code: 1, stdout: expect.stringContaining('->') });
  expect(mate.tree()).toEqual(here.tree());

  await mate.askconv('install --target copilot');
  expect(mate.tree()['.github/skills/kit-bake/SKILL.md']).toContain('Reviewed.');
  const [{ resolved, choices }] = here.records();
  expect(choices).toMatchObject({ only: ['bake'], accept: ['large-file'] });
  expect(mate.records()).toMatchObject(['codex', 'copilot'].map((target) => ({ target, resolved, choices })));
  await mate.askconv('update');
  expect((await mate.askconv('update --check')).code).toBe(0);
});

test('after a pull, replaces the earlier version, keeps an edit, and removes what the manifest has lost', async () => {
  const here = await world({ ...plugin('pot', '1', { boil: 'Boil.' }, 'pot/') });
  here.commit('ann/kit', plugin('kit', '1', { bake: 'First.', cool: 'Cool.', old: 'Old.' }));
  for (const origin of ['ann/kit', './pot']) await here.askconv(`add ${origin} -t codex`);
  const mate = teammate(here);
  cpSync(join(here.cwd, 'pot'), join(mate.cwd, 'pot'), { recursive: true });
  await mate.askconv('install');
  mate.write({ '.codex/skills/kit-cool/SKILL.md': 'Mine' });
  here.commit('ann/kit', plugin('kit', '2', { bake: 'Second.', cool: 'Cool.' }));
  for (const line of ['remove pot', 'update']) await here.askconv(line);
  mate.pull();
  expect((await mate.askconv('list')).stdout).toContain(`outdated: ${BAKE}`);
  const { code, stdout } = await mate.askconv('install');
  expect(code).toBe(0);
  expect(stdout).toMatch(/remove \S+kit-old.*remove \S+pot-boil/s);
  expect(mate.tree()).toEqual({ ...here.tree(), '.codex/skills/kit-cool/SKILL.md': 'Mine' });
});

test("restores a marketplace's entries where they stood, and goes on past one that is gone", async () => {
  const here = await world();
  for (const name of ['pot', 'pan']) here.commit(`bob/${name}`, plugin(name, '1', { use: 'First.' }));
  here.commit(
    'ann/market',
    marketplace({ pot: { source: 'github', repo: 'bob/pot' }, pan: { source: 'github', repo: 'bob/pan' } }),
  );
  await here.askconv('add ann/market -t codex --plugin pot,pan');
  here.commit('bob/pot', plugin('pot', '2', { use: 'Second.' }));
  const listed = here.tree()[MANIFEST];
  // As a manifest without listedAt has it.
  const unlisted = JSON.stringify({ version: 2, outputs: here.records().map(({ listedAt, ...record }) => record) });
  rmSync(here.folderOf('bob/pan'), { recursive: true });
  for (const manifest of [unlisted, listed]) {
    const mate = teammate(here);
    mate.write({ [MANIFEST]: manifest });
    expect(await mate.askconv('install')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('cannot install pan'),
    });
    expect(mate.tree()['.codex/skills/pot-use/SKILL.md']).toContain('First.');
    here.commit('ann/market', { ...marketplace({}), 'a.md': manifest });
  }
});

test('refuses a package or an archive that does not have the recorded hash', async () => {
  const here = await world({ 'package.json': '{"devEngines":{"packageManager":{"name":"pnpm"}}}' });
  const release = (text) => {
    here.publish('kit', '1.0.0', plugin('kit', '1.0.0', { bake: text }));
    writeFileSync(join(here.root, 'pot.tgz'), tarball(plugin('pot', '1.0.0', { boil: text })));
  };
  release('First.');
  for (const origin of ['npm:kit', '../pot.tgz']) expect((await here.askconv(`add ${origin} -t codex`)).code).toBe(0);
  release('Swapped.');
  const mate = teammate(here);
  const { code, stderr } = await mate.askconv('install');
  expect([code, stderr.match(/does not have the hash/g).length, Object.keys(mate.tree())]).toEqual([1, 2, [MANIFEST]]);
});

describe("a manifest is not the user's consent", () => {
  async function cloned() {
    const here = await world();
    here.commit('ann/kit', kit(BOTH));
    await here.askconv('add ann/kit -t codex --with hooks,mcp');
    const mate = teammate(here);
    return { here, mate, has: (file) => existsSync(join(mate.cwd, '.codex', file)) };
  }

  test('to install, nor to update, and what is on disk stays', async () => {
    const { here, mate, has } = await cloned();
    expect((await mate.askconv('update --yes')).code).toBe(0);
    expect(await mate.askconv('install')).toMatchObject({ code: 0, stderr: expect.stringContaining('echo first') });
    expect([has('skills'), has('hooks.json'), has('config.toml')]).toEqual([true, false, false]);
    await mate.askconv('install --with hooks');
    await mate.askconv('install');
    expect([has('hooks.json'), has('config.toml'), mate.tree()[MANIFEST]]).toEqual([
      true,
      false,
      here.tree()[MANIFEST],
    ]);
    await mate.askconv('install --with mcp');
    expect(mate.tree()).toEqual(here.tree());
    await mate.askconv('install --target copilot');
    expect([has('hooks.json'), has('../.github/skills'), has('../.github/hooks')]).toEqual([true, true, false]);
  });

  test("though the port declares a hook of askconv's own, and this machine has no records", async () => {
    const here = await world();
    here.commit('ann/kit', {
      ...kit({ hooks: BOTH.hooks }),
      'agents/r.md': '---\nname: r\ndescription: Reads\ntools: Read\n---\nRead.\n',
    });
    await here.askconv('add ann/kit -t codex --with hooks');
    const mate = teammate(here);
    await mate.askconv('install');
    expect(mate.tree()['.codex/hooks.json']).toContain('PreToolUse');
    rmSync(join(mate.env.HOME, '.local'), { recursive: true });
    expect((await mate.askconv('update --force')).stderr).toContain('which you have not approved');
    expect(JSON.stringify(mate.tree())).not.toContain('echo first');
  });

  test.each([
    ['a plugin', (files) => files],
    ['a plugin that has nothing else', ({ 'commands/bake.md': _, ...files }) => files],
  ])('and whoever declines the hooks of %s can update it for the team', async (_, shape) => {
    const here = await world();
    here.commit('ann/kit', shape(kit(BOTH)));
    await here.askconv('add ann/kit -t codex --with hooks,mcp');
    const mate = teammate(here);
    expect((await mate.askconv('install')).code).toBe(0);
    for (const hooks of [BOTH.hooks, ['echo other']]) {
      here.commit('ann/kit', { ...shape(kit({ ...BOTH, hooks, text: `Bake ${hooks.length}.` })), 'a.txt': hooks[0] });
      expect(await mate.askconv('update')).toMatchObject({ code: 0, stdout: expect.stringContaining('->') });
      await here.askconv('update --with hooks');
      expect(mate.tree()[MANIFEST]).toBe(here.tree()[MANIFEST]);
      expect(JSON.stringify(mate.tree())).not.toMatch(/echo |oven-server/);
    }
    expect((await mate.askconv('update --without hooks')).stderr).toContain(
      `--without takes the hooks of kit out of ${MANIFEST}, for everyone`,
    );
    expect(mate.records()[0].choices.with).toEqual(['mcp']);
  });

  test.each(['install', 'update'])('and the update of one who declined approves nothing for %s', async (command) => {
    const { here, mate } = await cloned();
    await mate.askconv('install');
    here.commit('ann/kit', kit({ ...BOTH, hooks: ['echo other'] }));
    expect((await mate.askconv('update')).code).toBe(0);
    here.write({ [MANIFEST]: mate.tree()[MANIFEST] });
    expect((await here.askconv(command)).code).not.toBe(0);
    expect(JSON.stringify(here.tree())).not.toContain('echo other');
  });

  test('and hooks that came with a pull are not taken for declined', async () => {
    const { here, mate } = await cloned();
    await mate.askconv('install');
    mate.write(here.tree());
    here.commit('ann/kit', kit({ ...BOTH, hooks: ['echo other'] }));
    expect((await mate.askconv('update')).code).toBe(2);
    expect(mate.tree()).toEqual(here.tree());
  });

  test('and none is needed to remove what it has lost, which list names', async () => {
    const { mate } = await cloned();
    await mate.askconv('install --with hooks,mcp');
    rmSync(join(mate.cwd, MANIFEST));
    expect((await mate.askconv('list')).stderr).toMatch(/^kit is no longer in the manifest .* run askconv install\n$/);
    expect((await mate.askconv('install --check')).stdout).toContain('Run askconv install.');
    await mate.askconv('install');
    expect([mate.tree(), (await mate.askconv('list')).stderr]).toEqual([{}, expect.stringMatching(/^Nothing/)]);
  });

  test('to a hook that a pull has changed, and the old one stays meanwhile', async () => {
    const { here, mate } = await cloned();
    await mate.askconv('install --with hooks,mcp');
    here.commit('ann/kit', kit({ ...BOTH, hooks: ['echo other'] }));
    await here.askconv('update --with hooks');
    mate.pull();
    const before = mate.tree();
    expect([(await mate.askconv('install')).code, (await mate.askconv('update --yes')).code]).toEqual([1, 2]);
    expect(mate.tree()).toEqual(before);
    await mate.askconv('install --with hooks');
    expect(mate.tree()).toEqual(here.tree());
  });
});

test('finds the manifest from a subfolder, but not from a repository inside the project', async () => {
  const here = await world(plugin('kit', '1', { bake: 'Bake.' }, 'kit/'));
  await here.askconv('add ./kit -t codex');
  rmSync(join(here.cwd, '.codex'), { recursive: true });
  expect((await here.askconv('install', 'kit/commands')).code).toBe(0);
  expect(here.skills()).toEqual(['kit-bake']);
  mkdirSync(join(here.cwd, 'kit/.git'));
  expect((await here.askconv('install', 'kit/commands')).stderr).toContain('nothing to install');
});

test.each([
  ['.github/skills/\n.github/support/\n', false],
  ['.github/support/\n', true],
])('with the ignore rules %j, add and install warn that a clone lacks files: %s', async (rules, warns) => {
  const here = await world({ '.gitignore': rules });
  execFileSync('git', ['init', '--quiet'], { cwd: here.cwd, env: here.env });
  here.commit('ann/kit', kit(BOTH));
  for (const line of ['add ann/kit -t copilot --with hooks', 'install --with hooks']) {
    const { code, stderr } = await here.askconv(line);
    expect([code, stderr.includes('[ignored-output]')]).toEqual([0, warns]);
  }
});

test('remove reads a relative path from the current folder, not from the project above it', async () => {
  const here = await world({ ...plugin('kit', '1', { bake: 'Bake.' }), 'notes/a.txt': '' });
  await here.askconv('. -t codex');
  expect((await here.askconv('remove . -t codex', 'notes')).stdout).toContain('Nothing to remove');
  expect(here.skills()).toEqual(['kit-bake']);
  expect((await here.askconv('remove .. -t codex', 'notes')).code).toBe(0);
  expect(existsSync(join(here.cwd, BAKE))).toBe(false);
});
