import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { adapterItems } from '../../../src/port/hooks/declare.js';
import { nativeMatcher } from '../../../src/port/hooks/native-matcher.js';
import { claudeCalls } from '../../../src/shipped/hooks/calls.js';
import { targetById, targets } from '../../../src/targets/index.js';
import { readTree, run, tempFolder } from '../../support/cli.js';
import { declared } from '../../support/declarations.js';
import { command, hooked, hooksJson } from '../../support/hooks.js';
import { under } from '../../support/layouts.js';

const starting = targets.filter(({ hooks }) => hooks?.adapter === 'hooks-command');
const nativeEvent = ({ hooks }, event) =>
  Object.keys(hooks.dialect.events).find((name) => hooks.dialect.events[name].raises.includes(event));

test.each([
  ['copilot', 'Bash', 'Bash|apply_patch'],
  ['copilot', 'Write', 'Write|Edit|apply_patch'],
  ['copilot', 'Task|WebSearch', /^(?=.*Agent)(?=.*WebSearch)(?!.*Bash)/],
  ['copilot', 'Bash|mcp__sky__fly', 'Bash|Edit|apply_patch|([^-]+)-(.+)'],
  ['codex', '^(Write|Edit)$', 'apply_patch'],
  ['codex', 'mcp__.*__drop.*', 'mcp__(.+?)__(.+)'],
  ['gemini', 'Read, Grep', /^read_file\|(?!.*shell).*grep_search$/],
  ['gemini', '^Wri.e', /^write_file\|mcp_/],
])("on %s, a guard for %s is declared in the runtime's names", (id, matcher, expected) => {
  const { items } = declared(hooked({ [`PreToolUse ${matcher}`]: 'a', 'PostToolUse Bash': 'b' }), id);
  const [guard] = items[nativeEvent(targetById(id), 'PreToolUse')];
  expect(guard.matcher).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected));
});

test.each(starting)("on $id, a guard's matcher lets through every call that the adapter would give it", ({ hooks }) => {
  const table = { ...hooks.dialect, names: {}, mcpNames: [] };
  const patch = '*** Begin Patch\n*** Add File: a\n+a\n*** Delete File: b\n*** End Patch';
  const calls = Object.entries(table.tools).map(([tool, { patchIn, renames }]) => ({
    tool,
    input: patchIn && !renames ? { [patchIn]: patch } : {},
  }));
  for (const call of calls) {
    for (const { name } of claudeCalls(call, table, '/')) {
      for (const matcher of [name, `^${name}$`, `${name.slice(0, -1)}.`])
        expect(call.tool, matcher).toMatch(new RegExp(`^(?:${nativeMatcher([matcher], table)})$`));
    }
  }
});

test('a guard for every tool has no matcher, whatever the others have', () => {
  const { items } = declared(hooked({ 'PreToolUse Bash': 'a', 'PreToolUse *': 'b' }), 'codex');
  expect(items.PreToolUse).toEqual([{ hooks: [expect.any(Object)] }]);
});

describe.skipIf(process.platform === 'win32').each(starting)('on $id, with the adapter gone', (target) => {
  const start = ({ hooks: [{ command: line }] }, env = {}) => {
    const cwd = tempFolder({ '.git/HEAD': '' });
    const { status, stdout, stderr } = spawnSync('/bin/sh', ['-c', line], { cwd, env, encoding: 'utf8' });
    return { denies: status === 2, status, said: target.hooks.host.failureReply ? stdout : stderr };
  };
  const before = nativeEvent(target, 'PreToolUse');

  test('a guard denies and names the remedy, and other hooks only report', () => {
    const { items } = declared(hooked({ 'PreToolUse Bash': 'a', Stop: 'b', UserPromptSubmit: 'c' }), target.id);
    const said = expect.stringMatching(/hooks of kit could not start.*node on the PATH.*askconv uninstall/);
    for (const [event, [item]] of Object.entries(items)) {
      const result = start(item, { PATH: process.env.PATH });
      expect(result).toMatchObject({ denies: event === before, said });
      expect(result.status).toBeLessThanOrEqual(2);
    }
  });

  test('a hook that runs in the background guards nothing, so it denies nothing', () => {
    const { items } = declared(hooked({ 'PreToolUse Bash': command('a', { async: true }) }), target.id);
    expect(start(items[before][0], { PATH: process.env.PATH }).status).toBe(target.id === 'copilot' ? 0 : 1);
  });

  test("askconv's own rules see every call, and widen no denial", () => {
    const { host, dialect } = target.hooks;
    const declare = (handlers) => {
      const table = { ...dialect, plugin: 'kit', events: { [before]: dialect.events[before] }, handlers, rules: [{}] };
      const items = adapterItems({ layout: { options: { layout: 'project' } } }, host, table, 'gone.cjs');
      return items.map(({ item }) => [Boolean(item.matcher), start(item, { PATH: process.env.PATH }).denies]);
    };
    expect(declare([{ event: 'PreToolUse', matcher: 'Bash' }])).toEqual([
      [false, false],
      [true, true],
    ]);
  });
});

test('a key for which Codex would ignore its hooks.json stops the run', async () => {
  const files = { 'out/.codex/hooks.json': '{"$schema":"x","hooks":{}}' };
  const cwd = tempFolder({
    ...files,
    'kit/.claude-plugin/plugin.json': '{"name":"kit","hooks":{"Stop":[{"hooks":[{"type":"command","command":"a"}]}]}}',
  });
  const before = readTree(cwd);
  const { code, stderr } = await run(['kit', '-t', 'codex', '-o', 'out', '--with', 'hooks'], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/"\$schema".*unusable-settings/s)]);
  expect(readTree(cwd)).toEqual(before);
});

test.each([
  ['settings.json', hooksJson({ PreToolUse: 'mine' }), 2],
  ['hooks/hooks.json', '{"Stop":[]}', 2],
  ['settings.json', hooksJson({ Stop: 'mine' }), 0],
])("Droid's hooks.json never takes the place of the user's hooks in %s", async (path, text, expected) => {
  const cwd = tempFolder({ ...under('kit', hooked({ PreToolUse: 'a' })), [`out/.factory/${path}`]: text });
  const { code, stderr } = await run(['kit', '-t', 'droid', '-o', 'out', '--with', 'hooks'], { cwd });
  expect([code, stderr.includes(`skip your hooks in ${path}`)]).toEqual([expected, expected === 2]);
  expect('out/.factory/hooks.json' in readTree(cwd)).toBe(expected === 0);
});
