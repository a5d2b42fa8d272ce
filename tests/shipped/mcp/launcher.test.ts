import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { kit } from '../../port/mcp/support.js';
import { readTree, run, tempFolder, writeTree } from '../../support/cli.js';

const PRINTS = 'console.log(JSON.stringify([...process.argv.slice(2), process.cwd()]))';
const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
const script = (...args) => ({ command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/pot.js', ...args] });

/** Ports a server to Codex, and gives the means to start it as its entry says. */
async function portedPot(pot, text, flags = [], file = '.codex/config.toml') {
  const root = tempFolder();
  const [cwd, home] = ["my $project's", 'home'].map((name) => join(root, name));
  writeTree(join(root, 'kit'), kit({ pot }, { 'pot.js': text }));
  mkdirSync(join(cwd, 'deep/er'), { recursive: true });
  const env = { PATH, HOME: home, USERPROFILE: home, CODEX_HOME: join(root, 'moved') };
  const askconv = (...args) => run([...args, '-t', 'codex'], { cwd, env });
  expect((await askconv('../kit', '--with', 'mcp', ...flags)).code).toBe(0);
  const saved = readFileSync(join(cwd, file), 'utf8');
  const { command, args } = Object.values(
    file.endsWith('.toml') ? parse(saved).mcp_servers : JSON.parse(saved).mcpServers,
  )[0];
  const start = (more = {}, from = cwd) =>
    spawnSync(command, args, { cwd: from, env: { ...env, ...more }, encoding: 'utf8' });
  return { root, cwd, env, command, args, start, askconv };
}

test('variables are filled in as Claude Code fills them', async () => {
  const written = ['${A}', '$A', '${U}', '${U:-d}', '${EMPTY:-d}', '${NESTED}', '${GONE:-d}', '${toString}'];
  const { start, cwd } = await portedPot(script(...written), PRINTS);
  const { stdout } = start({ A: 'a $& b', EMPTY: '', NESTED: '${A}', GONE: 'ASKCONV_UNSET' });
  expect(JSON.parse(stdout)).toEqual(['a $& b', '$A', '${U}', 'd', '', '${A}', 'd', '${toString}', cwd]);
});

test("a project's server starts from a folder inside it", async () => {
  const { start, cwd } = await portedPot(script(), PRINTS);
  const deeper = join(cwd, 'deep/er');
  expect(JSON.parse(start({}, deeper).stdout)).toEqual([deeper]);
});

test("a user's server starts from a user folder that a variable has moved", async () => {
  const { start, cwd } = await portedPot(script(), PRINTS, ['--global'], '../moved/config.toml');
  expect(JSON.parse(start().stdout)).toEqual([cwd]);
});

test("a plugin's server starts whatever its marketplace is called", async () => {
  const flags = ['--layout', 'plugin', '--out', 'built'];
  const { start, cwd, env } = await portedPot(script(), PRINTS, flags, 'built/codex/.mcp.json');
  writeTree(env.CODEX_HOME, { 'plugins/cache/another/other/1.0.0/askconv-mcp/pot.cjs': '' });
  cpSync(join(cwd, 'built/codex'), join(env.CODEX_HOME, 'plugins/cache/shop/kit/local'), { recursive: true });
  expect(JSON.parse(start().stdout)).toEqual([cwd]);
});

test("the server's exit code is the launcher's", async () => {
  expect((await portedPot(script(), 'process.exit(7)')).start().status).toBe(7);
});

test('a command that is not there is named, without the value of its variable', async () => {
  const { status, stderr } = (await portedPot({ command: '${POT}' }, '')).start({ POT: 'no-such-secret' });
  expect([status, stderr]).toEqual([127, 'The server plugin_kit_pot cannot run ${POT}: ENOENT\n']);
});

test.skipIf(process.platform === 'win32')('a signal reaches the server', async () => {
  const waits = "process.on('SIGTERM', () => process.exit(9)); console.log('up'); process.stdin.resume()";
  const { command, args, cwd, env } = await portedPot(script(), waits);
  const child = spawn(command, args, { cwd, env });
  await once(child.stdout, 'data');
  child.kill();
  expect(await once(child, 'exit')).toEqual([9, null]);
});

test('uninstall leaves nothing of a server', async () => {
  const { askconv, cwd } = await portedPot(script(), PRINTS);
  expect((await askconv('uninstall', 'kit')).code).toBe(0);
  expect(readTree(cwd)).toEqual({});
});
