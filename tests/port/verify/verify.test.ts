import { describe, expect, test } from 'vitest';
import { createConverter } from '../../../src/port/analyse/convert.js';
import { analyse } from '../../../src/port/analyse/index.js';
import { openCandidates } from '../../../src/port/analyse/open.js';
import { emit } from '../../../src/port/emit/index.js';
import { layOut } from '../../../src/port/layout/index.js';
import { chooseAll } from '../../../src/port/select/choice.js';
import { select } from '../../../src/port/select/index.js';
import { verify } from '../../../src/port/verify/index.js';
import { findCandidates } from '../../../src/source/candidates.js';
import { buildTree } from '../../../src/source/tree.js';
import { codex } from '../../../src/targets/codex.js';
import { port, source } from '../support.js';

/** What `verify` says of a faulty port: one that missed every path and name, or whose text `spoil` has changed. */
function verifyFaulty(files, spoil) {
  const options = { targets: ['codex'], layout: 'project', ask: 'auto' };
  const { plugins } = openCandidates(findCandidates(buildTree(source(files))));
  const analysis = analyse(plugins, codex, createConverter(options));
  const selection = select(analysis, chooseAll(plugins));
  const layout = layOut(analysis, codex, options);
  const missed = (scan) => ({ ...scan, paths: { ...scan.paths, found: [] }, references: [], mentioned: undefined });
  const { emitted } = emit(spoil ? selection : { ...selection, scans: selection.scans.map(missed) }, layout);
  const written = spoil ? emitted.map((file) => ({ ...file, bytes: Buffer.from(spoil(String(file.bytes))) })) : emitted;
  return verify(
    written,
    selection.scans.map(({ doc }) => doc),
    layout,
  ).diagnostics;
}

const KILN = {
  '.claude-plugin/plugin.json': '{"name":"kiln"}',
  'skills/slip-cast/SKILL.md': 'Pour.',
  'skills/slip-cast/mix.md': 'Stir.',
  'skills/fire/cones.md': 'Six.',
  'commands/cool.md': 'Wait.',
  'agents/potter.md': '---\nname: potter\ndescription: Throws pots\n---\nThrow a pot well.',
  'notes/cone 6.md': 'Hot.',
  'notes/ash.md': 'Grey.',
};

/** What `verify` says of a skill with `text` on its third line. */
function findings(text, { isRewritten = false, spoil, target = 'codex', files, ...options } = {}) {
  const all = { ...KILN, 'skills/fire/SKILL.md': `# Fire\n\n${text}\n`, ...files };
  if (!isRewritten) return verifyFaulty(all, spoil);
  return port(all, target, options).diagnostics.filter(({ code }) => code.startsWith('dead-'));
}

const PATHS = [
  '[a](../slip-cast/mix.md)',
  '[a](<../../notes/cone 6.md>)',
  '[a]: ../../notes/cone%206.md',
  '[a](../slip-cast/)',
  '@../../notes/ash.md',
  'Read ../../commands/cool.md.',
  'Read `skills/slip-cast/mix.md`.',
  'Read `slip-cast/mix.md`.',
  'Update `slip-cast/mix.md`.',
  'Read `notes/../slip-cast/mix.md`.',
  'Read `~/.claude/skills/slip-cast/mix.md`.',
  'Read `{baseDir}/../slip-cast/mix.md`.',
  '`cat "${CLAUDE_PLUGIN_ROOT}/notes/ash.md"`',
  '`cat $CLAUDE_PLUGIN_ROOT/notes/ash.md`',
  '`cat ${CLAUDE_SKILL_DIR:-.}/cones.md`',
  '`type $env:CLAUDE_PLUGIN_ROOT\\notes\\ash.md`',
];
const NAMES = [
  'Run /kiln:cool.',
  'Run `/slip-cast`.',
  'See kiln:slip-cast.',
  'Task(subagent_type="potter")',
  'Task potter(three mugs)',
  'Skill("slip-cast")',
  'Ask @potter.',
  'Ask @agent-potter.',
  'Ask the `potter` agent.',
];
const CASES = [...PATHS.map((text) => [text, 'dead-path']), ...NAMES.map((text) => [text, 'dead-name'])];

describe.each(CASES)('%s', (text, code) => {
  test('is reported at its line if nothing rewrites it', () => {
    expect(findings(text)).toMatchObject([{ code, severity: 'warning', path: 'src/skills/fire/SKILL.md', line: 3 }]);
  });

  test('is not reported once it is rewritten', () => {
    for (const options of [{}, { global: true }, { layout: 'plugin' }, { target: 'claude' }]) {
      expect(findings(text, { isRewritten: true, target: ['codex', 'copilot', 'gemini'], ...options })).toEqual([]);
    }
  });
});

test.each([
  '[a](./cones.md)',
  '[a](../nowhere/mix.md)',
  'Write to `skills/slip-cast/mix.md`.',
  'https://example.com/skills/slip-cast/mix.md',
  'Open /cool in the browser.',
  'Open https://example.com/<team>/slip-cast.',
  '<!-- /slip-cast -->',
  '[a](/kiln:slip-cast)',
  '```sh\nnpx add @potter\n```',
  'This is kiln:fire.',
])('%j still holds, never held, or is a lookalike', (text) => {
  expect(findings(text)).toEqual([]);
});

test('a path that is rewritten to the wrong file is reported', () => {
  const spoil = (text) => text.replace('mix.md', 'SKILL.md');
  expect(findings('[a](../slip-cast/mix.md)', { spoil })).toMatchObject([{ code: 'dead-path', line: 3 }]);
});

test('a link into another plugin is reported where plugins are installed apart', () => {
  const plugins = ['kiln', 'wheel'].map((name) => ({ name, source: `./${name}` }));
  const files = {
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'studio', plugins }),
    'kiln/skills/fire/SKILL.md': '[a](../../../wheel/skills/throw/SKILL.md)',
    'wheel/skills/throw/SKILL.md': 'Centre it.',
  };
  expect(port(files, 'codex').said('dead-path')).toEqual([]);
  expect(port(files, 'codex', { layout: 'plugin' }).said('dead-path')).toMatchObject([{ line: 1 }]);
});

test("a link from .claude to the project's file is reported when the port leaves the project", () => {
  const files = { '.claude/commands/fire.md': '[a](../../docs/a.md)', 'docs/a.md': 'x' };
  expect(port(files, 'codex').said('dead-path')).toEqual([]);
  expect(port(files, 'codex', { global: true }).said('dead-path')).toHaveLength(1);
});

describe('a name that a script prints', () => {
  const files = { 'skills/fire/cones.md': '```sh\necho "Next: /kiln:cool"\n```' };

  test('is explained by the notes of the skill that leads to it', () => {
    expect(findings('Read ./cones.md.', { isRewritten: true, files })).toEqual([]);
  });

  test('is explained by the notes of the skill that holds it', () => {
    const result = port({ ...KILN, 'skills/fire/SKILL.md': 'Heat it.', ...files }, 'codex');
    expect(result.entry('kiln-fire').body).toContain('`/kiln:cool` is `$kiln-cool`');
    expect(result.said('dead-name')).toEqual([]);
  });

  test('is reported where no note explains it', () => {
    expect(findings('Heat it.', { files })).toMatchObject([{ path: 'src/skills/fire/cones.md', line: 2 }]);
  });
});

test("a link into a folder that has the name of the target's own still holds", () => {
  const files = { 'skills/fire/.github/form.md': 'x' };
  expect(findings('[a](.github/form.md)', { isRewritten: true, target: 'copilot', files })).toEqual([]);
});

test('a path that is rewritten is not reported for its twin that the reader is told to write', () => {
  expect(findings('Read `slip-cast/mix.md`.\nThen create `slip-cast/mix.md`.', { isRewritten: true })).toEqual([]);
  expect(findings('Read `slip-cast/mix.md`.\nThen create `slip-cast/mix.md`.')).toMatchObject([{ line: 3 }]);
});

test("a path to a command that the reader is told to change may be the project's, so it stays and is reported", () => {
  expect(findings('Read `commands/cool.md`.\nThen edit `commands/cool.md`.', { isRewritten: true })).toMatchObject([
    { line: 4 },
  ]);
});

test("a skill's own name in a line of its log sends nobody anywhere", () => {
  expect(findings('Heat it.', { files: { 'skills/fire/cones.md': '```sh\necho "kiln:fire is hot"\n```' } })).toEqual(
    [],
  );
});

test('a name is reported at the line that keeps it', () => {
  expect(findings('/slip-cast\nGive the path: `/slip-cast`', { isRewritten: true })).toMatchObject([{ line: 4 }]);
});

test.each(['Run /kiln:potter.', 'Ask @agent-kiln:slip-cast.'])('%j led nowhere in the source either', (text) => {
  expect(findings(text)).toEqual([]);
});

test('a usage line is rewritten, whatever word ends the comment above it', () => {
  expect(findings('```sh\n# In this directory\n/slip-cast\n```', { isRewritten: true })).toEqual([]);
});

test.each([
  ['notes/ash.md', 'yaml', 0],
  ['notes/ash.md', 'sh', 1],
  ['skills/fire/cones.md', 'yaml', 1],
])('a name in %s, in a %s fence, gets %i warnings', (path, language, count) => {
  const files = { [path]: `\`\`\`${language}\nname: kiln:cool\n\`\`\`` };
  const found = findings('[a](../../notes/ash.md)', { files });
  expect(found.filter(({ code }) => code === 'dead-name')).toHaveLength(count);
});

describe('in a marketplace', () => {
  const plugins = ['kiln', 'wheel'].map((name) => ({ name, source: `./plugins/${name}` }));
  const listing = {
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'studio', plugins }),
    'plugins/wheel/skills/throw/SKILL.md': 'Centre it.',
  };
  const ported = (files, options) => port({ ...listing, ...files }, 'codex', options);

  test('a path to the other folder of a skill that has two leads to its one port', () => {
    const files = {
      'plugins/kiln/skills/fire/SKILL.md': 'Read `plugins/kiln/.agents/skills/glaze/SKILL.md`.',
      'plugins/kiln/skills/glaze/SKILL.md': 'Dip it.',
      'plugins/kiln/.agents/skills/glaze/SKILL.md': 'Dip it.',
    };
    expect(ported(files).entry('kiln-fire').body).toContain('Read `../kiln-glaze/SKILL.md`.');
    expect(ported(files).said('dead-path')).toEqual([]);
    expect(verifyFaulty({ ...listing, ...files })).toHaveLength(1);
    const other = { ...files, 'plugins/kiln/skills/glaze/SKILL.md': 'Brush it.' };
    expect(ported(other).entry('kiln-fire').body).toContain('`plugins/kiln/.agents/skills/glaze/SKILL.md`');
  });

  test("a bare path in a page that is borrowed from another plugin leads to that plugin's skill", () => {
    const files = {
      'plugins/kiln/skills/fire/SKILL.md': '[a](../../../wheel/docs/clay.md)',
      'plugins/wheel/docs/clay.md': 'Read `skills/throw/SKILL.md`.',
    };
    const { texts, said } = ported(files);
    expect(texts['.codex/support/kiln/up-1/wheel/docs/clay.md']).toBe('Read `.codex/skills/wheel-throw/SKILL.md`.');
    expect(said('dead-path')).toEqual([]);
    expect(ported(files, { layout: 'plugin' }).said('dead-path')).toMatchObject([
      { path: 'src/plugins/wheel/docs/clay.md' },
    ]);
  });
});

test("a folder in the user's .claude is not the folder of that name in a plugin that is one skill", () => {
  const files = {
    '.claude-plugin/plugin.json': '{"name":"kiln"}',
    'SKILL.md': '---\nname: kiln\ndescription: Fires\n---\nFire.',
    'commands/log.md': 'The reports are under ~/.claude/tests/.',
    'tests/cone.py': 'pass',
  };
  expect(port(files, 'codex').said('dead-path')).toEqual([]);
});
