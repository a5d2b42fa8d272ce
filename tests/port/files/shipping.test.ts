import { describe, expect, test } from 'vitest';
import { project } from '../../support/project.js';
import { port } from '../support.js';

const ROOT = `\${CLAUDE_PLUGIN_ROOT}`;
const POST = {
  '.claude-plugin/plugin.json': '{"name":"post"}',
  'commands/send.md': `Run ${ROOT}/scripts/weigh.sh\n`,
  'scripts/weigh.sh': 'echo 2\n',
  'scripts/weigh.test.js': '',
  'src/rates.py': '',
  'src/test_rates.py': '',
  'src/__tests__/a.js': '',
  'templates/tests/first.js': '',
  'docs/guide.md': 'See ../tests/all.sh\n',
  'docs/rates.txt': '',
  'tests/all.sh': '',
  'tests/parcels/small.txt': '',
  'dist/cli.js': '',
  'dist/chunk.js': '',
  'target/debug/a.o': '',
  'target/release/scale': '',
  'ports/codex/skills/send/SKILL.md': 'Send.\n',
};
const USUAL = ['scripts/weigh.sh', 'src/rates.py', 'templates/tests/first.js'];
const ADDED = ['.gitattributes', 'package.json'];

function supportOf({ files }) {
  return files
    .flatMap(({ path }) => path.split('support/post/')[1] ?? [])
    .filter((path) => !ADDED.includes(path))
    .sort();
}

test('tests, build trees and ports stay behind, and a note gives the size', () => {
  const result = port(POST, 'codex');
  expect(supportOf(result)).toEqual(USUAL);
  const [note] = result.said('whole-plugin');
  expect(note).toMatchObject({ path: 'src/commands/send.md', line: 1 });
  expect(note.message).toMatch(/^scripts\/weigh\.sh .* 3 supporting files, 1 KB .*--exclude.*: dist, target, tests, /);
});

test.each([
  ['scripts/weigh.sh', 'node "$here/../dist/cli.js"', ['dist/chunk.js', 'dist/cli.js']],
  ['scripts/weigh.sh', 'exec "$root/target/release/scale"', ['target/release/scale']],
  ['scripts/weigh.sh', 'ls ../tests/parcels', ['tests/parcels/small.txt']],
  ['scripts/weigh.sh', 'echo "no target; build the tests"', []],
  ['src/rates.py', 'run(ROOT / "target" / "release" / "scale")', ['target/release/scale']],
  ['src/rates.py', 'from .test_rates import check', ['src/test_rates.py']],
  ['src/rates.py', '# Covered by tests/all.sh', []],
  ['src/main.js', "require('./__tests__/a'); import '../scripts/weigh'", ['src/__tests__/a.js', 'src/main.js']],
  ['commands/send.md', `Run ${ROOT}/scripts/weigh.sh, as ${ROOT}/docs/rates.txt says`, ['docs/rates.txt']],
  [
    'commands/send.md',
    `Run ${ROOT}/scripts/weigh.sh, as ${ROOT}/docs/guide.md says`,
    ['docs/guide.md', 'tests/all.sh', 'tests/parcels/small.txt'],
  ],
  ['commands/send.md', `Run ${ROOT}/tests/all.sh`, ['tests/all.sh', 'tests/parcels/small.txt']],
])('%s with `%s` brings %j', (path, text, more) => {
  expect(supportOf(port({ ...POST, [path]: text }, 'codex'))).toEqual([...USUAL, ...more].sort());
});

test('the settings of a package manager ship with the plugin, unless they hold a token', async () => {
  const hidden = { '.npmrc': 'save-exact=true\n', '.python-version': '3.12\n', '.editorconfig': '' };
  expect(supportOf(port({ ...POST, ...hidden }, 'codex'))).toEqual(['.npmrc', '.python-version', ...USUAL]);
  const { askconv, paths } = project({ ...POST, '.npmrc': '//example.com/:_authToken=abc123\n' });
  expect((await askconv('. -t codex -o out')).stderr).toContain('[held-back]');
  expect(paths('out/.codex/support/post/.npmrc')).toEqual([]);
});

test('a test that a prompt only cites does not bring the others', () => {
  const shippedBy = (text) => supportOf(port({ ...POST, 'commands/send.md': text }, 'codex'));
  expect(shippedBy('The rates are guarded by `tests/all.sh`.\n')).toEqual(['tests/all.sh']);
  expect(shippedBy('Run `bash tests/all.sh`.\n')).toContain('tests/parcels/small.txt');
});

test('--include ships what would stay behind', async () => {
  const { askconv, paths } = project(POST);
  await askconv('. -t codex -o out --include tests/parcels');
  expect(paths('out/.codex/support/post/tests')).toEqual(['out/.codex/support/post/tests/parcels/small.txt']);
});

test("a plugin's own .claude is said to stay behind, unless it is a source too", async () => {
  const { askconv, paths } = project({
    '.claude-plugin/plugin.json': '{"name":"kiln"}',
    'skills/fire/SKILL.md': 'Heat.\n',
    '.claude/commands/release.md': 'Tag it.\n',
  });
  expect((await askconv('. -t codex --strict')).stdout).toContain('.claude is no part of the plugin');
  expect((await askconv('. -t codex --with hooks -o out')).stdout).toContain(
    'run: askconv .claude --target codex --with hooks --out out\n',
  );
  expect((await askconv('. .claude -t codex')).stdout).not.toContain('no part of the plugin');
  expect(paths('.codex')).toContain('.codex/skills/release/SKILL.md');
});

test('so is a project that is passed over for the agents beside it, unless it is ported in place', async () => {
  const { askconv } = project({
    'agents/potter.md': 'Throw.\n',
    '.claude/commands/release.md': 'Tag it.\n',
    '.claude/settings.json': '{"permissions":{"deny":["Bash(rm *)"]}}',
  });
  expect((await askconv('. -t codex -o out')).stdout).toContain('run: askconv .claude --target codex --out out');
  expect((await askconv('. -t codex')).stdout).not.toContain('no part of the plugin');
});

describe('what is named only in part', () => {
  const shipped = (text, files) => {
    const result = port(
      { '.claude-plugin/plugin.json': '{"name":"kiln"}', 'skills/fire/SKILL.md': text, ...files },
      'codex',
    );
    return { ...result, support: Object.keys(result.texts).flatMap((path) => path.split('support/kiln/')[1] ?? []) };
  };

  test('a folder before a placeholder ships, and the skill is told where', () => {
    const files = { 'types/bowl/schema.json': '{}', 'logbook/june.txt': '' };
    const { support, entry } = shipped('Load `types/{kind}/schema.json`. Write `logbook/{month}.txt`.', files);
    expect(support).toEqual(['types/bowl/schema.json']);
    expect(entry('kiln-fire').body).toContain('`.codex/support/kiln/`');
  });

  test('scripts that are loaded by a computed name are checked', () => {
    const { warnings } = shipped('Run `node ${CLAUDE_PLUGIN_ROOT}/main.js`.', {
      'package.json': '{"dependencies":{"shape":"1"}}',
      'main.js': "require(join(join(__dirname, 'lib'), process.argv[2]));",
      'lib/bowl.js': "require('shape');",
    });
    expect(warnings).toEqual(['needs-install']);
  });

  test('a pyproject.toml brings the README that it names', () => {
    const { support } = shipped('Run `uv run ${CLAUDE_PLUGIN_ROOT}/main.py`.', {
      'main.py': '',
      'pyproject.toml': '[project]\nreadme = "README.md"\n',
      'README.md': 'About.',
    });
    expect(support).toContain('README.md');
  });
});
