import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isWindows, project } from '../../support/project.js';
import { port, source } from '../support.js';

const ROOT = '${CLAUDE_PLUGIN_ROOT}';
const guarded = (command) => JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } });
const GATE = {
  '.claude-plugin/plugin.json': '{"name":"gate"}',
  'skills/open/SKILL.md': '---\ndescription: Opens\n---\nRun `node ${CLAUDE_SKILL_DIR}/count.js`.\n',
  'skills/open/count.js': "console.log(require('node:os').EOL.length > 0);",
  'hooks/hooks.json': guarded(`node ${ROOT}/hooks/guard.js`),
  'hooks/guard.js': "require('node:fs'); console.error('shut'); process.exit(2);",
};
const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`gate/${path}`, text]));
const node = (cwd, args, input) => spawnSync(process.execPath, args, { cwd, input, encoding: 'utf8' }).stdout;
const guard = (cwd) =>
  node(
    cwd,
    ['.codex/support/gate/askconv-hooks.cjs', 'PreToolUse'],
    JSON.stringify({ cwd, tool_name: 'Bash', tool_input: { command: 'ls' } }),
  );
const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.invalid', ...args], { cwd, stdio: 'ignore' });

describe('the module type', () => {
  test.skipIf(isWindows)('stays CommonJS in a project of ES modules', async () => {
    const { askconv, cwd } = project({ ...inFolder(GATE), 'package.json': '{"type":"module"}' });
    await askconv('gate -t codex --with hooks');
    expect(guard(cwd)).toMatch(/"deny".*shut/);
    expect(node(cwd, ['.codex/skills/gate-open/count.js'])).toBe('true\n');
  });

  test("goes with a skill that moves away from the plugin's package.json", () => {
    const { texts } = port({ ...GATE, 'package.json': '{"type":"module","version":"1.0.0"}' }, 'codex');
    expect(JSON.parse(texts['.codex/skills/gate-open/package.json'])).toEqual({ private: true, type: 'module' });
  });

  test("holds for the copy of a skill's script that a hook runs", () => {
    const { 'hooks/guard.js': _, ...files } = {
      ...GATE,
      'hooks/hooks.json': guarded(`node ${ROOT}/skills/open/count.js`),
    };
    expect(port(files, 'codex', { with: ['hooks'] }).texts).toHaveProperty(['.codex/support/gate/package.json']);
  });

  test("is left to the project for a .claude folder's ES modules", () => {
    const files = { 'skills/a/SKILL.md': 'A.\n', 'skills/a/run.js': "import fs from 'node:fs';\n" };
    expect(port(source(files, '.claude'), 'codex').texts).not.toHaveProperty(['.codex/skills/a/package.json']);
  });
});

test('a script that a prompt only names ships with its imports', () => {
  const { texts } = port(
    {
      '.claude-plugin/plugin.json': '{"name":"sextant"}',
      'skills/sight/SKILL.md': 'The program is `src/main.js`.\n',
      'package.json': '{"type":"module"}',
      'src/main.js': "import { angle } from './angle.js';",
      'src/angle.js': 'export const angle = 42;',
    },
    'codex',
  );
  const shipped = Object.keys(texts).flatMap((path) => path.split('support/sextant/')[1] ?? []);
  expect(shipped.sort()).toEqual(['package.json', 'src/angle.js', 'src/main.js']);
  expect(texts['.codex/skills/sextant-sight/SKILL.md']).toContain('`.codex/support/sextant/` (the plugin directory)');
});

describe('npm packages', () => {
  const IMPORTING = {
    ...GATE,
    'package.json': '{"dependencies":{"shape":"1.0.0"}}',
    'package-lock.json': '{}',
    'hooks/guard.js': "console.error(require('shape')); process.exit(2);",
  };
  const BUNDLED = {
    ...IMPORTING,
    'skills/open/count.js': "console.log(require('shape'));",
    'node_modules/shape/package.json': '{"dependencies":{"@kit/edge":"1"}}',
    'node_modules/shape/index.js': "module.exports = require('@kit/edge');",
    'node_modules/@kit/edge/index.js': "module.exports = 'round';",
    'node_modules/unused|shape/SKILL/index.js': '',
    'node_modules/shape/SKILL.md': 'Not a skill.\n',
  };

  test.skipIf(isWindows)('that the plugin carries ship with the scripts that import them', async () => {
    const { askconv, cwd, paths } = project(inFolder(BUNDLED));
    expect((await askconv('gate -t codex --with hooks --strict')).code).toBe(0);
    expect(guard(cwd)).toMatch(/"deny".*round/);
    expect(node(cwd, ['.codex/skills/gate-open/count.js'])).toBe('round\n');
    expect(paths('.codex').filter((path) => /unused/.test(path))).toEqual([]);
  });

  test('that git ignores have to be installed', async () => {
    const { askconv, paths } = project(inFolder({ ...BUNDLED, '.gitignore': 'node_modules\n' }));
    expect((await askconv('gate -t codex')).stderr).toContain(
      'In .codex/skills/gate-open, run npm ci --ignore-scripts',
    );
    expect(paths('.codex/skills').map((path) => path.split('/').at(-1))).toEqual([
      'SKILL.md',
      'count.js',
      'package-lock.json',
      'package.json',
    ]);
  });

  test('are a loss, with the command, until they are installed', async () => {
    const { askconv, write } = project(inFolder(IMPORTING));
    const before = await askconv('gate -t codex --with hooks --strict');
    expect(before.code).toBe(1);
    expect(before.stdout).toContain('ported in part');
    expect(before.stdout).toContain('cd .codex/support/gate && npm ci --ignore-scripts');
    write({ '.codex/support/gate/node_modules/shape/index.js': '' });
    const after = await askconv('gate -t codex --with hooks --strict');
    expect(after.code).toBe(0);
    expect(after.stdout).toContain('ported whole');
    expect(after.stdout).not.toContain('npm ci');
  });

  test('are no loss where only the sources of a bundle import them', () => {
    const files = { ...IMPORTING, 'hooks/guard.js': '', 'src/guard.ts': "import shape from 'shape';" };
    expect(port(files, 'codex', { with: ['hooks'] }).packages).toBeUndefined();
  });
});

describe('Python packages', () => {
  const commands = (files) =>
    port({ ...GATE, 'skills/open/plot.py': 'import numpy\n', ...files }, 'codex').steps?.map(
      ({ text }) => text.split(': ')[1],
    );

  test('get the command that installs them, where they are declared', () => {
    expect(commands({ 'skills/open/requirements.txt': '# Plots\r\nnumpy\r\n' })).toEqual([
      'python3 -m pip install -r .codex/skills/gate-open/requirements.txt',
    ]);
    expect(commands({ 'pyproject.toml': '[project]\ndependencies = ["numpy>=2", "--user"]' })).toEqual([
      "python3 -m pip install 'numpy>=2'",
    ]);
  });

  test("bring the plugin's requirements along", () => {
    const { texts } = port({ ...GATE, 'skills/open/plot.py': '', 'requirements.txt': 'numpy' }, 'codex');
    expect(texts['.codex/support/gate/requirements.txt']).toBe('numpy');
  });

  test.each([
    ['only imported', {}],
    ['not listed', { 'pyproject.toml': '[tool.ruff]', 'requirements.txt': '# None yet' }],
    ['installed by the prompt', { 'requirements.txt': 'numpy', 'skills/open/SKILL.md': 'Run `uv run plot.py`.' }],
  ])('get none where they are %s', (_, files) => expect(commands(files)).toBeUndefined());
});

describe.skipIf(isWindows)('a committed port', () => {
  const SHELL = {
    ...GATE,
    'hooks/hooks.json': guarded(`${ROOT}/hooks/guard.sh`),
    'hooks/guard.sh': '#!/bin/sh\nexec "$(dirname "$0")/deny.sh"\n',
    'hooks/deny.sh': '#!/bin/sh\r\necho shut >&2\r\nexit 2\r\n',
  };

  async function written() {
    const made = project(inFolder(SHELL));
    execFileSync('chmod', ['+x', 'gate/hooks/guard.sh', 'gate/hooks/deny.sh'], { cwd: made.cwd });
    await made.askconv('gate -t codex --with hooks');
    return made;
  }

  test('still guards after a commit without modes and a checkout with CRLF', async () => {
    const { cwd } = await written();
    git(cwd, 'init');
    git(cwd, '-c', 'core.fileMode=false', 'add', '.codex');
    git(cwd, 'commit', '-m', 'port');
    git(cwd, 'clone', '-c', 'core.autocrlf=true', '.', 'clone');
    expect(guard(join(cwd, 'clone'))).toMatch(/"deny".*"shut"/);
  });

  test('fails --check once a script has CRLF, and the next run repairs it', async () => {
    const { askconv, write } = await written();
    write({ '.codex/support/gate/hooks/guard.sh': SHELL['hooks/guard.sh'].replaceAll('\n', '\r\n') });
    const codes = [];
    for (const flag of [' --check', '', ' --check'])
      codes.push((await askconv(`gate -t codex --with hooks${flag}`)).code);
    expect(codes).toEqual([1, 0, 0]);
  });

  test('fails --check once a skill has a script without its mode, and the next run repairs it', async () => {
    const { askconv, cwd } = project(inFolder({ ...GATE, 'skills/open/run': '#!/bin/sh\necho ran\n' }));
    const script = join(cwd, '.codex/skills/gate-open/run');
    chmodSync(join(cwd, 'gate/skills/open/run'), 0o755);
    await askconv('gate -t codex');
    chmodSync(script, 0o644);
    expect((await askconv('gate -t codex --check')).code).toBe(1);
    await askconv('gate -t codex');
    expect(execFileSync(script, { encoding: 'utf8' })).toBe('ran\n');
  });

  test('of two sources without a name shares no .gitattributes', () => {
    const loose = (name, script) =>
      source({ [`commands/${name}.md`]: `Run ${ROOT}/${script}`, [script]: '#!/bin/sh\n' }, name);
    const { texts } = port([loose('a', 'tools/a.sh'), loose('b', 'kit/b')], 'codex');
    expect(texts['.codex/support/tools/.gitattributes']).toBe('*.sh text=auto eol=lf\n');
    expect(texts['.codex/support/kit/.gitattributes']).toBe('b text=auto eol=lf\n');
  });

  test("keeps a skill's own .gitattributes", () => {
    const files = { ...GATE, 'skills/open/.gitattributes': '* text=auto', 'skills/open/run': '#!/bin/sh\n' };
    expect(port(files, 'codex').texts['.codex/skills/gate-open/.gitattributes']).toBe(
      '* text=auto\nrun text=auto eol=lf\n',
    );
  });

  test.each([
    ['hooks/\n', 'a clone will lack .codex/support/gate/hooks.'],
    ['.codex/\n', undefined],
  ])('is warned of where %j drops a part of it', async (rules, message) => {
    const { askconv, cwd, write } = project(inFolder(GATE));
    git(cwd, 'init');
    write({ '.codex/.gitignore': rules, '.gitignore': rules.startsWith('.') ? rules : '' });
    const { stderr } = await askconv('gate -t codex --with hooks');
    expect(/a clone will lack \S+/.exec(stderr)?.[0]).toBe(message);
  });
});
