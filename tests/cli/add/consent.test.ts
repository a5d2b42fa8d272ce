import { describe, expect, test } from 'vitest';
import { BOTH, kit, MINE, OVEN, published, SETTINGS } from '../../support/consent.js';
import { marketplace, world } from '../../support/origins.js';

describe('with nobody to ask', () => {
  test('--yes grants nothing, nor does the config, and the report names the flag', async () => {
    const here = await published(BOTH);
    here.write({ 'askconv.config.json': '{"with":["hooks","mcp"]}' });
    const { code, stdout } = await here.askconv('add ann/kit -t gemini --yes');
    expect([code, here.tree()[SETTINGS]]).toEqual([0, MINE[SETTINGS]]);
    expect(stdout).toContain('--with hooks,mcp');
    await here.askconv('update --yes');
    expect(here.kinds()).toEqual([]);
  });

  test('--with grants its kind, shows the commands, and remove gives the file back', async () => {
    const here = await published(BOTH);
    const { stderr } = await here.askconv('add ann/kit -t gemini --with mcp');
    expect(stderr).toMatch(/The MCP servers of kit:\n {2}oven: oven-server --hot\n/);
    expect(here.kinds()).toEqual(['oven']);
    expect((await here.askconv('update --with hooks')).stderr).toContain('echo first');
    expect(here.kinds()).toEqual(['BeforeTool', 'oven']);
    await here.askconv('remove kit');
    expect(here.tree()).toEqual(MINE);
  });

  test('update keeps what was allowed, where no command has changed', async () => {
    const here = await published(BOTH, '--with hooks,mcp');
    here.release({ ...BOTH, text: 'Bake longer.' });
    expect((await here.askconv('update --yes')).code).toBe(0);
    expect(here.kinds()).toEqual(['BeforeTool', 'oven']);
  });

  test.each([
    ['a new hook', { hooks: ['echo first', 'echo second'] }, 'hooks', 'echo second'],
    ['a changed hook', { hooks: ['echo other'] }, 'hooks', 'echo other'],
    ['a changed argument', { server: { ...OVEN, args: ['--cold'] } }, 'mcp', '--cold'],
    ['a new variable', { server: { ...OVEN, env: { NODE_OPTIONS: '--import=x' } } }, 'mcp', 'NODE_OPTIONS'],
  ])('update refuses %s until --with names its kind', async (_, change, kind, shown) => {
    const here = await published(BOTH, '--with hooks,mcp');
    here.release({ ...BOTH, ...change });
    const before = here.tree();
    const other = kind === 'mcp' ? 'hooks' : 'mcp';
    for (const flags of ['--yes', `--yes --force --with ${other}`]) {
      expect(await here.askconv(`update ${flags}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(shown) });
    }
    expect((await here.askconv('update --diff')).code).toBe(0);
    expect(here.tree()).toEqual(before);
    expect((await here.askconv(`update --with ${kind}`)).code).toBe(0);
    expect((await here.askconv('update --yes')).code).toBe(0);
  });

  test('the refusal is located at the manifest, and speaks of --yes only if that was passed', async () => {
    const here = await published(BOTH, '--with hooks');
    here.release({ hooks: ['echo other'] });
    expect((await here.askconv('update')).stderr).toMatch(/^\.askconv-manifest.json:1:1: error: .* on a terminal\. /m);
    expect((await here.askconv('update --yes')).stderr).toContain('on a terminal without --yes');
  });

  test("a yes to one plugin's command is none to another's", async () => {
    const here = await world();
    const release = (pot) =>
      here.commit('ann/market', {
        ...marketplace({ kit: './kit', pot: './pot' }),
        ...kit(BOTH, 'kit', 'kit/'),
        ...kit(pot, 'pot', 'pot/'),
      });
    release({});
    await here.askconv('add ann/market -t gemini --plugin kit,pot --with hooks');
    release({ hooks: BOTH.hooks });
    expect(await here.askconv('update --yes')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('pot would run'),
    });
  });

  test('an update that changes a hook prints the trust step again', async () => {
    const here = await published(BOTH);
    const added = await here.askconv('add ann/kit -t codex --with hooks --json');
    const [{ text }] = JSON.parse(added.stdout).steps;
    expect((await here.askconv('update')).stdout).not.toContain(text);
    here.release({ hooks: ['echo other'] });
    expect((await here.askconv('update --with hooks')).stdout).toContain(text);
  });
});
