import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { bin } from '../support/cli.js';
import { BOTH, OVEN, published } from '../support/consent.js';
import { plugin, teammate } from '../support/origins.js';
import { openTerminal } from '../support/terminal.js';

describe.skipIf(spawnSync('tmux', ['-V']).error)('on a terminal', () => {
  /** Answers each question with its key, and gives the screen at the end. */
  async function answer(here, line, ...answers) {
    const script = ['sh', '-c', '"$@"; echo "exit $?"', 'sh', process.execPath, bin, ...line.split(' ')];
    const terminal = await openTerminal(script, { ...here, rows: 80 });
    for (const [question, key] of answers) {
      await terminal.wait(question);
      await terminal.key(key);
    }
    return terminal.wait(/exit \d/);
  }
  const [HOOKS, SERVERS, FILES] = ['Allow these hooks?', 'Allow these MCP servers?', 'Make these changes?'];

  test('add shows each command before it asks, Enter is a no, and update does not ask again', async () => {
    const here = await published({ ...BOTH, hooks: ['echo \u001b[2Jfirst\nrm x'] });
    const screen = await answer(here, 'add ann/kit -t gemini -o .', [HOOKS, 'Enter'], [SERVERS, 'y'], [FILES, 'y']);
    expect(screen).toMatch(/echo \\u001b\[2Jfirst\\u000arm x.*Allow these hooks.*oven-server --hot.*Allow these MCP/s);
    expect(here.kinds()).toEqual(['oven']);
    expect(await answer(here, 'update')).toContain('up to date');
  });

  test('update asks about a changed command, and a no changes nothing', async () => {
    const here = await published(BOTH, '--with hooks,mcp');
    here.release({ ...BOTH, hooks: ['echo first', 'echo second'] });
    const before = here.tree();
    expect(await answer(here, 'update', [HOOKS, 'n'])).toMatch(/\(new\) .*echo second.*exit 1/s);
    expect(here.tree()).toEqual(before);
    await answer(here, 'update', [HOOKS, 'y'], [FILES, 'y']);
    expect((await here.askconv('update --yes')).stdout).toContain('up to date');
  });

  test('update offers a kind that the plugin did not have, and a no updates the rest', async () => {
    const here = await published({}, '');
    here.release({ server: OVEN, text: 'Bake longer.' });
    expect(await answer(here, 'update', [SERVERS, 'n'], [FILES, 'y'])).toContain('exit 0');
    expect(here.kinds()).toEqual([]);
  });

  test('install shows what is not on disk and asks, and a no installs the rest', async () => {
    const mate = teammate(await published(BOTH, '--with hooks,mcp'));
    expect(await answer(mate, 'install', [HOOKS, 'y'], [SERVERS, 'Enter'])).toMatch(/echo first.*oven-server.*exit 0/s);
    expect(Object.keys(JSON.parse(mate.tree()['.gemini/settings.json']))).toEqual(['hooks']);
    expect(await answer(mate, 'install', [SERVERS, 'y'])).not.toContain(HOOKS);
  });

  test('a plugin that has only a server can be added', async () => {
    const here = await published({});
    here.commit('ann/kit', { ...plugin('kit', '1', {}), '.mcp.json': JSON.stringify({ mcpServers: { oven: OVEN } }) });
    await answer(here, 'add ann/kit -t gemini -o .', [SERVERS, 'y'], [FILES, 'y']);
    expect(here.kinds()).toEqual(['oven']);
    expect((await here.askconv('update')).stdout).toContain('up to date');
  });
});
