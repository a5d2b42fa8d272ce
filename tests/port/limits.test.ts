import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { onlyReads } from '../../src/shipped/hooks/read-only.js';
import { run, tempFolder, writeTree } from '../support/cli.js';
import { port } from './support.js';

const file = (fields) => `---\n${stringify({ description: 'Fires', ...fields })}---\nFire the kiln now.\n`;
const kit = (files) => ({ '.claude-plugin/plugin.json': '{"name":"kit"}', 'skills/tea/SKILL.md': file({}), ...files });
const hooks = (command, event = 'PreToolUse') => ({ [event]: [{ hooks: [{ type: 'command', command }] }] });
const skill = (fields) => kit({ 'skills/fire/SKILL.md': file(fields) });
const agent = (fields) => kit({ 'agents/fire.md': file(fields) });
const WITH = { with: ['hooks'] };

/** Gives a function that sends Codex's adapter an event, and tells whether it denied. */
function codexAdapter(files, options) {
  const { texts } = port(files, 'codex', options);
  const cwd = tempFolder();
  writeTree(cwd, texts);
  const adapter = Object.keys(texts).find((path) => path.endsWith('askconv-hooks.cjs'));
  const send = (event, fields) =>
    execFileSync(process.execPath, [adapter, event], {
      cwd,
      input: JSON.stringify({ cwd, session_id: 's', ...fields }),
      env: { PATH: process.env.PATH, XDG_DATA_HOME: cwd },
    }).includes('"deny"');
  const call = (tool_name, command, more) => send('PreToolUse', { tool_name, tool_input: { command }, ...more });
  return { send, call };
}

describe('a ban that cannot be enforced', () => {
  test.each([
    ['kiro', skill({ 'disable-model-invocation': true })],
    ['cursor', skill({ 'disallowed-tools': 'Write' })],
    ['codex', skill({ 'disallowed-tools': 'WebSearch' })],
    ['kiro', skill({ hooks: hooks('exit 2') })],
    ['pi', agent({ disallowedTools: 'Bash' })],
    ['cursor', agent({ disallowedTools: 'Write' })],
  ])('leaves its owner out on %s, until that is accepted', (target, files) => {
    const result = port(files, target, WITH);
    expect(result.names).toEqual(['kit-tea']);
    expect(result.said('ban-not-enforced')[0].message).toContain('--accept ban-not-enforced');
    const anyway = port(files, target, { ...WITH, portAnyway: () => true });
    expect([anyway.names.length, anyway.said('ban-not-enforced').length]).toEqual([2, 1]);
  });

  test("counts an agent's guard only where it was asked for", () => {
    const files = { 'agents/fire.md': file({ hooks: hooks('exit 2') }), 'skills/tea/SKILL.md': file({}) };
    expect(port(files, ['gemini', 'codex'], WITH).leftOut.map(({ target }) => target)).toEqual(['gemini']);
    expect(port(files, 'gemini').warnings).toEqual(['not-ported']);
  });

  test.each([
    ['pi', agent({ tools: 'Read' })],
    ['pi', agent({ disallowedTools: 'WebFetch' })],
    ['kiro', skill({ hooks: hooks('echo', 'Stop') })],
    ['cursor', agent({ tools: 'Read', disallowedTools: 'Write, Bash' })],
  ])('is not what a tool list, a missing tool or another hook is: %s', (target, files) => {
    expect(port(files, target, WITH).names).toHaveLength(2);
  });

  test('does not remove what is installed already', async () => {
    const cwd = tempFolder();
    const ported = (...flags) => run(['kit', '--target', 'kiro', ...flags], { cwd });
    writeTree(join(cwd, 'kit'), skill({ 'disable-model-invocation': true }));
    const isThere = () => existsSync(join(cwd, '.kiro/skills/kit-fire/SKILL.md'));
    await ported();
    expect(isThere()).toBe(false);
    await ported('--accept', 'ban-not-enforced');
    expect(isThere()).toBe(true);
    expect((await ported()).stderr).toContain('may do more there than in Claude Code');
    expect(isThere()).toBe(true);
  });
});

test('hooks that Claude Code ignores are not ported', () => {
  const fields = { hooks: hooks('exit 2') };
  const files = {
    ...agent(fields),
    'commands/a.md': file(fields),
    'skills/b/SKILL.md': file({ ...fields, context: 'fork' }),
  };
  const result = port(files, 'copilot', WITH);
  expect([result.commands, result.said('ignored-key').length]).toEqual([undefined, 3]);
});

test('`only` writes the whole table, or none of it', () => {
  const files = kit({ 'agents/a.md': file({ tools: 'Read' }), 'agents/b.md': file({ tools: 'Grep' }) });
  const adapter = (only) => port(files, 'codex', { only }).texts['.codex/support/kit/askconv-hooks.cjs'];
  expect(adapter(['a'])).toContain('"agent": "kit-b"');
  expect(adapter(['tea'])).toBeUndefined();
});

test("a skill's ban ends with the turn, and its hooks with the session", () => {
  const guard = hooks('grep -q forbidden && [ -f "${CLAUDE_SKILL_DIR}/SKILL.md" ] && exit 2; exit 0');
  const { send, call } = codexAdapter(skill({ 'disallowed-tools': 'mcp__my-db', hooks: guard }), WITH);
  const denied = (more) => [call('mcp__my_db__drop', '', more), call('Bash', 'forbidden', more)];
  send('UserPromptSubmit', { prompt: 'Use $kit-fire, please' });
  expect(denied({ agent_id: '1' })).toEqual([true, false]);
  send('Stop');
  send('UserPromptSubmit', { prompt: 'Use $kit-fire-two' });
  expect(denied()).toEqual([false, true]);
  send('SessionEnd');
  expect(call('Bash', 'forbidden')).toBe(false);
});

test('an agent on Codex has only the MCP tools that it lists, and the question tool', () => {
  const { call } = codexAdapter(agent({ tools: 'mcp__my-db', disallowedTools: 'mcp__my-db__drop' }), { askTool: true });
  const tools = ['mcp__my_db__query', 'mcp__my_db__drop', 'mcp__my_dbs__query', 'Bash', 'mcp__askconv__ask'];
  expect(tools.map((tool) => call(tool, 'ls', { agent_type: 'kit-fire' }))).toEqual([false, true, true, true, false]);
});

test.each([
  ['sed -n \'1,20p\' a.md && rg -n "\\bfoo(" src 2>/dev/null | cat', true],
  ["find . -name '*.md'; cat 'ü $x.md'\n", true],
  ['cat a > b', false],
  ['cat a 2>/dev/nullx', false],
  ['cat a & rm b', false],
  ['cat a\nrm b', false],
  ['cat "$(rm b)"', false],
  ['cat "a\\"; rm b; "', false],
  ['A=1 cat a', false],
  ['./cat a', false],
  ['find *', false],
  ["find . -'delete'", false],
  ['rg --pre=sh x', false],
  ["sed -n 'w b' a", false],
  ['sed -n 1p -i a', false],
])('%j only reads: %s', (line, expected) => {
  expect(onlyReads(line, ['cat', 'sed', 'rg', 'find'])).toBe(expected);
});
