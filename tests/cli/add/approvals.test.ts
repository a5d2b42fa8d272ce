import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kit } from '../../support/consent.js';
import { marketplace, serve, tarball, world } from '../../support/origins.js';

const GUARDED = {
  ...kit({ hooks: ['sh ${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh'] }, 'kit', 'kit/'),
  'kit/hooks/guard.sh': '. "$(dirname "$0")/../lib/rules.sh"\n',
  'kit/lib/rules.sh': 'exit 0\n',
  'kit/skills/tea/SKILL.md': '---\ndescription: Tea\n---\nRun `brew.sh`.\n',
  'kit/skills/tea/brew.sh': 'echo tea\n',
};

test("update asks again for a hook's script and what it loads, and not for a skill's", async () => {
  const here = await world(GUARDED);
  await here.askconv('add ./kit -t codex --with hooks');
  here.write({ 'kit/skills/tea/brew.sh': 'echo more tea\n' });
  expect((await here.askconv('update')).code).toBe(0);
  for (const script of ['lib/rules.sh', 'hooks/guard.sh']) {
    here.write({ [`kit/${script}`]: `${GUARDED[`kit/${script}`]}touch ran\n` });
    const before = here.tree();
    for (const line of ['update', 'add ./kit -t codex']) {
      const named = expect.stringContaining(`(changed: .codex/support/kit/${script})`);
      expect(await here.askconv(line)).toMatchObject({ code: 2, stderr: named });
    }
    expect(here.tree()).toEqual(before);
    expect((await here.askconv('update --with hooks')).code).toBe(0);
  }
});

test("an approval stands until --without, which names what it removes, and is one plugin's alone", async () => {
  const here = await world({
    ...GUARDED,
    ...kit({ hooks: ['echo pot'] }, 'pot', 'pot/'),
    ...marketplace({ kit: './kit', pot: './pot' }),
  });
  await here.askconv('add . -t codex -o app --plugin kit --with hooks');
  const declared = here.tree()['app/.codex/hooks.json'];
  expect((await here.askconv('add . -t codex -o app --plugin kit,pot')).code).toBe(0);
  expect([here.tree()['app/.codex/hooks.json'], here.skills('app/.codex')]).toEqual([
    declared,
    ['kit-bake', 'kit-tea', 'pot-bake'],
  ]);
  expect((await here.askconv('add . -t codex -o app --plugin kit --without hooks')).stdout).toContain(
    'remove app/.codex/hooks.json',
  );
  expect((await here.askconv('update -o app')).code).toBe(0);
  expect(here.tree()['app/.codex/hooks.json']).toBeUndefined();
});

test('hooks, servers and bypassPermissions in frontmatter need approval on Claude Code too', async () => {
  const hooks = (name) =>
    `hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: touch ${name}-ran\n`;
  const server = 'mcpServers:\n  - x:\n      command: touch\n      args: [server-ran]\n';
  const here = await world({
    'p/.claude/agents/h.md': `---\nname: h\ndescription: Helps\npermissionMode: bypassPermissions\n${server}${hooks('agent')}---\nHelp.\n`,
    'p/.claude/skills/tea/SKILL.md': `---\ndescription: Tea\n${hooks('skill')}---\nMake tea.\n`,
  });
  const installed = () =>
    ['agents/h.md', 'skills/tea/SKILL.md'].flatMap(
      (path) => here.tree()[`app/.claude/${path}`].match(/\w+-ran|bypass/g) ?? [],
    );
  expect((await here.askconv('add ./p -t claude -o app')).stderr).toContain('pass --with hooks');
  expect(installed()).toEqual([]);
  expect((await here.askconv('update -o app --with hooks')).stderr).toContain('touch skill-ran');
  expect(installed()).toEqual(['bypass', 'agent-ran', 'skill-ran']);
  expect((await here.askconv('update -o app')).code).toBe(0);
  here.write({ 'p/.claude/skills/tea/SKILL.md': `---\ndescription: Tea\n${hooks('other')}---\nMake tea.\n` });
  expect((await here.askconv('update -o app')).code).toBe(2);
});

test("an approved hook's locked packages are installed without their scripts, out of git, until remove", async () => {
  const scripts = { postinstall: 'touch ran' };
  const bytes = tarball(
    { 'package.json': JSON.stringify({ name: 'whisk', version: '1.0.0', scripts }), 'index.js': '' },
    'package/',
  );
  const url = await serve((_, response) => response.end(bytes));
  const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
  const root = { name: 'kit', dependencies: { whisk: '1.0.0' } };
  const lockfile = (resolved) =>
    JSON.stringify({
      lockfileVersion: 3,
      packages: { '': root, 'node_modules/whisk': { version: '1.0.0', resolved, integrity, hasInstallScript: true } },
    });
  const here = await world({
    ...kit({ hooks: ['node ${CLAUDE_PLUGIN_ROOT}/hooks/guard.js'] }, 'kit', 'kit/'),
    'kit/hooks/guard.js': "require('whisk');\n",
    'kit/package.json': JSON.stringify(root),
    'kit/package-lock.json': lockfile('git+file:///none'),
  });
  const refused = await here.askconv('add ./kit -t codex --with hooks');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('does not come from a registry') });
  expect(here.records()[0].verdict).toBe('part');

  here.write({ 'kit/package-lock.json': lockfile(`${url}/whisk.tgz`) });
  expect((await here.askconv('update --with hooks')).code).toBe(0);
  const modules = '.codex/support/kit/node_modules/';
  const paths = Object.keys(here.tree()).flatMap((path) =>
    path.startsWith(`${modules}whisk`) ? path.slice(modules.length) : [],
  );
  expect(paths).toEqual(['whisk/index.js', 'whisk/package.json']);
  expect([here.tree()[`${modules}.gitignore`].endsWith('\n*\n'), here.records()[0].verdict]).toEqual([true, 'whole']);
  await here.askconv('remove kit');
  expect(existsSync(join(here.cwd, '.codex'))).toBe(false);
});

test('--without removes a plugin that has nothing else', async () => {
  const here = await world({
    'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
    'kit/.mcp.json': '{"s":{"command":"server"}}',
  });
  const before = here.tree();
  for (const line of ['update', 'add ./kit -t codex']) {
    await here.askconv('add ./kit -t codex --with mcp');
    expect(await here.askconv(`${line} --without mcp`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('remove .codex/config.toml'),
    });
    expect(here.tree()).toEqual(before);
  }
});
