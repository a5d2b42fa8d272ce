import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bin, writeTree } from '../support/cli.js';
import { marketplace, plugin, world } from '../support/origins.js';
import { openTerminal } from '../support/terminal.js';

describe.skipIf(spawnSync('tmux', ['-V']).error)('on a terminal', () => {
  async function started(line, subfolder = '') {
    const here = await world(subfolder ? { '.git/HEAD': '', [`${subfolder}/a.txt`]: '' } : {});
    const listed = marketplace({ kit: './kit', pot: './pot', wool: './wool', '\u001b[2Jpan': './pot' });
    const plugins = {
      ...plugin('kit', '1', { bake: 'Bake.' }, 'kit/'),
      ...plugin('pot', '1', { boil: 'Boil.' }, 'pot/'),
    };
    here.commit('ann/market', { ...listed, ...plugins, 'wool/README.md': 'Wool.' });
    writeTree(here.home, { '.codex/config.toml': '' });
    // The runtimes that this machine has on PATH would be found too.
    const env = { ...here.env, PATH: '/usr/bin:/bin' };
    const script = ['sh', '-c', '"$@"; echo "exit $?"', 'sh', process.execPath, bin, ...line.split(' ')];
    return { ...here, terminal: await openTerminal(script, { cwd: join(here.cwd, subfolder), env }) };
  }

  test('add offers the runtimes and a search of the plugins, and shows the files before it writes', async () => {
    const { terminal, tree, skills } = await started('add ann/market');
    await terminal.wait('Install where?');
    await terminal.key('Enter');
    await terminal.wait('◼ Codex CLI (found)');
    await terminal.key('Enter');
    expect(await terminal.wait('◻ pan')).toMatch(/Fetching.*wool \(nothing to port\)/s);
    await terminal.type('about po');
    await terminal.wait((screen) => screen.includes('about po') && !screen.includes('◻ kit'));
    await terminal.key('Tab', 'Enter');
    expect(await terminal.wait('Make these changes?')).toMatch(/create .codex\/skills\/pot-boil.*pot +ported whole/s);
    expect(tree()).toEqual({});
    await terminal.key('Enter');
    expect(await terminal.wait('exit 0')).toContain('$pot-boil');
    expect(skills()).toEqual(['pot-boil']);
  });

  test.each([
    ['Ctrl-C', 'add ann/market -t codex -o .', 'Search:', 'C-c'],
    ['a no', 'add ann/market -t codex -o . --plugin kit', 'Make these changes?', 'n'],
  ])('%s leaves nothing', async (_name, line, prompt, key) => {
    const { terminal, tree, leftovers } = await started(line);
    await terminal.wait(prompt);
    await terminal.key(key);
    expect(await terminal.wait('exit 1')).toContain('Nothing was changed.');
    expect([tree(), leftovers()]).toEqual([{}, []]);
  });

  test('add can install for the user', async () => {
    const { terminal, tree, home } = await started('add ann/market -t codex --plugin kit');
    await terminal.wait('Install where?');
    await terminal.key('Down', 'Enter');
    await terminal.wait('Make these changes?');
    await terminal.key('y');
    await terminal.wait('exit 0');
    expect([tree(), readdirSync(join(home, '.codex/skills'))]).toEqual([{}, ['kit-bake']]);
  });

  test('add offers the root of the repository first, from a folder below it', async () => {
    const { terminal, skills } = await started('add ann/market -t codex --plugin kit', 'src');
    await terminal.wait('In this folder');
    await terminal.key('Enter');
    await terminal.wait('Make these changes?');
    await terminal.key('y');
    await terminal.wait('exit 0');
    expect(skills()).toEqual(['kit-bake']);
  });

  test('update shows the versions and the files before it writes', async () => {
    const here = await world();
    here.commit('ann/kit', plugin('kit', '1.0.0', { bake: 'Bake.' }));
    await here.askconv('add ann/kit -t codex');
    here.commit('ann/kit', plugin('kit', '1.1.0', { cool: 'Cool.' }));
    const terminal = await openTerminal([process.execPath, bin, 'update'], here);
    expect(await terminal.wait('Make these changes?')).toMatch(/remove \S+kit-bake.*kit: 1.0.0 \S+ -> 1.1.0/s);
    expect(here.skills()).toEqual(['kit-bake']);
    await terminal.key('y');
    await terminal.wait('1 file written, 1 removed.');
    expect(here.skills()).toEqual(['kit-cool']);
  });

  test('--yes asks nothing', async () => {
    await (await started('add ann/market -t codex --plugin kit --yes')).terminal.wait('exit 0');
    expect(await (await started('add ann/market -t codex --yes')).terminal.wait('exit 2')).toContain('Pass --plugin');
  });
});
