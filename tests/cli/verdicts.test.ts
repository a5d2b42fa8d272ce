import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stepsByTarget } from '../../src/cli/report/next-steps.js';
import { rowLines } from '../../src/cli/report/verdicts.js';
import { kinds } from '../../src/core/diagnostics/index.js';
import { RETIRED_CODES } from '../../src/core/diagnostics/retired.js';
import { run, tempFolder } from '../support/cli.js';

const skill = (body, keys = '') => `---\ndescription: Bakes\n${keys}---\n${body}\n`;
const GONE = `Read \${CLAUDE_PLUGIN_ROOT}/gone.txt`;
const HOOKS = JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] } });

function marketplace(plugins, elsewhere = []) {
  const listings = [
    ...Object.keys(plugins).map((name) => ({ name, source: `./${name}` })),
    ...elsewhere.map((name) => ({ name, source: { source: 'github', repo: `bakers/${name}` } })),
  ];
  const files = Object.entries(plugins).flatMap(([name, own]) =>
    Object.entries({ '.claude-plugin/plugin.json': JSON.stringify({ name }), ...own }).map(([path, text]) => [
      `m/${name}/${path}`,
      text,
    ]),
  );
  return tempFolder({
    'm/.claude-plugin/marketplace.json': JSON.stringify({ name: 'm', plugins: listings }),
    ...Object.fromEntries(files),
  });
}

const PLUGINS = {
  empty: { 'README.md': 'Soon' },
  guard: { 'hooks/hooks.json': HOOKS },
  rye: { 'skills/bake/SKILL.md': skill(`${GONE}\n\n<!-- askconv-question -->`), 'hooks/hooks.json': HOOKS },
  spelt: { 'skills/bake/SKILL.md': skill('Bake.', 'color: red\n') },
};
const rowsIn = (stdout) => stdout.split('\n').filter((line) => /ported/.test(line));

test('a run ends with a row for each plugin, and then what to type', async () => {
  const { stdout, stderr } = await run(['m', '-t', 'copilot'], { cwd: marketplace(PLUGINS, ['oat', 'corn']) });
  expect(stdout.split('\n').slice(1)).toEqual([
    '  spelt  ported whole',
    '  rye    ported in part  hooks are not ported (+1 more)',
    '  empty  not ported      it has no skill, command, agent, hook or server',
    '  guard  not ported      hooks are not ported',
    '  Not in this folder: oat, corn. Use askconv add [plugin-elsewhere]',
    '  To port the hooks too, pass --with hooks',
    'Copilot CLI: 2 skills in .github/skills',
    '  To invoke one: /rye-bake',
    '',
  ]);
  expect(stderr).toContain('m/rye/skills/bake/SKILL.md:4:6: warning');
  expect(stderr).not.toContain('plugin-elsewhere');
});

test('notes are counted, and printed with --verbose', async () => {
  const cwd = marketplace({ spelt: PLUGINS.spelt });
  expect((await run(['m', '-t', 'copilot'], { cwd })).stderr).toBe('--verbose prints 1 note.\n');
  expect((await run(['m', '-t', 'copilot', '--verbose'], { cwd })).stderr).toMatch(/^m\/spelt.*note: "color".*\n$/);
});

test('a row says on which targets', async () => {
  const forPi = skill(`<!-- askconv-only pi -->${GONE}<!-- askconv-only-end --> Bake.`);
  const cwd = marketplace({ rye: { 'skills/bake/SKILL.md': forPi }, oat: { 'skills/roll/SKILL.md': skill(GONE) } });
  expect(rowsIn((await run(['m', '-t', 'copilot,pi,codex'], { cwd })).stdout)).toEqual([
    expect.stringMatching(/^ {2}rye {2}ported in part {2}on pi: gone.txt is not in the source$/),
    expect.stringMatching(/^ {2}oat {2}ported in part {2}gone.txt is not in the source$/),
  ]);
});

test('--accept changes no verdict', async () => {
  const cwd = marketplace({ rye: PLUGINS.rye, oat: { 'skills/roll/SKILL.md': skill(GONE) } });
  const { stdout } = await run(['m', '-t', 'pi', '--accept', 'path-not-found,unused-mark,not-ported'], { cwd });
  expect(rowsIn(stdout)).toEqual([
    '  rye  ported in part  hooks are not ported (+1 more)',
    '  oat  ported in part  gone.txt is not in the source',
  ]);
});

test('plugins that share a folder get the warnings of their own skills', async () => {
  const listing = (name) => ({ name, source: './', strict: false, skills: [`./skills/${name}`] });
  const cwd = tempFolder({
    'm/.claude-plugin/marketplace.json': JSON.stringify({ name: 'm', plugins: [listing('rye'), listing('oat')] }),
    'm/skills/rye/SKILL.md': skill(GONE),
    'm/skills/oat/SKILL.md': skill('Roll.'),
  });
  const { verdicts } = JSON.parse((await run(['m', '-t', 'pi', '--json'], { cwd })).stdout);
  expect(verdicts.map(({ plugin, ported }) => [plugin, ported])).toEqual([
    ['rye', 'part'],
    ['oat', 'whole'],
  ]);
});

test('53 plugins fit in 60 rows of 120 columns, unless warnings fail the run', async () => {
  const names = Array.from({ length: 53 }, (_, index) => `loaf-${index}`);
  const own = { ...PLUGINS.rye, 'skills/cut/SKILL.md': skill(`${GONE}${'/deep'.repeat(30)}`) };
  const cwd = marketplace(Object.fromEntries(names.map((name) => [name, own])), [...'abcd']);
  const { stdout, stderr } = await run(['m', '-t', 'copilot'], { cwd });
  const rows = (stderr + stdout).trimEnd().split('\n');
  expect(rows.length).toBeLessThanOrEqual(60);
  expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(120);
  expect(rows[0]).toMatch(/^--verbose prints .*\d+ warnings: .*53 not-ported/);
  expect(names.filter((name) => !new RegExp(` ${name}\\b`).test(stdout))).toEqual([]);
  expect(stdout).toContain('Not in this folder: 4 more plugins');
  expect((await run(['m', '-t', 'copilot', '--strict'], { cwd })).stderr).toContain('SKILL.md:4:6: warning');
});

test('they fit in the plugin layout too, with a long command and a step after it', async () => {
  const names = Array.from({ length: 53 }, (_, index) => `loaf-${index}`);
  const cwd = marketplace(Object.fromEntries(names.map((name) => [name, PLUGINS.rye])), [...'abcd']);
  const { stdout, stderr } = await run(['m', '-t', 'codex', '--layout', 'plugin', '-o', 'long/'.repeat(9)], { cwd });
  const lines = (stderr + stdout).trimEnd().split('\n');
  expect(lines.slice(-2)).toEqual([expect.stringContaining('To install one'), expect.stringContaining('Approve')]);
  expect(lines.reduce((rows, { length }) => rows + Math.ceil(length / 120), 0)).toBeLessThanOrEqual(60);
});

test("one target's reason is not given as every target's", async () => {
  const only = (target, text) => `<!-- askconv-only ${target} -->${text}<!-- askconv-only-end -->`;
  const body = `${only('pi', GONE)}\n\n${only('copilot', 'Run `claude --resume`.')}\n\nBake.`;
  const cwd = marketplace({ rye: { 'skills/bake/SKILL.md': skill(body) } });
  expect(rowsIn((await run(['m', '-t', 'copilot,pi'], { cwd })).stdout)).toEqual([
    expect.stringContaining("on copilot: it uses Claude Code's command line; on pi: gone.txt is not in"),
  ]);
});

test('a hook that is left out stays a loss once it is accepted', async () => {
  const hooks = HOOKS.replace('Stop', 'UserPromptExpansion');
  const cwd = marketplace({ rye: { ...PLUGINS.spelt, 'hooks/hooks.json': hooks } });
  const { stdout } = await run(['m', '-t', 'codex', '--layout', 'plugin', '--accept', 'hook-not-ported'], { cwd });
  expect(rowsIn(stdout)).toEqual([expect.stringMatching(/ported in part +Codex.* UserPromptExpansion/)]);
});

test('an argument that is read as Claude Code reads it is no loss', async () => {
  const cwd = marketplace({ rye: { 'commands/bake.md': skill('Bake $1.') } });
  const { stdout, stderr } = await run(['m', '-t', 'codex'], { cwd });
  expect(stderr).toContain('[second-argument]');
  expect(rowsIn(stdout)).toEqual(['  rye  ported whole']);
});

test('a config may still accept a retired code, which hides its successor', async () => {
  const cwd = marketplace({ rye: { 'skills/bake/SKILL.md': skill('<!-- askconv-onyl pi -->') } });
  writeFileSync(
    join(cwd, 'askconv.config.json'),
    JSON.stringify({ accept: ['unknown-mark', { code: 'name-clash', files: ['m/**'] }] }),
  );
  expect(await run(['m', '-t', 'pi', '--strict'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  expect(await run(['m', '-t', 'pi', '--strict', '--accept', 'over-limit'], { cwd })).toMatchObject({ code: 1 });
});

test('each retired code has a successor that exists', () => {
  expect(Object.entries(RETIRED_CODES).filter(([old, now]) => old in kinds || !(now in kinds))).toEqual([]);
});

test('a reason is never cut: it goes below on a narrow terminal, and stays on its row in a log', async () => {
  const cwd = marketplace({ 'lighthouse-keeper': { 'agents/lookout.md': skill('Watch.', 'tools: Read\n') } });
  const result = await run(['m', '-t', 'pi,copilot'], { cwd });
  const [, reason] = /^ {2}lighthouse-keeper {2}ported in part {2}(pi does not enforce .*)$/m.exec(result.stdout);
  const rows = [{ plugin: 'lighthouse-keeper', ported: 'part', reasons: [reason] }];
  expect(rowLines(rows, { columns: 70 }, {})).toEqual(['  lighthouse-keeper  ported in part', `    ${reason}`]);
  const [, ...narrow] = rowLines(rows, { columns: 30 }, {});
  expect(narrow.map((line) => line.trim()).join(' ')).toBe(reason);
  expect(Math.max(...narrow.map(({ length }) => length))).toBeLessThanOrEqual(30);
});

test('among many plugins those that fare alike share a row, and the counts agree', async () => {
  const plugins = Array.from({ length: 25 }, (_, index) => [`loaf-${index}`, index < 5 ? PLUGINS.rye : PLUGINS.spelt]);
  const cwd = marketplace(Object.fromEntries(plugins), [...'abcd']);
  const { stdout, stderr } = await run(['m', '-t', 'copilot'], { cwd });
  expect(stdout).toMatch(/^ {2}20 plugins {2}ported whole\n {4}loaf-\d+, loaf-/m);
  expect([stderr, stdout].map((text) => /(\d+) warnings/.exec(text)[1])).toEqual(['15', '15']);
  expect(stdout).not.toMatch(/\b0 \w/);
});

test('a skill behind a link that leaves the source is a loss, and a link elsewhere is none', async () => {
  const cwd = marketplace({ rye: PLUGINS.spelt, oat: PLUGINS.spelt });
  const outside = tempFolder({ 'SKILL.md': skill('Roll.') });
  symlinkSync(outside, join(cwd, 'm/rye/skills/roll'));
  symlinkSync(outside, join(cwd, 'm/oat/notes'));
  const { stdout } = await run(['m', '-t', 'pi', '--accept', 'link-leaves-source'], { cwd });
  expect(rowsIn(stdout)).toEqual(['  oat  ported whole', '  rye  ported in part  a symlink points outside the source']);
});

test('past ten warnings of a kind, the rest are counted', async () => {
  const cwd = marketplace({ spelt: PLUGINS.spelt }, [...'abcdefghijklmnop']);
  const { stderr } = await run(['m', '-t', 'codex', '--strict'], { cwd });
  expect(stderr).toContain('--verbose prints 6 more warnings of this kind [plugin-elsewhere]');
});

test("--json has the verdicts and each file's plugin", async () => {
  const { stdout } = await run(['m', '-t', 'copilot', '--json', '--plugin', 'rye,spelt'], {
    cwd: marketplace(PLUGINS),
  });
  expect(JSON.parse(stdout)).toMatchObject({
    files: [{ plugin: 'rye' }, { plugin: 'spelt' }],
    verdicts: [
      {
        plugin: 'rye',
        target: 'copilot',
        ported: 'part',
        reason: 'hooks are not ported',
        warnings: 3,
        losses: [
          { code: 'not-ported', summary: 'hooks are not ported' },
          { code: 'path-not-found', summary: 'gone.txt is not in the source' },
        ],
        differences: [],
      },
      {
        plugin: 'spelt',
        target: 'copilot',
        ported: 'whole',
        warnings: 0,
        losses: [],
        differences: [{ code: 'dropped-key', summary: '"color" is dropped' }],
      },
    ],
  });
});

test('in GitHub Actions the verdicts go to the job summary, as text', async () => {
  const cwd = marketplace({ 'a|<b>': { 'skills/bake/SKILL.md': skill('Bake.') } });
  const file = join(cwd, 'summary.md');
  await run(['m', '-t', 'copilot', '--check'], { cwd, env: { GITHUB_STEP_SUMMARY: file } });
  expect(readFileSync(file, 'utf8')).toContain('| --- | --- | --- |\n| a\\|\\<b\\> | ported whole |  |\n');
});

test('annotations put errors first', async () => {
  const asks = (labels) =>
    `AskUserQuestion:\n- question: "Which?"\n- options:\n${labels.map((each) => `  - "${each}"\n`).join('')}`;
  const cwd = tempFolder({ 'w/a.md': asks(['Rye', 'Other']), 'w/b.md': asks(['Rye', 'Rye']) });
  const { stdout } = await run(['lint', 'w', '--format', 'github'], { cwd });
  expect(stdout).toMatch(/^::error file=w\/b\.md.*\n::warning file=w\/a\.md/);
});

test('on a narrow terminal a step breaks between words, and a command stays on its line', () => {
  const texts = ['Start the runtime here and trust the project.', 'To install it: runtime plugin add ./a/long/path'];
  const result = { mode: 'write', settings: { targets: ['pi'] }, steps: texts.map((text) => ({ target: 'pi', text })) };
  expect(stepsByTarget(result, { columns: 30 })).toEqual([
    'pi:',
    '  Start the runtime here and',
    '  trust the project.',
    `  ${texts[1]}`,
  ]);
});
