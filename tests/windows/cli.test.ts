// askconv in Windows' own Node, under Wine.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { bin, readTree, repository, run, tempFolder } from '../support/cli.js';
import { windowsNode } from './programs.js';
import { onWindows, runIn } from './wine.js';

const FLAGS = ['--target', 'copilot,codex,gemini,opencode,pi,qwen,droid', '--with', 'hooks,mcp'];
const PLUGINS = ['awkward-plugin', 'hooks-plugin', 'mcp-plugin'];
const USERS = { '.codex/hooks.json': '{\r\n  "hooks": {}\r\n}\r\n' };

function askconv(cwd, ...args) {
  const result = runIn(inject('winePrefix'), ['wine', windowsNode.path, onWindows(bin), ...args], { cwd });
  expect(result.status, result.stderr).toBe(0);
  return result;
}

function project() {
  const cwd = tempFolder(USERS);
  for (const name of PLUGINS)
    cpSync(join(repository, 'fixtures', name), join(cwd, 'my plugins', name), { recursive: true });
  return cwd;
}

const sources = (slash) => PLUGINS.map((name) => `my plugins${slash}${name}`);

test('a port is the same as on Linux, passes the check there, and is removed whole', async () => {
  const [windows, linux] = [project(), project()];
  const before = readTree(windows);
  askconv(windows, ...sources('\\'), ...FLAGS);
  expect((await run([...sources('/'), ...FLAGS], { cwd: linux })).code).toBe(0);
  expect(Object.keys(readTree(windows))).toContain('.github/support/gatehouse/askconv-hooks.cjs');
  expect(readTree(windows)).toEqual(readTree(linux));

  askconv(linux, ...sources('\\'), ...FLAGS, '--check');
  askconv(linux, 'uninstall', ...FLAGS.slice(0, 2));
  expect(readTree(linux)).toEqual(before);
});

test('a plugin is added to the user folder, listed and removed', () => {
  const cwd = project();
  const user = JSON.parse(
    runIn(inject('winePrefix'), ['wine', windowsNode.path, '-p', 'JSON.stringify(os.homedir())']).stdout,
  );
  const hooks = join(inject('winePrefix'), user.replace('C:', 'drive_c').replaceAll('\\', '/'), '.codex/hooks.json');
  askconv(cwd, 'add', '.\\my plugins\\hooks-plugin', '--target', 'codex', '--global', '--with', 'hooks');
  expect(existsSync(hooks)).toBe(true);
  expect(askconv(cwd, 'list', '--global').stdout).toContain('gatehouse');
  askconv(cwd, 'remove', 'gatehouse', '--global');
  expect(existsSync(hooks)).toBe(false);
});
