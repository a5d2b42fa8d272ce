import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { repository, run } from '../support/cli.js';
import { MANIFEST, project, QUESTION, UNREADABLE } from '../support/project.js';

const MIRROR = 'src -t copilot --layout mirror -o out';

test('converts a folder, says how to invoke the result, and leaves the source alone', async () => {
  const { askconv, tree } = project({ 'flows/bake.md': QUESTION });
  const { code, stdout } = await askconv('--target copilot ./flows');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^1 file written; 1 question converted\.\n.*flows {2}ported whole\n.*in \.github\/skills.*\n.*\/bake\n$/,
  );
  expect(tree()['.github/skills/bake/SKILL.md']).toContain('1. **Rye**');
  expect(tree()['flows/bake.md']).toBe(QUESTION);
  expect((await askconv('convert --target copilot ./flows')).stdout).toMatch(/^1 file unchanged/);
});

test('gives the version and the flags of the default command', async () => {
  const { version } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  expect(await run(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await run(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--layout') });
});

test.each([
  ['', /no source given/],
  ['src', /no target given/],
  ['lsit', /"lsit" is not a command or a folder. Did you mean "list"/],
  ['uninstal kit --yes', /Did you mean "uninstall"/],
  ['nowhere -t copilot', /cannot read nowhere: no such file/],
  ['src -t copliot', /Did you mean "copilot"/],
  ['empty -t copilot', /empty contains no markdown/],
  ['empty/notes.txt -t copilot', /not a markdown file/],
  ['src -t copilot --layout flat', /project, plugin, mirror/],
  ['src -t copilot --chekc', /Did you mean --check/],
  ['src -t copilot --global -o out', /cannot be used with/],
  ['src -t copilot --accept unreadable-questoin', /Did you mean "unreadable-question"/],
  ['src -t copilot -o empty/notes.txt', /empty\/notes.txt.*file/],
  ['src -t copilot --ask-tool', /for Codex or pi. Add one/],
  ['- -t copilot,codex', /single --target/],
  ['- src -t copilot', /other sources/],
  ['- -t copilot --check', /--check does not apply/],
])('askconv %s exits 2 and writes nothing', async (command, message) => {
  const { askconv, paths } = project({ 'src/bake.md': QUESTION, 'empty/notes.txt': '' });
  expect(await askconv(command)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(paths()).toHaveLength(2);
});

test('converts stdin as mirror would', async () => {
  const stdin = `\ufeff${QUESTION.replaceAll('\n', '\r\n')}`;
  const { askconv, tree } = project({ 'src/bake.md': stdin });
  await askconv(MIRROR);
  expect(await askconv('- -t copilot', { stdin })).toEqual({ code: 0, stdout: tree()['out/bake.md'], stderr: '' });
  expect(await askconv('- -t copilot')).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(JSON.parse((await askconv('- -t copilot --json', { stdin })).stdout).output).toBe(tree()['out/bake.md']);
});

describe('with output that is out of date', () => {
  async function drifted() {
    const folder = project({ 'src/bake.md': QUESTION, 'src/old.md': 'Old\n', 'src/same.md': 'Same\n' });
    await folder.askconv(MIRROR);
    rmSync(join(folder.cwd, 'src/old.md'));
    folder.write({ 'src/bake.md': QUESTION.replace('Rye', 'Barley'), 'src/new.md': 'New' });
    return folder;
  }

  test.each([
    ['--check', 1, /^changed out\/bake.md\nmissing out\/new.md\nstale {3}out\/old.md\nOut of date/],
    ['--dry-run', 0, /^update out\/bake.md\ncreate out\/new.md\nremove out\/old.md\n2 files to write/],
    ['--diff', 0, /^-1\. \*\*Rye.*\n\+1\. \*\*Barley/m],
  ])('%s reports it and writes nothing', async (flag, code, output) => {
    const { askconv, tree } = await drifted();
    const before = tree();
    expect(await askconv(`${MIRROR} ${flag}`)).toMatchObject({ code, stdout: expect.stringMatching(output) });
    expect(tree()).toEqual(before);
  });

  test('--diff is a patch that makes --check pass', async () => {
    const { askconv, cwd } = await drifted();
    const { stdout } = await askconv(`${MIRROR} --diff`);
    expect(spawnSync('git', ['apply'], { cwd, input: stdout, encoding: 'utf8' }).stderr).toBe('');
    expect((await askconv(`${MIRROR} --check`)).code).toBe(0);
  });

  test('--diff is coloured on a terminal, unless NO_COLOR is set', async () => {
    const { askconv } = await drifted();
    expect((await askconv(`${MIRROR} --diff`, { isTTY: true })).stdout).toContain('\u001b[32m+New');
    expect((await askconv(`${MIRROR} --diff`, { isTTY: true, env: { NO_COLOR: '1' } })).stdout).not.toContain('\u001b');
  });

  test('--json lists each file and mention', async () => {
    const { askconv } = await drifted();
    const { stdout, stderr } = await askconv(`${MIRROR} --check --json`);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual({
      version: 1,
      exitCode: 1,
      mode: 'check',
      targets: ['copilot'],
      folders: ['out'],
      files: [
        { file: 'out/bake.md', status: 'changed', target: 'copilot' },
        { file: 'out/new.md', status: 'missing', target: 'copilot' },
        { file: 'out/old.md', status: 'stale' },
        { file: 'out/same.md', status: 'unchanged', target: 'copilot' },
      ],
      invocables: [],
      mentions: [{ file: 'src/bake.md', line: 3, column: 5, dialect: 'bullet-fields', outcome: 'menu', rule: 'keys' }],
      diagnostics: [],
    });
  });
});

test('--json gives a document where the run cannot start', async () => {
  const { code, stdout } = await project().askconv('nowhere -t pi --json');
  expect([code, JSON.parse(stdout)]).toEqual([2, { version: 1, exitCode: 2, error: expect.stringMatching(/nowhere/) }]);
});

test('a warning has a place and a code, and fails only --strict', async () => {
  const { askconv, paths } = project({ 'src/bake.md': UNREADABLE });
  const warning = expect.stringMatching(/^src\/bake\.md:3:1: warning: .+ \[unreadable-question\]\n$/);
  expect(await askconv(`${MIRROR} --strict --quiet`)).toEqual({ code: 1, stdout: '', stderr: warning });
  expect(paths('out')).toEqual([`out/${MANIFEST}`, 'out/bake.md']);
  expect(await askconv(MIRROR)).toMatchObject({ code: 0, stderr: warning });
  expect(await askconv(`${MIRROR} --quiet`)).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await askconv(`${MIRROR} --strict --accept unreadable-question`)).toMatchObject({ code: 0, stderr: '' });
});

test('groups a repeated warning, and shows progress only on a terminal', async () => {
  const { askconv } = project(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`src/${n}.md`, UNREADABLE])));
  expect((await askconv(MIRROR, { isTTY: true })).stderr).toContain('\rWriting... 200');
  const { stdout, stderr } = await askconv(MIRROR);
  expect(stderr).toMatch(/^src\/0.md:3:1: warning: .*\n {2}the same in 199 more places: src\/1.md:3:1, .*\n$/);
  expect(stdout).toContain('200 warnings');
});

test.each(['', '--diff', '--diff --json', '--dry-run'])('%s prints no control character raw', async (flags) => {
  const { askconv } = project({ 'src/a\u202e.md': `\u001b]0;title\u0007\u009b2J\n\n${UNREADABLE}` });
  const { stdout, stderr } = await askconv(`${MIRROR} ${flags}`);
  expect(stdout + stderr).toContain('a\\u202e.md');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("a name that is one of the runtime's own commands is reported, and is not the one suggested", async () => {
  const { askconv } = project({ 'flows/help.md': 'Help.', 'flows/knead.md': 'Knead.' });
  const { stdout, stderr } = await askconv('flows -t copilot --verbose');
  expect(stderr).toMatch(/^flows\/help\.md:.*its own \/help.*\[built-in-command\]\n$/);
  expect(stdout).toContain('To invoke one: /knead');
});

test("a file manager's and Python's leftovers are not shipped", async () => {
  const { askconv, paths } = project({ 'a/SKILL.md': 'A', 'a/.DS_Store': '', 'a/__pycache__/x.pyc': '' });
  await askconv('a -t copilot');
  expect(paths('.github')).toEqual(['.github/skills/a/SKILL.md']);
});

test('--check says that strict mode is why it fails, where the files are up to date', async () => {
  const { askconv } = project({ 'src/bake.md': UNREADABLE });
  await askconv('src -t pi -o out');
  const { code, stdout, stderr } = await askconv('src -t pi -o out --check --strict');
  expect([code, stdout]).toEqual([1, expect.stringContaining('Up to date')]);
  expect(stderr).toContain('strict mode fails on 1 warning. Fix it, or --accept its code');
});

test('a folder that is named almost like a command is a source', async () => {
  expect((await project({ 'lists/bake.md': 'Bake.' }).askconv('lists -t pi')).code).toBe(0);
});

test('the invocation that is shown is the one named like its plugin', async () => {
  const { askconv } = project({
    'loop/.claude-plugin/plugin.json': '{"name":"loop"}',
    'loop/commands/cancel.md': 'Stop.',
    'loop/commands/loop.md': 'Start.',
  });
  expect((await askconv('loop -t copilot')).stdout).toContain('To invoke one: /loop\n');
});

test('a mistyped name among many gets the suggestion alone', async () => {
  const names = ['knead', ...Array.from({ length: 12 }, (_, n) => `shape${n}`)];
  const { askconv } = project(Object.fromEntries(names.map((name) => [`src/${name}.md`, 'Bake.'])));
  expect((await askconv('src -t pi --only kneed')).stderr).toMatch(/Did you mean "knead"\?\n$/);
  expect((await askconv('src -t pi --only zzzzz')).stderr).toContain('Choose from knead, shape0');
});
