import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bin } from '../support/cli.js';
import { plugin } from '../support/plugins.js';
import { project } from '../support/project.js';

const preload = new URL('./preload/fail-rename.js', import.meta.url).href;
const hooks = {
  PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'sh "${CLAUDE_PLUGIN_ROOT}/guard.sh"' }] }],
};
const FILES = {
  ...plugin('kit', { name: 'kit' }),
  'kit/hooks/hooks.json': JSON.stringify({ hooks }),
  'kit/guard.sh': 'exit 0\n',
  '.gemini/settings.json': '{ "theme": "dark" }',
};

test.each(['copilot', 'gemini'])(
  'on %s a killed run declares no hook without its scripts, and can be undone',
  async (id) => {
    const command = `kit -t ${id} --with hooks`;
    const whole = project(FILES);
    await whole.askconv(command);
    const isDeclared = (tree) =>
      Object.entries(tree).some(
        ([path, text]) => /^\.(github\/hooks|gemini\/settings)/.test(path) && text.includes('"hooks"'),
      );
    expect(isDeclared(whole.tree())).toBe(true);

    for (let at = 1, status = null; status !== 0; at++) {
      const { cwd, tree, askconv } = project(FILES);
      const env = { ...process.env, FAIL_BY: 'kill', FAIL_AT: `${at}` };
      ({ status } = spawnSync(process.execPath, ['--import', preload, bin, ...command.split(' ')], { cwd, env }));
      expect(status ?? 0).toBe(0);
      if (isDeclared(tree())) expect(Object.keys(tree())).toEqual(expect.arrayContaining(whole.paths()));
      expect((await askconv(command)).code).toBe(0);
      expect(tree()).toEqual(whole.tree());
      await askconv('remove kit');
      expect(tree()).toEqual(FILES);
    }
  },
);

test('an update that renames a guard and fails at any step leaves the guard with its script', async () => {
  const command = 'kit -t codex --with hooks';
  for (let at = 1, status = null; status !== 0; at++) {
    const { cwd, tree, write, askconv } = project(FILES);
    await askconv(command);
    write({
      'kit/hooks/hooks.json': FILES['kit/hooks/hooks.json'].replace('guard.sh', 'new.sh'),
      'kit/new.sh': 'exit 0\n',
    });
    rmSync(join(cwd, 'kit/guard.sh'));
    const env = { ...process.env, FAIL_AT: `${at}` };
    ({ status } = spawnSync(process.execPath, ['--import', preload, bin, ...command.split(' ')], { cwd, env }));
    const [script] = /(?:guard|new)\.sh/.exec(tree()['.codex/support/kit/askconv-hooks.cjs']);
    expect([tree()[`.codex/support/kit/${script}`], tree()['.codex/hooks.json']]).toEqual([
      'exit 0\n',
      expect.stringContaining('PreToolUse'),
    ]);
  }
});
