import { expect, test } from 'vitest';
import { port } from '../support.js';

const ROOT = '${CLAUDE_PLUGIN_ROOT}';
const KILN = {
  '.claude-plugin/plugin.json': '{"name":"kiln"}',
  'skills/fire/SKILL.md': `---\ndescription: Plans a firing\n---\nRun \`${ROOT}/scripts/ramp.sh\`.\n`,
  'scripts/ramp.sh': '#!/bin/sh\necho ramp\n',
  'scripts/README.md': 'About the scripts.\n',
  'data/cones.csv': '',
  'docs/old-plan.md': `We once kept notes in ${ROOT}/notes/gone.md.\n`,
  'docs/safety.md': 'Then read gloves.md, and see ![it](../assets/vent.png).\n',
  'docs/gloves.md': 'Wear them.\n',
  'assets/banner.svg': '<svg/>',
  'assets/vent.png': '',
  'logs/run.log': '',
  'site/package.json': '{}',
  'site/main.js': '',
  '.cursor/rules/a.md': 'A rule.\n',
  'README.md': 'Kiln.\n',
  'GUIDE.md': 'A guide.\n',
  LICENSE: 'MIT\n',
  'package-lock.json': '{}',
  'askconv.config.json': '{}',
};
const USUAL = ['.gitattributes', 'LICENSE', 'data/cones.csv', 'scripts/ramp.sh'];

const supportOf = ({ files }) => files.flatMap(({ path }) => path.split('support/kiln/')[1] ?? []).sort();

test('a script brings code and data, and nothing that serves only the repository', () => {
  const result = port(KILN, 'codex');
  expect(supportOf(result)).toEqual(USUAL);
  expect(result.warnings).toEqual([]);
});

test.each([
  ['commands/a.md', `Read ${ROOT}/docs/safety.md`, ['assets/vent.png', 'docs/gloves.md', 'docs/safety.md']],
  ['commands/a.md', `Pick one of ${ROOT}/assets/`, ['assets/banner.svg', 'assets/vent.png']],
  ['commands/a.md', 'Read `.claude/docs/`, if the project has it.', []],
  ['scripts/ramp.sh', 'cat "$ROOT/docs/gloves.md" "$(dirname "$0")/../GUIDE.md"', ['GUIDE.md', 'docs/gloves.md']],
  ['scripts/ramp.sh', 'open "$HERE/../assets/$1.svg"', ['assets/banner.svg', 'assets/vent.png']],
  ['scripts/ramp.sh', 'show banner.svg', ['assets/banner.svg']],
  ['scripts/ramp.sh', 'cd "$ROOT/site" && npm start', ['site/main.js', 'site/package.json']],
  ['scripts/ramp.sh', 'cat README.md; ls docs "$PROJECT_ROOT/docs" >> "$ROOT/logs/run.log"', []],
  ['scripts/ramp.sh', 'jq .version "$ROOT/.claude-plugin/plugin.json"', ['.claude-plugin/plugin.json']],
  ['scripts/ramp.sh', '# See ../docs/gloves.md', []],
])('%s with `%s` brings %j', (path, text, more) => {
  expect(supportOf(port({ ...KILN, [path]: text }, 'codex'))).toEqual([...USUAL, ...more].sort());
});

test('a licence ships though no script does', () => {
  const result = port({ ...KILN, 'skills/fire/SKILL.md': 'Fire it.\n' }, 'codex');
  expect(supportOf(result)).toEqual(['LICENSE']);
});

test('a lockfile ships with code of its language', () => {
  const locked = { ...KILN, 'uv.lock': '', 'Cargo.lock': '', 'scripts/cool.py': '' };
  expect(supportOf(port(locked, 'codex'))).toEqual([...USUAL, 'scripts/cool.py', 'uv.lock'].sort());
});

test('a file gets a diagnostic only once a prompt reaches it', () => {
  const files = { ...KILN, 'data/plan.md': KILN['docs/old-plan.md'], 'scripts/old.sh': 'ls $CLAUDE_PLUGIN_ROOT\n' };
  const unreached = port(files, 'codex');
  expect(supportOf(unreached)).toContain('data/plan.md');
  expect(unreached.warnings).toEqual([]);
  const reached = port({ ...files, 'commands/a.md': `Run ${ROOT}/scripts/old.sh by ${ROOT}/data/plan.md` }, 'codex');
  expect(reached.warnings.sort()).toEqual(['claude-variable', 'path-not-found']);
});

test('a page that only ships with its folder loses its links to what stays behind, and keeps the others', () => {
  const page = [
    '[![A banner](../../assets/banner.svg)](../../README.md "Home"), [the skill](SKILL.md), [never there](gone.md)',
    '<img src="../../assets/vent.png" alt="Vent"> `[code](../../README.md)`',
    '',
    '[docs]: ../../docs/',
  ];
  const { texts } = port({ ...KILN, 'skills/fire/README.md': page.join('\n') }, 'codex');
  const [first, second, ...rest] = texts['.codex/skills/kiln-fire/README.md'].split('\n');
  expect(first).toBe('A banner, [the skill](SKILL.md), [never there](gone.md)');
  expect(second).toMatch(/^<img alt="Vent"> `\[code\]\(/);
  expect(rest).toEqual(['', '']);
});

test('a hook whose inline code reads the root gets its scripts', () => {
  const command = `node -e "require(process.env.CLAUDE_PLUGIN_ROOT + '/' + process.argv[1])" lib/guard.cjs`;
  const files = {
    ...KILN,
    'skills/fire/SKILL.md': 'Fire it.\n',
    'hooks/hooks.json': JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } }),
    'lib/guard.cjs': "join('skills', 'fire', 'watch.sh')",
    'skills/fire/watch.sh': '',
  };
  expect(supportOf(port(files, 'codex', { with: ['hooks'] }))).toEqual(
    expect.arrayContaining(['lib/guard.cjs', 'skills/fire/watch.sh']),
  );
});

test("a page that a prompt reaches loses its link to another plugin's folder", () => {
  const { texts } = port(
    {
      'kiln/.claude-plugin/plugin.json': '{"name":"kiln"}',
      'kiln/skills/fire/SKILL.md': 'Read ${CLAUDE_PLUGIN_ROOT}/guide.md\n',
      'kiln/guide.md': 'See [the wheel](../wheel/) and [cones](cones.md).\n',
      'kiln/cones.md': 'Six.\n',
      'wheel/.claude-plugin/plugin.json': '{"name":"wheel"}',
    },
    'codex',
  );
  expect(texts['.codex/support/kiln/guide.md']).toBe('See the wheel and [cones](cones.md).\n');
});

test.each([
  `BELLS="$(cd "$(dirname "$0")/.." && pwd)/bells"\nplay "$BELLS/\${tone}.ogg"`,
  'play "$base/bells/$tone.ogg"',
  `play(join(top, 'bells', tone + '.ogg'))`,
])('a script that computes a name brings the files of that folder with that extension: %j', (script) => {
  const media = { 'bells/high.ogg': '', 'bells/low.ogg': '', 'bells/cover.png': '', 'demo/tour.ogg': '' };
  const result = port({ ...KILN, ...media, 'scripts/ramp.sh': script }, 'codex');
  expect(supportOf(result)).toEqual([...USUAL, 'bells/high.ogg', 'bells/low.ogg'].sort());
});
