// Calls and prompts that a runtime spells otherwise than Claude Code.
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { answer } from '../../src/shipped/hooks/answer.js';
import { claudeCalls } from '../../src/shipped/hooks/calls.js';
import { adapterTable } from '../conformance/simulate.js';
import { port } from '../port/support.js';
import { tempFolder } from '../support/cli.js';
import { hooked } from '../support/hooks.js';

const servers = { '.mcp.json': JSON.stringify({ mcpServers: { own: { command: 'own' } } }) };
const tableFor = (target, hooks) =>
  adapterTable(port(hooked(hooks, servers), target, { with: ['hooks', 'mcp'] }).texts).table;

async function send(target, hooks, event, fields) {
  const cwd = tempFolder();
  vi.stubEnv('XDG_DATA_HOME', cwd);
  return answer({ ...tableFor(target, hooks), project: cwd }, cwd, event, { session_id: 's', cwd, ...fields });
}

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(process.platform === 'win32')('a hook', () => {
  test.each([
    ['mcp__.*__drop.*', 'copilot', 'prod-db-drop_table', true],
    ['mcp__.*__drop.*', 'gemini', 'mcp_prod_db_drop_table', true],
    ['mcp__.*__drop.*', 'copilot', 'prod-db-query', false],
    ['mcp__prod-db.*', 'copilot', 'prod-db-query', true],
    ['mcp__prod-db.*', 'codex', 'mcp__prod_db__query', true],
    ['mcp__.*__delete-file_now', 'codex', 'mcp__fs__delete_file_now', true],
    ['mcp__plugin_kit_.*', 'copilot', 'own-x', true],
    ['mcp__plugin_kit_.*', 'gemini', 'mcp_own_x', true],
    ['mcp__plugin_kit_.*', 'copilot', 'other-x', false],
    ['.*sky.*', 'codex', 'mcp__sky__look', true],
  ])('on %s, on %s, denies %s: %s', async (matcher, target, tool_name, denies) => {
    const event = target === 'gemini' ? 'BeforeTool' : 'PreToolUse';
    const reply = await send(target, { [`PreToolUse ${matcher}`]: 'exit 2' }, event, { tool_name, tool_input: {} });
    expect(reply.includes('Blocked by')).toBe(denies);
  });

  test("gets the runtime's other fields, and runs in the project once its folder is gone", async () => {
    const fields = { tool_name: 'Bash', turn_id: 'turn-7', cwd: join(tempFolder(), 'gone') };
    expect(await send('codex', { PreToolUse: 'cat >&2; exit 2' }, 'PreToolUse', fields)).toContain('turn-7');
  });

  test('gets a command as it is typed in Claude Code', async () => {
    const hooks = { UserPromptSubmit: 'grep -q "/kit:bake rye" && exit 2' };
    expect(await send('codex', hooks, 'UserPromptSubmit', { prompt: '$kit-bake rye' })).toContain('Blocked by');
  });
});

test("pi's path that starts with @ is shown in both of its meanings", () => {
  const paths = (target, tool) =>
    claudeCalls({ tool, input: { path: '@a' } }, tableFor(target, { PreToolUse: 'a' }), process.cwd()).map(
      ({ input }) => input.file_path,
    );
  expect(paths('pi', 'write')).toEqual([join(process.cwd(), '@a'), join(process.cwd(), 'a')]);
  expect(paths('copilot', 'Write')).toEqual([join(process.cwd(), '@a')]);
});

test("a hook without a timeout gets Claude Code's", () => {
  const { handlers } = tableFor('pi', { UserPromptSubmit: 'a', SessionEnd: 'a', Stop: 'a' });
  expect(handlers.map(({ seconds }) => seconds)).toEqual([30, 1.5, 600]);
});
