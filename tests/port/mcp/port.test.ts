import { expect, test } from 'vitest';
import { planSources } from '../../../src/port/index.js';
import { source } from '../support.js';
import { kit, MANIFEST, withServers } from './support.js';

const url = 'https://urn.example/mcp';
const urn = (more) => kit({ urn: { type: 'http', url, ...more } });
const running = (...args) => ({ pot: { command: 'node', args } });

test('a plain command is declared as it is, and any other through the launcher', () => {
  const servers = {
    plain: { command: 'npx', args: ['-y', 'pot'], timeout: 1500 },
    dollar: { command: 'pot', args: ['$5'] },
    env: { command: 'pot', env: { A: 'B' } },
  };
  const { entries, programs } = withServers(kit(servers), 'codex');
  expect(entries.plugin_kit_plain).toEqual({
    command: 'npx',
    args: ['-y', 'pot'],
    startup_timeout_sec: 30,
    tool_timeout_sec: 2,
  });
  expect(Object.keys(programs)).toEqual(['plugin_kit_dollar', 'plugin_kit_env']);
});

test.each([
  ['copilot', 'copilot/.mcp.json', { command: 'pot', cwd: '.' }],
  ['codex', 'codex/.mcp.json', { command: 'pot', startup_timeout_sec: 30 }],
  ['gemini', 'gemini/gemini-extension.json', { command: 'pot' }],
])("a plugin for %s holds its servers, and touches no settings of the user's", (target, path, entry) => {
  const plan = withServers(kit({ a: { command: 'pot' }, b: { command: 'pot' } }), target, {
    layout: 'plugin',
    with: [],
  });
  expect(JSON.parse(plan.texts[path]).mcpServers).toEqual(
    target === 'codex' ? { plugin_kit_a: entry, plugin_kit_b: entry } : { a: entry, b: entry },
  );
  expect(plan.settings).toBeUndefined();
});

test('the files that a command names ship, with the rest of the plugin', () => {
  const files = kit(running('${CLAUDE_PLUGIN_ROOT}/my server/a.js'), { 'my server/a.js': '', 'data/b.txt': '' });
  const { texts, warnings } = withServers(files, 'copilot');
  expect(Object.keys(texts)).toEqual(
    expect.arrayContaining(['.github/support/kit/my server/a.js', '.github/support/kit/data/b.txt']),
  );
  expect(warnings).toEqual([]);
});

test.each([
  ['codex', ['XDG_DATA_HOME', 'POT_DIR', 'POT_KEY', 'POT_LID', 'POT_READ_ONLY', 'POT_SIZE', 'POT_TOKEN']],
  ['gemini', ['XDG_DATA_HOME', 'POT_KEY', 'POT_TOKEN']],
])("%s passes on the variables that a server's code reads, which it would hide", (target, expected) => {
  const pot = { command: '${CLAUDE_PLUGIN_ROOT}/start.sh', env: { POT_AUTH: 'fixed' } };
  const files = kit(
    { pot },
    {
      'start.sh': 'cd "${POT_DIR:-$HOME}"; python3 "$CLAUDE_PLUGIN_ROOT/pot/a.py"; node "$CLAUDE_PLUGIN_ROOT/pot/a.js"',
      'pot/a.py': 'os.environ.get("POT_KEY"); os.getenv("POT_AUTH")',
      'pot/a.js': "require('./b.js'); const { POT_LID, POT_SIZE = 2 } = process.env;",
      'pot/b.js': "process.env.POT_READ_ONLY && process.env['POT_TOKEN']",
      'other.js': 'process.env.OTHER_TOKEN',
    },
  );
  const [{ env_vars, env }] = Object.values(withServers(files, target).entries);
  expect(env_vars ?? Object.keys(env)).toEqual(expected);
});

test("a path into a skill's folder follows the skill", () => {
  const args = ['${CLAUDE_PLUGIN_ROOT}/skills/tea/a.js', 'node "$CLAUDE_PLUGIN_ROOT"/skills/tea/a.js --hot'];
  const { programs } = withServers(kit(running(...args), { 'skills/tea/a.js': '' }), 'pi');
  expect(programs.pot.server.args).toEqual([
    '${ASKCONV_PORT_ROOT}/skills/kit-tea/a.js',
    'node "${ASKCONV_PORT_ROOT}"/skills/kit-tea/a.js --hot',
  ]);
});

test.each([
  [kit(running('${CLAUDE_PLUGIN_ROOT}/dist/a.js')), 'dist/a.js, which is not in the plugin'],
  [kit(running('${CLAUDE_PLUGIN_ROOT}/../a.js')), '../a.js, which is outside the plugin'],
  [
    { '.claude/commands/tea.md': 'Brew.', '.mcp.json': JSON.stringify(running('./a.js')), 'a.js': '' },
    'a.js, which stays in the project',
  ],
])('a file that the server will not find is reported', (files, problem) => {
  expect(withServers(files, 'pi').messages('server-path')).toEqual([expect.stringContaining(problem)]);
});

test.each([
  ['codex', { type: 'sse' }, 'has no sse transport'],
  ['pi', { type: 'sse' }, 'has no sse transport'],
  ['copilot', { type: 'ws' }, 'has no ws transport'],
  ['gemini', { headersHelper: 'sign-in' }, 'cannot run its headersHelper'],
  ['copilot', { headers: { Dir: '${CLAUDE_PROJECT_DIR}' } }, 'cannot give CLAUDE_PROJECT_DIR'],
  ['codex', { url: 'https://${HOST}/mcp' }, 'cannot put the variable HOST'],
  ['codex', { headers: { Authorization: 'Token ${KEY}' } }, 'cannot put the variable KEY'],
  ['droid', { url: 'https://${HOST}/mcp' }, 'cannot put the variable HOST'],
  ['kiro', {}, 'is not among the runtimes'],
])('on %s, %j is left out with a warning', (target, more, obstacle) => {
  const plan = withServers(urn(more), target);
  expect(plan.messages('server-not-ported')).toEqual([expect.stringContaining(obstacle)]);
  expect([plan.entries, plan.programs, plan.commands, plan.steps]).toEqual([{}, {}, undefined, undefined]);
});

test.each([
  ['gemini', { headers: { Price: '$USD' } }, 'may take the text $USD for a variable'],
  ['codex', { url: '${URN:-https://urn.example}' }, 'always uses its default'],
  ['codex', { headers: { Authorization: 'Bearer ${KEY:-}' } }, 'has no default for KEY'],
])('on %s, %j is ported with a warning', (target, more, difference) => {
  const plan = withServers(urn(more), target);
  expect(plan.messages('server-differs')).toEqual([expect.stringContaining(difference)]);
  expect(plan.commands).toHaveLength(1);
});

test("Claude Code takes every key in a project, and its user-wide servers are out of askconv's reach", () => {
  const more = { oauth: { clientId: 'a' }, headersHelper: 'sign-in' };
  expect(withServers(urn(more), 'claude').entries.urn).toEqual({ type: 'http', url, ...more });
  expect(withServers(urn(), 'claude', { global: true }).warnings).toEqual(['server-not-ported']);
});

const shop = (first, second) => ({
  [`a/${MANIFEST}`]: '{"name":"a"}',
  'a/.mcp.json': JSON.stringify({ urn: { url: first } }),
  [`b/${MANIFEST}`]: '{"name":"b"}',
  'b/.mcp.json': JSON.stringify({ urn: { url: second } }),
});

test.each(['copilot', 'pi'])('on %s, two plugins share a server that is the same, and no other', (target) => {
  expect(withServers(shop(url, url), target).warnings).toEqual([]);
  expect(withServers(shop(url, `${url}2`), target).said('server-not-ported')).toMatchObject([
    { path: 'src/b/.mcp.json', message: expect.stringContaining('of that name from src/a/.mcp.json') },
  ]);
  expect(withServers(shop(url, `${url}2`), target, { layout: 'plugin' }).warnings).toEqual([]);
});

test('--only ports the servers of the plugins that it takes something from', () => {
  const files = {
    ...shop(url, url),
    'b/.mcp.json': JSON.stringify({ pot: { url } }),
    'a/commands/one.md': 'One.',
    'b/commands/two.md': 'Two.',
  };
  const options = { targets: ['copilot'], layout: 'project', ask: 'auto', with: ['mcp'], only: ['two'] };
  const { settings } = planSources([source(files)], options);
  expect(settings.map(({ keys }) => keys)).toEqual([['mcpServers', 'pot']]);
});
