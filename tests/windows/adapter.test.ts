// The hook adapter in Windows' own Node, under Wine.
import { rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { tempFolder, writeTree } from '../support/cli.js';
import { declared } from '../support/declarations.js';
import { command, hooked } from '../support/hooks.js';
import { windowsBash, windowsNode } from './programs.js';
import { onWindows, runIn } from './wine.js';

const GUARD = '. ${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh';
const SCRIPT = {
  'hooks/guard.sh': 'read -r call; case $call in *siege*) echo "No siege in $CLAUDE_PROJECT_DIR" >&2; exit 2; esac\n',
};
const BY_VARIABLE = { CLAUDE_CODE_GIT_BASH_PATH: onWindows(windowsBash.path) };

function installed(handlers) {
  const project = join(tempFolder(), "the king's gate");
  const { texts } = declared(hooked(handlers, SCRIPT), 'copilot');
  writeTree(project, texts);
  /** Gives the reason for a denial. */
  function fire(tool_name, tool_input, env = BY_VARIABLE) {
    const argv = ['wine', windowsNode.path, '.github\\support\\kit\\askconv-hooks.cjs', 'PreToolUse'];
    const input = JSON.stringify({ cwd: onWindows(project), tool_name, tool_input });
    const { status, stdout, stderr } = runIn(inject('winePrefix'), argv, { cwd: project, env, input });
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout.trim().split('\n').at(-1) || '{}').hookSpecificOutput?.permissionDecisionReason;
  }
  return { project, fire };
}

function installGit(folder) {
  writeTree(folder, { 'cmd/git.exe': '' });
  symlinkSync(dirname(windowsBash.path), join(folder, 'bin'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

test.each([
  ['where a variable says', () => BY_VARIABLE],
  ['in its usual place', () => installGit(join(inject('winePrefix'), 'drive_c/Program Files/Git')) && {}],
  ['beside the git on the PATH', () => ({ WINEPATH: onWindows(join(installGit(tempFolder()), 'cmd')) })],
])("a guard runs in Git's bash %s", (_, prepare) => {
  const { fire, project } = installed({ 'PreToolUse Bash': GUARD });
  const env = prepare();
  expect(fire('Bash', { command: 'echo siege' }, env)).toContain(`No siege in Z:${project}`);
  expect(fire('Bash', { command: 'echo peace' }, env)).toBeUndefined();
});

test('without a bash, a guard denies what it covers and names the remedy', () => {
  const { fire } = installed({ 'PreToolUse Bash': GUARD });
  expect(fire('Bash', { command: 'echo peace' }, {})).toContain('Git for Windows');
  expect(fire('Read', { path: 'a' }, {})).toBeUndefined();
});

test('a path in a rule matches with either slash', () => {
  const { fire, project } = installed({ PreToolUse: command('echo Hands off >&2; exit 2', { if: 'Write(keep/**)' }) });
  const paths = ['keep\\crown.txt', 'keep/crown.txt', onWindows(join(project, 'KEEP/a/b')), 'yard\\crown.txt'];
  expect(paths.map((path) => /Hands off/.test(fire('Write', { path })))).toEqual([true, true, true, false]);
});

test('a hook that runs out of time is ended, and the call goes ahead', () => {
  const forever = (line) => command(`while :; do ${line}; done`, { timeout: 1 });
  const { fire } = installed({ PreToolUse: [forever(':'), forever('true')] });
  expect(fire('Bash', { command: 'ls' })).toBeUndefined();
});
