// The commands that runtimes give to PowerShell on Windows, in PowerShell 7 on Linux.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { targets } from '../../src/targets/index.js';
import { tempFolder, writeTree } from '../support/cli.js';
import { declared } from '../support/declarations.js';
import { hooked } from '../support/hooks.js';
import { powershell } from './programs.js';

const FILES = hooked({ 'PreToolUse Bash': 'if grep -q siege; then echo No siège >&2; exit 2; fi', Stop: 'true' });
const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;

describe.each(targets.filter(({ hooks }) => hooks?.host?.windows))(
  '$id',
  ({ id, hooks, projectFolder, userFolder }) => {
    const { key = 'command' } = hooks.host.windows;
    const { events, tools } = hooks.dialect;
    const shell = Object.keys(tools).find((name) => tools[name].name === 'Bash');

    function installed(options = {}, under = '', name = "the king's $gate [1]") {
      const home = join(tempFolder(), name);
      const project = join(home, 'project');
      const { texts, items } = declared(FILES, id, options);
      writeTree(project, { '.git/HEAD': '' });
      writeTree(join(home, under), texts);
      const lineAt = (event) =>
        items[Object.keys(items).find((name) => events[name].raises.includes(event))][0].hooks[0][key];
      function start(event, { cwd = project, env = {}, fill = (line) => line } = {}) {
        // Gemini adds this, and the others lose nothing by it.
        const line = `${fill(lineAt(event))}; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }`;
        const { status, stdout, stderr } = spawnSync(
          powershell.path,
          ['-NoProfile', '-NonInteractive', '-Command', line],
          {
            cwd,
            env: { PATH, HOME: home, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', ...env },
            input: JSON.stringify({ cwd, tool_name: shell, tool_input: { command: 'touch siege' } }),
            encoding: 'utf8',
          },
        );
        return { status, output: stdout + stderr };
      }
      return { home, project, lineAt, start };
    }
    const guarded = { status: 0, output: expect.stringMatching(/^\{.*No siège.*\}\n$/) };
    const failed = (status) => ({ status, output: expect.stringContaining('askconv uninstall') });

    test('starts the adapter of a project', () => {
      const { start, project, lineAt } = installed({}, 'project');
      // Gemini reads a project's settings only in its root.
      const cwd = id === 'gemini' ? project : join(project, 'keep/cellar');
      mkdirSync(cwd, { recursive: true });
      expect(start('PreToolUse', { cwd })).toEqual(guarded);
      // Windows PowerShell 5 has neither.
      expect(lineAt('PreToolUse').replace(/<#.*#>/, '')).not.toMatch(/\|\||&&/);
    });

    test('starts the adapter in the user folder, also where a variable has moved it', () => {
      expect(installed({ global: true }, userFolder.path).start('PreToolUse')).toEqual(guarded);
      const { variable, parentVariable } = userFolder;
      const { start, home } = installed({ global: true }, variable ? 'moved' : `moved/${userFolder.path}`);
      expect(start('PreToolUse', { env: { [variable ?? parentVariable]: join(home, 'moved') } })).toEqual(guarded);
    });

    test('starts the adapter of a plugin', () => {
      // Gemini pastes the folder into the command, so it cannot hold a `$`.
      const { start, home } = installed({ layout: 'plugin' }, '', "the king's gate");
      const root = join(home, id);
      const fill = (line) => line.replaceAll('${extensionPath}', () => root);
      expect(start('PreToolUse', { env: { CLAUDE_PLUGIN_ROOT: root }, fill })).toEqual(guarded);
    });

    test('without Node or the adapter, a guard denies and another hook only reports', () => {
      const { start, project } = installed({}, 'project');
      expect(start('PreToolUse', { fill: (line) => `$env:PATH = ''; ${line}` })).toEqual(failed(2));
      rmSync(join(project, projectFolder, 'support'), { recursive: true });
      expect(start('PreToolUse')).toEqual(failed(2));
      expect(start('Stop')).toEqual(failed(id === 'copilot' ? 0 : 1));
    });
  },
);
