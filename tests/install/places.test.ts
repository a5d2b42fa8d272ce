import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTree, writeTree } from '../support/cli.js';
import { BOTH, kit, OVEN } from '../support/consent.js';
import { world } from '../support/origins.js';

const KIT = {
  ...kit({ ...BOTH, text: 'Read [the times](../docs/times.md).' }, 'kit', 'kit/'),
  'kit/docs/times.md': 'An hour.\n',
};

test.each(['', '.codex'])('a project install is refused in ~/%s', async (folder) => {
  const here = await world(KIT);
  const { code, stderr } = await here.askconv(`add ./kit -t codex --with hooks -o ${join(here.home, folder)}`);
  expect([code, stderr, existsSync(join(here.home, '.codex'))]).toEqual([
    2,
    expect.stringContaining('--global'),
    false,
  ]);
});

describe.skipIf(process.platform === 'win32')('links', () => {
  test("under --global the user's own are followed and kept, and paths hold from their real place", async () => {
    const here = await world(KIT);
    const [codex, dotfiles] = ['.codex', 'dotfiles'].map((name) => join(here.home, name));
    writeTree(dotfiles, { 'config.toml': 'model = "x"\n' });
    for (const folder of [codex, join(dotfiles, 'skills')]) mkdirSync(folder);
    for (const name of ['skills', 'config.toml']) symlinkSync(`../dotfiles/${name}`, join(codex, name));
    expect((await here.askconv('add ./kit -t codex --global --with mcp')).code).toBe(0);
    const files = readTree(dotfiles);
    expect(files['config.toml']).toContain('oven-server');
    const [, link] = /the times\]\((.+?)\)/.exec(files['skills/kit-bake/SKILL.md']);
    expect(readFileSync(`${codex}/skills/kit-bake/${link}`, 'utf8')).toBe('An hour.\n');
    await here.askconv('remove kit --global');
    expect([readdirSync(dotfiles), readTree(dotfiles)]).toEqual([
      ['config.toml', 'skills'],
      { 'config.toml': 'model = "x"\n' },
    ]);
    expect(readdirSync(codex).map((name) => lstatSync(join(codex, name)).isSymbolicLink())).toEqual([true, true]);
  });

  test('remove --force takes out the hooks, though a settings file in a project has become a link', async () => {
    const here = await world(KIT);
    await here.askconv('add ./kit -t codex --with hooks,mcp');
    const [config, moved] = [join(here.cwd, '.codex/config.toml'), join(here.root, 'config.toml')];
    renameSync(config, moved);
    symlinkSync(moved, config);
    expect(await here.askconv('remove kit --force')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('cannot remove what it wrote to .codex/config.toml'),
    });
    expect(readdirSync(join(here.cwd, '.codex'))).toEqual(['config.toml']);
    renameSync(moved, config);
    expect([(await here.askconv('remove kit')).code, readdirSync(here.cwd)]).toEqual([0, ['kit']]);
  });

  test('a settings file keeps its other names, its owner and its mode', async () => {
    const here = await world({ ...KIT, '.codex/config.toml': 'model = "x"\n' });
    const [config, other] = ['.codex/config.toml', 'dotfile.toml'].map((path) => join(here.cwd, path));
    linkSync(config, other);
    chmodSync(config, 0o600);
    if (process.getuid() === 0) chownSync(config, 1234, 1234);
    const { uid, mode } = statSync(config);
    await here.askconv('kit -t codex --with mcp');
    expect([statSync(config), here.tree()['dotfile.toml']]).toMatchObject([
      { uid, mode, nlink: 2 },
      expect.stringContaining('oven-server'),
    ]);
  });
});

test('remove --force keeps the scripts of a hook that it cannot take out of a broken settings file', async () => {
  const here = await world(KIT);
  await here.askconv('add ./kit -t gemini --with hooks');
  here.write({ '.gemini/settings.json': `${here.tree()['.gemini/settings.json']}}` });
  expect((await here.askconv('remove kit --force')).code).toBe(1);
  expect(Object.keys(here.tree())).toContain('.gemini/support/kit/askconv-hooks.cjs');
});

test("a shared server's script stays until the last plugin that has it is removed", async () => {
  const server = { ...OVEN, env: { HEAT: 'high' } };
  const here = await world({ ...kit({ server }, 'a', 'a/'), ...kit({ server }, 'b', 'b/') });
  const scripts = () => Object.keys(here.tree()).filter((path) => path.includes('askconv-mcp'));
  await here.askconv('a b -t copilot,opencode --with mcp');
  await here.askconv('remove a');
  expect(scripts()).toHaveLength(2);
  await here.askconv('remove b');
  expect(scripts()).toEqual([]);
});

test("remove clears a killed run's lock, though nothing is left to remove", async () => {
  const here = await world({ '.askconv-lock': '1' });
  utimesSync(join(here.cwd, '.askconv-lock'), 0, 0);
  await here.askconv('remove kit');
  expect(here.tree()).toEqual({});
});
