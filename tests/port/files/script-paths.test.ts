import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { isWindows, project } from '../../support/project.js';
import { port, source } from '../support.js';

const KILN = {
  '.claude-plugin/plugin.json': '{"name":"kiln"}',
  'skills/fire/SKILL.md': 'Heat.\n',
  'skills/glaze/SKILL.md': 'Dip.\n',
  'skills/glaze/lib.sh': 'echo glazed\n',
  'skills/glaze/lib.js': "module.exports = 'glazed';\n",
  'config/cone.txt': 'cone 6\n',
  'agents/potter.md': 'Throw.\n',
};
const HERE = 'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"';
const withScript = (text, name = 'a.sh', options = {}) => {
  const result = port({ ...KILN, [`skills/fire/scripts/${name}`]: text }, 'codex', options);
  return { ...result, script: result.texts[`.codex/skills/kiln-fire/scripts/${name}`] };
};

test.skipIf(isWindows).each([
  ['', '.codex'],
  [' --only fire', '.codex'],
  [' --layout plugin --out dist', 'dist/codex'],
])('scripts that leave their skill run in the port, with "%s"', async (flags, root) => {
  const files = {
    ...KILN,
    'skills/fire/scripts/a.sh': `set -e\r\n${HERE}\r\n. "$HERE/../../glaze/lib.sh"\r\nSKILL="$(dirname "$HERE")"\r\nROOT="$(cd "$SKILL/../.." && pwd)"\r\ncat "$ROOT/config/cone.txt"\r\n`,
    'skills/fire/scripts/a.js': `const { join } = require('node:path');
console.log(require('../../glaze/lib'));
process.stdout.write(require('node:fs').readFileSync(join(__dirname, '..', '..', '..', 'config', 'cone.txt')));`,
  };
  const { askconv, cwd } = project(Object.fromEntries(Object.entries(files).map(([at, text]) => [`kiln/${at}`, text])));
  expect((await askconv(`kiln -t codex --strict${flags}`)).code).toBe(0);
  const script = `${root}/skills/${root === '.codex' ? 'kiln-' : ''}fire/scripts/a`;
  expect(execFileSync('bash', [`${script}.sh`], { cwd, encoding: 'utf8' })).toBe('glazed\ncone 6\n');
  expect(execFileSync(process.execPath, [`${script}.js`], { cwd, encoding: 'utf8' })).toBe('glazed\ncone 6\n');
});

test.each([
  ['a.py', 'ROOT = Path(__file__).resolve().parents[3]\nopen(ROOT / "config" / "cone.txt")', '"support/kiln/config" /'],
  ['a.py', 'sys.path.insert(0, str(Path(__file__).parent.parent.parent / "glaze"))', '/ "kiln-glaze"))'],
  ['a.py', "up = os.path.dirname(os.path.dirname(__file__))\nos.path.join(up, '..', 'glaze')", "'..', 'kiln-glaze')"],
  ['a.mjs', "new URL('../../../config/cone.txt', import.meta.url)", "'../../../support/kiln/config/cone.txt'"],
  ['a.sh', 'cat "${0%/*}/../../../skills/fire/SKILL.md"', '/skills/kiln-fire/SKILL.md"'],
  ['a.sh', `${HERE}\ncat "$HERE/../../../config/$NAME.txt"`, '/support/kiln/config/$NAME.txt"'],
])('in %s, %j is pointed at the new place', (name, text, expected) => {
  const { script, warnings } = withScript(text, name);
  expect(script).toContain(expected);
  expect(warnings).toEqual([]);
});

describe('a script stays as it is', () => {
  test.each([
    ['a comment', `${HERE}\n# shellcheck source=../../glaze/lib.sh`],
    ['a sample argument in its help', 'echo "Try ./a.sh ../../glaze"'],
    ['a path that led nowhere', `${HERE}\ncat "$HERE/../../config/cone.txt"`],
    ["the project's folder of the same name", `${HERE}\ncat "$PROJECT/config/cone.txt" # ..`],
    ['a variable that is set again', `${HERE}\nUP="$HERE/../../.."\nUP=$1\ncat "$UP/config/cone.txt"`],
    [
      'a root that may be the project',
      `${HERE}\nUP=$(git rev-parse --show-toplevel || echo "$HERE/../../..")\nls "$UP/config"`,
    ],
    ['a root that it only prints', `${HERE}\nROOT="$HERE/../../.."\necho "in $ROOT"`],
  ])('with %s', (_, text) => {
    expect(withScript(text)).toMatchObject({ script: text, warnings: [] });
  });

  test.each([
    ['a skill that is chosen at run time', `${HERE}\nsh "$HERE/../../$1/lib.sh"`, 'skills'],
    ['the agents, which are converted', `${HERE}\nls "$HERE/../../../agents"`, 'agents'],
    ['a path from an unknown folder', '\n. "$THERE/../../glaze/lib.sh"', 'skills/glaze'],
  ])('and is a loss with %s', (_, text, path) => {
    const { script, said } = withScript(text);
    expect(script).toBe(text);
    expect(said('script-path')).toMatchObject([{ line: 2, message: expect.stringContaining(`looks for ${path},`) }]);
  });

  test("where a project's skills keep their names, and ships none of its settings", () => {
    const text = `${HERE}\n. "$HERE/../glaze/lib.sh"\ncd "$HERE/../../.."\ncat "$HERE/../../settings.json"`;
    const { '.claude-plugin/plugin.json': _, ...files } = { ...KILN, 'skills/fire/a.sh': text, 'settings.json': '{}' };
    const { texts, said } = port(source(files, '.claude'), 'codex');
    expect(texts['.codex/skills/fire/a.sh']).toBe(text);
    expect(said('script-path')).toMatchObject([{ line: 4 }]);
    expect(texts).not.toHaveProperty(['.codex/support/settings.json']);
  });
});

test.skipIf(isWindows)("a plugin's own script finds a skill's script, and what lies beside that", async () => {
  const { askconv, cwd } = project({
    'kiln/.claude-plugin/plugin.json': '{"name":"kiln"}',
    'kiln/skills/fire/SKILL.md': 'Run `sh ${CLAUDE_PLUGIN_ROOT}/tools/start.sh`.\n',
    'kiln/skills/fire/scripts/heat.sh': 'cat "$(dirname "$0")/cone.txt"\n',
    'kiln/skills/fire/scripts/cone.txt': 'cone 6\n',
    'kiln/tools/start.sh': 'sh "$(dirname "$0")/../skills/fire/scripts/heat.sh"\n',
  });
  await askconv('kiln -t codex');
  expect(execFileSync('sh', ['.codex/support/kiln/tools/start.sh'], { cwd, encoding: 'utf8' })).toBe('cone 6\n');
});

test.each([
  ['another skill, which is not beside its copy', '../glaze/lib.sh', 'Heat.', true],
  ["the plugin's root, which its copy has", '../..', 'Heat.', false],
  ["the plugin's root, when the skill runs it too", '../..', 'Run a.sh.', true],
])("a hook's script that looks for %s", (_, path, prompt, isLoss) => {
  const command = 'bash ${CLAUDE_PLUGIN_ROOT}/skills/fire/a.sh';
  const files = {
    ...KILN,
    'skills/fire/SKILL.md': prompt,
    'skills/fire/a.sh': `${HERE}\nls "$HERE/${path}"`,
    'hooks/hooks.json': JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } }),
  };
  expect(port(files, 'codex', { with: ['hooks'] }).warnings.includes('script-path')).toBe(isLoss);
});

test.each([
  ['a.sh', `echo "it's in $CLAUDE_PLUGIN_ROOT, isn't it"`, ['claude-variable']],
  ['a.sh', 'echo "owner: ${CLAUDE_CODE_SESSION_ID:-}"', ['claude-variable']],
  ['a.sh', 'echo "owner: ${CLAUDE_CODE_SESSION_ID:-$PPID}"', []],
  ['a.sh', 'echo "write \\${CLAUDE_PLUGIN_ROOT}"', []],
  ['a.sh', "grep '${CLAUDE_PLUGIN_ROOT}' hooks.json", []],
  ['a.py', 'text.replace("${CLAUDE_PLUGIN_ROOT}", root)', []],
])("%s with %j reads a variable of Claude Code's, or only spells it", (name, text, warnings) => {
  expect(withScript(text, name).warnings).toEqual(warnings);
});
