import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { authorsPart, port, source } from '../support.js';

const MANIFEST = { '.claude-plugin/plugin.json': '{"name":"kiln"}' };
const FIRE = 'skills/fire/SKILL.md';

/** The skill `fire` with this text, among other files of its plugin. */
function ported(text, files = {}, options = {}) {
  const result = port({ ...MANIFEST, [FIRE]: text, ...files }, 'codex', options);
  const { path } = result.invocables.find(({ name }) => name.endsWith('fire'));
  return { ...result, body: authorsPart(result.texts[path].replace(/^---.*?\n---\n/s, '')) };
}

describe('a link is repointed, and its file ships', () => {
  test.each([
    ['[a](../../notes/cone%206.md)', 'notes/cone 6.md', '[a](../../support/kiln/notes/cone%206.md)'],
    ['[a](<../../notes/cone 6.md>)', 'notes/cone 6.md', '[a](<../../support/kiln/notes/cone 6.md>)'],
    ['[a](../../notes/r&d.md)', 'notes/r&d.md', '[a](../../support/kiln/notes/r&d.md)'],
    ['[a](../../notes/r&amp;d.md)', 'notes/r&d.md', '[a](../../support/kiln/notes/r&d.md)'],
    ['[a](../../notes/a\\_b.md)', 'notes/a_b.md', '[a](../../support/kiln/notes/a_b.md)'],
    ['[a](../../notes/a(1).md)', 'notes/a(1).md', '[a](../../support/kiln/notes/a%281%29.md)'],
    ['![a](../../art/pot@2x.png "Pot")', 'art/pot@2x.png', '![a](../../support/kiln/art/pot@2x.png "Pot")'],
    ['[a](../../notes/a.md#hot)', 'notes/a.md', '[a](../../support/kiln/notes/a.md#hot)'],
    ['[a](/notes/a.md)', 'notes/a.md', '[a](../../support/kiln/notes/a.md)'],
    ['[a](../../notes/)', 'notes/a.md', '[a](../../support/kiln/notes/)'],
    ['[a](../../notes/gr\u00e8s.md)', 'notes/gre\u0300s.md', '[a](../../support/kiln/notes/gre\u0300s.md)'],
    ['[a][b]\n\n[b]: ../../notes/a.md', 'notes/a.md', '[a][b]\n\n[b]: ../../support/kiln/notes/a.md'],
    ['<img src="../../art/a b.png">', 'art/a b.png', '<img src="../../support/kiln/art/a b.png">'],
  ])('%j', (text, file, expected) => {
    const { body, texts, warnings } = ported(text, { [file]: 'x' });
    expect(body).toBe(expected);
    expect(texts[`.codex/support/kiln/${file}`]).toBe('x');
    expect(warnings).toEqual([]);
  });

  test('a definition that names the command next door', () => {
    const result = port({ ...MANIFEST, 'commands/a.md': '[b][1]\n\n[1]: b.md', 'commands/b.md': 'x' }, 'codex');
    expect(result.entry('kiln-a').body).toContain('[1]: ../kiln-b/SKILL.md');
  });

  test('a link that still holds keeps its spelling', () => {
    expect(ported('[a](./a%2Db.md)', { 'skills/fire/a-b.md': 'x' }).body).toBe('[a](./a%2Db.md)');
  });
});

describe('a path into a sibling skill', () => {
  const glaze = { 'skills/glaze/SKILL.md': 'Dip.', 'skills/glaze/mix.md': 'x' };

  test.each([
    ['[a](../glaze/mix.md)', '[a](../kiln-glaze/mix.md)'],
    ['Read `../glaze/mix.md`.', 'Read `../kiln-glaze/mix.md`.'],
    ['Read `skills/glaze/mix.md`.', 'Read `../kiln-glaze/mix.md`.'],
    ['Read `glaze/mix.md`.', 'Read `../kiln-glaze/mix.md`.'],
    ['Read `..\\glaze\\mix.md`.', 'Read `..\\kiln-glaze\\mix.md`.'],
    ['Read `{baseDir}/../glaze/mix.md`.', 'Read `{baseDir}/../kiln-glaze/mix.md`.'],
  ])('%s', (text, expected) => {
    expect(ported(text, glaze)).toMatchObject({ body: expected, warnings: [] });
  });

  test('leads back from a supporting file', () => {
    const { texts } = ported('[a](../../notes/a.md)', { 'notes/a.md': '[back](../skills/fire/SKILL.md)' });
    expect(texts['.codex/support/kiln/notes/a.md']).toBe('[back](../../../skills/kiln-fire/SKILL.md)');
  });
});

describe('a link out of its plugin', () => {
  const plugins = ['kiln', 'wheel'].map((name) => ({ name, source: `./plugins/${name}` }));
  const marketplace = (text) => ({
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'studio', plugins }),
    [`plugins/kiln/${FIRE}`]: text,
    'plugins/wheel/skills/throw/SKILL.md': 'Centre it.',
    'docs/safety.md': 'Gloves.',
  });

  test('follows a skill of another plugin', () => {
    const result = port(marketplace('[a](../../../wheel/skills/throw/SKILL.md)'), 'codex');
    expect(result.entry('kiln-fire').body).toContain('[a](../wheel-throw/SKILL.md)');
  });

  test('brings a copy of a file of the repository', () => {
    const result = port(marketplace('[a](../../../../docs/safety.md)'), 'codex');
    expect(result.entry('kiln-fire').body).toContain('[a](../../support/kiln/up-2/docs/safety.md)');
    expect(result.texts['.codex/support/kiln/up-2/docs/safety.md']).toBe('Gloves.');
  });

  test('is reported where it leaves the source', () => {
    expect(ported('\n[a](../../../docs/safety.md)').said('path-not-found')).toMatchObject([{ line: 2 }]);
  });
});

describe('a bare path', () => {
  test('stays in a comment that records where its own file came from', () => {
    const text = '<!-- Source: studio/pots - skills/fire/SKILL.md -->\nFire it.';
    expect(ported(text)).toMatchObject({ body: text, warnings: [] });
  });

  test.each([
    ['<!-- Answer as in recipes/ash.md -->', '<!-- Answer as in ../../support/kiln/recipes/ash.md -->'],
    ['<!--\nCopy skills/fire/SKILL.md.\n-->', '<!--\nCopy ../kiln-fire/SKILL.md.\n-->'],
    ['Have it read skills/fire/SKILL.md.', 'Have it read ../kiln-fire/SKILL.md.'],
  ])('is repointed in %j, which a model may follow', (text, expected) => {
    expect(ported(text, { 'recipes/ash.md': 'x' }).body).toBe(expected);
  });

  test("into a folder of the plugin's own is repointed", () => {
    const { body } = ported('Read `recipes/ash.md`.', { 'recipes/ash.md': 'x' });
    expect(body).toBe('Read `../../support/kiln/recipes/ash.md`.');
  });

  test('that a project may have too stays, and a note says where the other is', () => {
    const result = ported('Read `docs/ash.md`.', { 'docs/ash.md': 'x' });
    expect(result.body).toBe('Read `docs/ash.md`.');
    expect(result.entry('kiln-fire').body).toContain('look for it under `.codex/support/kiln/`');
    expect(result.texts['.codex/support/kiln/docs/ash.md']).toBe('x');
  });

  test('that is to be written stays', () => {
    expect(ported('Write to `recipes/ash.md`.', { 'recipes/ash.md': 'x' }).body).toBe('Write to `recipes/ash.md`.');
  });
});

describe('a command', () => {
  const scripts = { 'skills/fire/scripts/heat.sh': 'echo hot', 'skills/fire/scripts/heat.ps1': 'echo hot' };
  const WINDOWS = '.codex\\skills\\kiln-fire\\scripts\\heat.ps1';

  test.each([
    ['$env:CLAUDE_PLUGIN_ROOT\\skills\\fire\\scripts\\heat.ps1', WINDOWS],
    ['${CLAUDE_PLUGIN_ROOT}\\skills\\fire\\scripts\\heat.ps1', WINDOWS],
    ['%CLAUDE_SKILL_DIR%\\scripts\\heat.ps1', WINDOWS],
    ['$env:USERPROFILE\\.claude\\skills\\fire\\scripts\\heat.ps1', WINDOWS],
  ])('keeps the backslashes of %s', (path, expected) => {
    expect(ported(`\`pwsh "${path}"\``, scripts)).toMatchObject({ body: `\`pwsh "${expected}"\``, warnings: [] });
  });

  test
    .skipIf(process.platform === 'win32')
    .each([
      'sh "${CLAUDE_PLUGIN_ROOT}/tools/heat.sh"',
      'sh "$CLAUDE_PLUGIN_ROOT"/tools/heat.sh',
      'sh "${CLAUDE_SKILL_DIR:-.}/scripts/heat.sh"',
      'sh "${CLAUDE_PLUGIN_ROOT:-$HOME/.agents}/skills/fire/scripts/heat.sh"',
      'ROOT="${CLAUDE_PLUGIN_ROOT}"; sh "$ROOT/tools/heat.sh"',
      'sh scripts/heat.sh',
      'sh ../../tools/heat.sh',
    ])("runs as written from the project's root: %s", (command) => {
    const files = { ...scripts, 'tools/heat.sh': 'echo hot' };
    const { body, texts } = ported(`\`\`\`bash\n${command}\n\`\`\``, files);
    const cwd = mkdtempSync(join(tmpdir(), 'askconv-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    for (const [path, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    expect(spawnSync('sh', ['-c', body.split('\n')[1]], { cwd, encoding: 'utf8' }).stdout).toBe('hot\n');
  });

  test('that goes elsewhere first keeps its own path', () => {
    const text = '```bash\ncd "$SKILL"\nsh scripts/heat.sh\n```';
    expect(ported(text, scripts).body).toBe(text);
  });

  test('starts from the skill in a plugin that may be installed anywhere', () => {
    const { body } = ported('`sh ${CLAUDE_PLUGIN_ROOT}/tools/heat.sh`', { 'tools/heat.sh': '' }, { layout: 'plugin' });
    expect(body).toBe('`sh ../../support/tools/heat.sh`');
  });
});

test('a link from .claude to a file of the project leads to that file, which is not copied', () => {
  const files = { '.claude/commands/fire.md': '[a](../../docs/a.md)', 'docs/a.md': 'x' };
  const result = port(source(files), 'codex');
  expect(result.entry('fire').body).toContain('[a](../../../docs/a.md)');
  expect(Object.keys(result.texts)).toEqual(['.codex/skills/fire/SKILL.md']);
});

test("an agent in a skill's folder and that skill's files still find each other", () => {
  const result = port(
    {
      '.claude-plugin/plugin.json': '{"name":"kiln","skills":"./"}',
      'SKILL.md': '---\nname: fire\n---\nHeat it.',
      'agents/potter.md': '---\nname: potter\ndescription: Throws\n---\nRead `forms/mug.md` first.',
      'forms/mug.md': 'Follow `agents/potter.md`.',
    },
    'copilot',
  );
  const mug = Object.keys(result.texts).find((path) => path.endsWith('mug.md'));
  expect(result.entry('kiln-potter').body).toContain(`Read \`${mug}\` first.`);
  expect(result.texts[mug]).toBe('Follow `.github/agents/kiln-potter.agent.md`.');
});

test.each([
  ['```sh\nsh ${CLAUDE_PLUGIN_ROOT}/tools/gone.sh\n```', ['path-not-found']],
  ['```json\n{ "command": "${CLAUDE_PLUGIN_ROOT}/tools/gone.sh" }\n```', []],
  ['[a](../../../../pull/7)', []],
])('a path that the source lacks, in %j, gets %j', (text, warnings) => {
  expect(ported(text).warnings).toEqual(warnings);
});

test.each([
  ['See `tests/heat.sh`.', ['heat.sh']],
  ['Run `sh tests/heat.sh`.', ['cool.sh', 'heat.sh']],
])("a script that may be the project's brings its folder only if it is run: %s", (text, shipped) => {
  const { texts } = ported(text, { 'tests/heat.sh': '', 'tests/cool.sh': '' });
  const names = Object.keys(texts).flatMap((path) => path.split('/tests/')[1] ?? []);
  expect(names.sort()).toEqual(shipped);
});

describe('a missing path in a shell fence, beside a sample of a hook', () => {
  const sample = '```json\n{ "command": "${CLAUDE_PLUGIN_ROOT}/tools/gone.sh" }\n```\n';
  const text = `${sample}\`\`\`sh\nsh \${CLAUDE_PLUGIN_ROOT}/tools/gone.sh\n\`\`\``;

  test('gets only a note', () => {
    expect(ported(text).warnings).toEqual([]);
    expect(ported(text).said('sample-path')).toMatchObject([{ line: 5 }]);
  });

  test('gets a note in another file of that skill, and a warning in another skill', () => {
    const script = text.slice(sample.length);
    const { said } = ported(sample, { 'skills/fire/more.md': script, 'skills/trim/SKILL.md': script });
    expect(said('sample-path')).toMatchObject([{ path: 'src/skills/fire/more.md' }]);
    expect(said('path-not-found')).toMatchObject([{ path: 'src/skills/trim/SKILL.md' }]);
  });

  test('does not hide the same path in the prose', () => {
    expect(ported(`${text}\nRun \${CLAUDE_PLUGIN_ROOT}/tools/gone.sh`).said('path-not-found')).toMatchObject([
      { line: 7 },
    ]);
  });

  test('gets a warning where the source may be a part of a plugin', () => {
    expect(port({ [FIRE]: text }, 'codex').warnings).toEqual(['path-not-found']);
  });
});

test('a group of a regular expression is no link', () => {
  const text = 'Match `[0-9](?:kg|g)\\.?`.';
  expect(port({ '.claude/commands/fire.md': text, '.claude/commands/a/b.md': text }, 'codex').entry('a-b').body).toBe(
    text,
  );
});

test("a link to a site's page is not taken for a file of the project", () => {
  const text = 'See [cones](/en/cones) and [the plan](/docs/a.md).';
  const { entry } = port({ '.claude/commands/fire.md': text, 'docs/a.md': 'x' }, 'codex');
  expect(entry('fire').body).toContain('See [cones](/en/cones) and [the plan](../../../docs/a.md).');
});

describe('a path into .claude', () => {
  const fire = (text, files) => authorsPart(port({ 'commands/fire.md': text, ...files }, 'codex').entry('fire').body);

  test('keeps the ./ that Node needs', () => {
    const files = { '.claude/commands/fire.md': "require('./.claude/lib/cone.js')", '.claude/lib/cone.js': '' };
    expect(port(files, 'codex').entry('fire').body).toMatch(/require\('\.\/\.codex\/support\/.*cone\.js'\)/);
  });

  test.each(['Copy them to `.claude/glazes/`.', 'Fill `~/.claude/glazes/`.', 'Run `.claude/scripts/heat.sh`.'])(
    "is the user's where a plugin says %j",
    (text) => {
      const { body, texts } = ported(text, { 'glazes/ash.md': 'x', 'scripts/heat.sh': '' });
      expect(body).toBe(text);
      expect(Object.keys(texts)).toHaveLength(1);
    },
  );

  test('stays in the home folder where the source lacks its file', () => {
    const text = 'Read ~/.claude/glazes/ash.md, and keep the key in **$HOME/.claude/glazes/key.json**.';
    expect(fire(text, { 'glazes/ash.md': 'x' })).toMatch(
      /^Read \.codex\/support\/.* \*\*\$HOME\/\.claude\/glazes\/key/,
    );
  });
});
