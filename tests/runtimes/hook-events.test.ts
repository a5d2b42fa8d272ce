// Hooks on particular tools and events: MCP tools, patches, compaction, permission prompts and approval.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { port } from '../port/support.js';
import { repository, writeTree } from '../support/cli.js';
import { command, hooked, hooksJson, saying } from '../support/hooks.js';
import { until } from '../support/until.js';
import { DONE } from './harness/model.js';
import { claude } from './harness/runtimes/claude.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { gemini } from './harness/runtimes/gemini.js';
import { runtimes } from './harness/runtimes/index.js';
import { opencode } from './harness/runtimes/opencode.js';
import { pi } from './harness/runtimes/pi.js';
import { hooksPlugin, patchOf, WAYS, withHooks } from './hooks-support.js';

const NOTE = 'node "${CLAUDE_PLUGIN_ROOT}/hooks/note.mjs"';
const TIDE = 'mcp__plugin_gatehouse_tide-tables__high-water';
const NATIVE_TIDE = {
  claude: { tool: TIDE },
  copilot: { tool: 'tide-tables-high-water' },
  codex: {
    namespace: 'functions',
    tool: 'exec',
    input: 'text(await tools.mcp__plugin_gatehouse_tide_tables__high_water({}))',
  },
  gemini: { tool: 'mcp_tide-tables_high-water' },
  opencode: { tool: 'tide-tables_high-water' },
  pi: { tool: 'mcp__tide_tables__high_water' },
  // A server's tool is not in its first list, so the model calls it through this one.
  qwen: { tool: 'tool_call', args: { name: 'mcp__tide-tables__high-water', arguments: {} } },
  droid: { tool: 'tide-tables___high-water' },
};

/** The fixture's scripts with other hooks. */
const declaring = (handlers) => (source) => {
  cpSync(hooksPlugin, source, { recursive: true });
  writeTree(source, { 'hooks/hooks.json': hooksJson(handlers) });
};

test.each([claude, ...runtimes])(
  "$id names a read, a skill and a server's tool as Claude Code does, or the port warns",
  async (runtime) => {
    const box = await withHooks(runtime, runtime === claude ? 'source' : 'project', (source) => {
      declaring({ 'PreToolUse Read': NOTE, 'PreToolUse Skill': NOTE, [`PostToolUse ${TIDE}`]: NOTE })(source);
      for (const name of ['server', 'data'])
        cpSync(join(repository, 'fixtures/mcp-plugin', name), join(source, name), { recursive: true });
      const server = { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server/stdio.mjs'] };
      writeTree(source, { '.mcp.json': JSON.stringify({ mcpServers: { 'tide-tables': server } }) });
    });
    writeTree(box.project, { 'menu.txt': 'soup' });
    const skill = runtime.loadSkill?.(runtime === claude ? 'gatehouse:watch' : 'gatehouse-watch');
    box.model.script(...[WAYS[runtime.id].read?.(box.at('menu.txt')), skill, NATIVE_TIDE[runtime.id]].filter(Boolean));
    await box.turn('Look around');
    const expected = [
      { tool_name: 'Read', tool_input: { file_path: box.at('menu.txt') } },
      { tool_name: 'Skill', tool_input: { skill: 'gatehouse:watch' } },
    ];
    expect(box.seen('PreToolUse')).toMatchObject(
      expected.filter(({ tool_name }) => !box.warns(`PreToolUse (${tool_name})`, 'is not ported')),
    );
    expect(box.seen('PostToolUse')).toMatchObject([
      { tool_name: TIDE, tool_response: [{ type: 'text', text: expect.stringMatching(/^SEEN_\w+$/) }] },
    ]);
    expect(box.model.requests.at(-1).text).toContain('Noted at PostToolUse.');
  },
);

describe('a patch is refused for one of its files', () => {
  const patches = [
    patchOf('*** Add File: a.txt', '+a', '*** Add File: crown.txt', '+b'),
    patchOf('*** Add File: b.txt', '+b'),
  ];
  const filesOf = (box) => ['a.txt', 'crown.txt', 'b.txt'].filter((name) => existsSync(box.at(name)));

  test('on Copilot, with a GPT model', async () => {
    const box = await withHooks(copilot, 'project');
    Object.assign(box.env, { COPILOT_MODEL: 'gpt-5.4', COPILOT_PROVIDER_WIRE_API: 'responses' });
    box.model.script(...patches.map((input) => ({ tool: 'apply_patch', input })));
    await box.turn('Patch it');
    expect(filesOf(box)).toEqual(['b.txt']);
  });

  test('on OpenCode, with a GPT model', async () => {
    const box = await withHooks(opencode, 'project');
    box.env.OPENCODE_CONFIG_CONTENT = JSON.stringify({ provider: { scripted: { models: { 'gpt-5': {} } } } });
    box.model.script(...patches.map((patchText) => ({ tool: 'apply_patch', args: { patchText } })));
    await box.turn('Patch it', '--model', 'scripted/gpt-5');
    expect(filesOf(box)).toEqual(['b.txt']);
  });
});

test.each([copilot, opencode])(
  "$id's terminal UI goes on at a Stop hook's word, and shows its message",
  async (runtime) => {
    const box = await withHooks(runtime, 'project');
    box.model.script({ text: 'All is quiet' });
    const terminal = await box.terminal(runtime.interactive('Keep the gate'));
    await terminal.wait('Once more');
    await box.model.request('One more round after "All is quiet"');
    await until(
      () => box.seen('Stop').length > 1,
      () => 'It did not stop again',
    );
    expect(box.seen('Stop').map((input) => input.stop_hook_active)).toEqual([false, true]);
    expect(box.seen('UserPromptSubmit')).toHaveLength(1);
  },
);

test.each([copilot, codex, gemini])("$id gives the model two plugins' context for one prompt", async (runtime) => {
  const box = await withHooks(runtime, 'project');
  writeTree(join(box.root, 'other'), hooked({ UserPromptSubmit: 'echo From another' }));
  await box.askconv('../other', '--target', runtime.id, '--with', 'hooks');
  await box.turn('Hello');
  const [{ text }] = box.model.requests;
  expect(text.match(/From another|Noted at UserPromptSubmit/g).sort()).toEqual([
    'From another',
    'Noted at UserPromptSubmit',
  ]);
});

test('Copilot obeys a hook that denies a request for permission', async () => {
  const decision = { behavior: 'deny', message: 'Not near the kiln' };
  const deny = saying({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } });
  const box = await withHooks(copilot, 'project', declaring({ 'PermissionRequest Bash': [NOTE, deny] }));
  box.model.script(copilot.shell('touch moat'));
  const { results } = await box.prompt('Dig');
  expect([results[0], box.read('moat')]).toEqual([expect.stringContaining('Not near the kiln'), undefined]);
  expect(box.seen('PermissionRequest')).toMatchObject([{ tool_name: 'Bash', tool_input: { command: 'touch moat' } }]);
});

test('Codex obeys a hook that denies a request for permission', async () => {
  const decision = { behavior: 'deny', message: 'Not near the kiln' };
  const deny = saying({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } });
  const box = await withHooks(codex, 'project', declaring({ 'PermissionRequest Bash': [NOTE, deny] }));
  writeTree(box.project, { '.codex/rules/ask.rules': 'prefix_rule(pattern=["touch"], decision="prompt")' });
  box.model.script(codex.shell('touch moat'));
  await box.turn('Dig', '-c', 'approvals_reviewer="auto_review"', '-c', 'approval_policy="on-request"');
  expect([box.model.requests.at(-1).results[0], box.read('moat')]).toEqual([
    expect.stringContaining('Not near the kiln'),
    undefined,
  ]);
});

test('Codex tells a hook that it needs a permission', async () => {
  const box = await withHooks(codex, 'project', declaring({ 'Notification permission_prompt': NOTE }));
  writeTree(box.project, { '.codex/rules/ask.rules': 'prefix_rule(pattern=["touch"], decision="prompt")' });
  box.model.script(codex.shell('true'), codex.shell('touch moat'));
  await box.turn('Dig', '-c', 'approvals_reviewer="auto_review"', '-c', 'approval_policy="on-request"');
  expect(box.seen('Notification')).toMatchObject([{ notification_type: 'permission_prompt' }]);
});

test('a guard on Read stops a shell command of Codex that prints the file', async () => {
  const guard = command('echo Not the vault >&2; exit 2', { if: 'Read(vault/**)' });
  const box = await withHooks(codex, 'project', declaring({ 'PreToolUse Read': guard }));
  writeTree(box.project, { 'vault/key': 'GOLD', 'menu.txt': 'SOUP' });
  box.model.script(codex.shell('cd vault && cat key'), codex.shell('cat menu.txt'));
  await box.turn('Look around');
  const { results, text } = box.model.requests.at(-1);
  expect(results).toEqual([expect.stringContaining('Not the vault'), expect.stringContaining('SOUP')]);
  expect(text).not.toContain('GOLD');
});

test('a guard on WebFetch gets each address that Gemini would fetch', async () => {
  const guard = command('echo Not the rival >&2; exit 2', { if: 'WebFetch(domain:rival.invalid)' });
  const box = await withHooks(gemini, 'project', declaring({ 'PreToolUse WebFetch': [NOTE, guard] }));
  const urls = ['https://clay.invalid/a', 'https://rival.invalid/b'];
  box.model.script({ tool: 'web_fetch', args: { prompt: `Compare ${urls.join(' with ')}` } });
  await box.turn('Look it up');
  expect(box.seen('PreToolUse')).toMatchObject(urls.map((url) => ({ tool_name: 'WebFetch', tool_input: { url } })));
  expect(box.model.requests.at(-1).results[0]).toContain('Not the rival');
});

test('Claude Code runs no hook that the port calls broken', async () => {
  const ran = command('touch ran');
  const broken = [
    JSON.stringify({ Stop: [{ hooks: [ran] }] }),
    `// A comment\n${hooksJson({ Stop: ran })}`,
    ...[
      { hooks: [ran] },
      [ran],
      [{ matcher: {}, hooks: [ran] }],
      [{ hooks: [{ command: ran.command }, { ...ran, args: 'a' }] }],
    ].map((Stop) => JSON.stringify({ hooks: { Stop } })),
  ];
  const box = await withHooks(claude, 'source', declaring({ Stop: 'touch stopped' }));
  const flags = broken.flatMap((text, index) => {
    const files = { '.claude-plugin/plugin.json': `{"name":"kit${index}"}`, 'hooks/hooks.json': text };
    const { warnings } = port(hooked({}, files), 'codex', { with: ['hooks'] });
    expect([...new Set(warnings)]).toEqual([expect.stringMatching(/^bad-(?:hook|guard)$/)]);
    writeTree(join(box.root, `kit${index}`), files);
    return ['--plugin-dir', `../kit${index}`];
  });
  await box.turn('Hello', ...flags);
  expect([box.read('stopped'), box.read('ran')]).toEqual(['', undefined]);
});

test('OpenCode gives a hook a command as it was typed', async () => {
  const box = await withHooks(opencode, 'project', (source) => {
    declaring({ UserPromptSubmit: NOTE })(source);
    writeTree(source, { 'commands/knead.md': 'Fold the dough $ARGUMENTS.\n' });
  });
  await opencode.invoke(box, '/gatehouse-knead twice', 'command');
  expect(box.seen('UserPromptSubmit')).toMatchObject([{ prompt: '/gatehouse:knead twice' }]);
});

test('Codex runs no hook until the user approves it, as the run says', async () => {
  const box = await withHooks(codex, 'project');
  await box.prompt('Hello');
  expect(box.read('seen.jsonl')).toBeUndefined();
  expect(box.report.steps.map(({ text }) => text).join()).toContain('/hooks');
});

/** How a user has each runtime compact a conversation. */
const COMPACTING = {
  async copilot(box) {
    const terminal = await box.terminal(copilot.interactive('Hello'));
    await terminal.wait(DONE);
    await terminal.wait((screen) => !screen.includes('Working'));
    await terminal.type('/compact');
    await terminal.key('Enter');
    await until(
      () => box.seen('PreCompact').length > 0,
      () => 'It did not compact',
    );
  },
  async codex(box) {
    box.model.script(codex.shell('true'));
    await box.turn('Hello', '-c', 'model_auto_compact_token_limit=1');
  },
  async opencode(box) {
    const models = { model: { limit: { context: 2, output: 1 } } };
    box.env.OPENCODE_CONFIG_CONTENT = JSON.stringify({ provider: { scripted: { models } } });
    box.start(...opencode.headless('Hello')).closeInput();
    await box.model.request('Noted at SessionStart.');
  },
  async pi(box) {
    writeTree(box.project, { '.pi/settings.json': JSON.stringify({ compaction: { keepRecentTokens: 1 } }) });
    const rpc = box.start('--approve', '--mode', 'rpc');
    for (const [type, end] of [
      ['prompt', 'agent_settled'],
      ['compact', 'compaction_end'],
      ['prompt', 'agent_settled'],
    ]) {
      rpc.send({ type, message: 'Hello' });
      await rpc.message((message) => message.type === end);
    }
  },
};

test.each([copilot, codex, opencode, pi])('$id runs hooks around a compaction, or the port warns', async (runtime) => {
  const box = await withHooks(
    runtime,
    'project',
    declaring({ PreCompact: [NOTE, 'echo Keep the numbers'], PostCompact: NOTE, 'SessionStart compact': NOTE }),
  );
  await COMPACTING[runtime.id](box);
  expect(box.seen('PreCompact')[0].trigger).toMatch(/^(?:auto|manual)$/);
  const isHeard = [...box.model.requests, ...box.model.chores].some(({ text }) => text.includes('Keep the numbers'));
  expect(isHeard).toBe(!box.warns('PreCompact', 'request for the summary'));
  expect(box.seen('PostCompact').length > 0).toBe(!box.warns('PostCompact', 'is not ported'));
  const isReminded = box.model.requests.some(({ text }) => text.includes('Noted at SessionStart.'));
  expect(isReminded).toBe(!box.warns('SessionStart', 'is not ported'));
});

const seenAt = (box, event) =>
  until(
    () => box.seen(event)[0],
    () => `No hook ran at ${event}`,
  );

test.each([copilot, gemini, opencode])('$id tells a hook that it waits for a permission', async (runtime) => {
  const box = await withHooks(runtime, 'project', declaring({ 'Notification permission_prompt': NOTE }));
  Object.assign(box.env, { OPENCODE_PERMISSION: '{"bash":"ask"}', COPILOT_ALLOW_ALL: 'false' });
  writeTree(box.home, { '.copilot/config.json': JSON.stringify({ trustedFolders: [box.project] }) });
  box.model.script(runtime.shell('touch moat'));
  if (runtime === opencode) await box.turn('Dig');
  else await box.terminal(['-i', 'Dig']);
  expect(await seenAt(box, 'Notification')).toMatchObject({ message: expect.stringMatching(/\w/) });
});

test.each([
  { runtime: gemini, tool: 'ask_user', more: { type: 'choice' } },
  { runtime: opencode, tool: 'question' },
])('a hook gets the question that $runtime.id would ask, and can refuse it', async ({ runtime, tool, more }) => {
  const box = await withHooks(
    runtime,
    'project',
    declaring({ 'PreToolUse AskUserQuestion': [NOTE, 'echo Later >&2; exit 2'] }),
  );
  const options = ['Up', 'Down'].map((label) => ({ label, description: 'The bridge' }));
  const question = { question: 'Which way?', header: 'Bridge', options };
  box.model.script({ tool, args: { questions: [{ ...question, ...more }] } });
  await box.terminal(runtime.interactive('Ask me'));
  await box.model.request(({ results }) => results[0]?.includes('Later'));
  expect(box.seen('PreToolUse')).toMatchObject([
    { tool_name: 'AskUserQuestion', tool_input: { questions: [question] } },
  ]);
});

test('Copilot puts an "ask" to the user, though every tool is allowed', async () => {
  const box = await withHooks(copilot, 'project');
  box.model.script(copilot.shell('touch parley'));
  await (await box.terminal(copilot.interactive('Talk'))).wait('Only the captain may parley');
  expect([box.read('parley'), box.model.requests.length]).toEqual([undefined, 1]);
});

test('pi puts an "ask" to the user, and obeys the answer', async () => {
  const box = await withHooks(pi, 'project');
  box.model.script(pi.shell('touch parley-1'), pi.shell('touch parley-2'));
  const rpc = box.start('--approve', '--mode', 'rpc');
  rpc.send({ type: 'prompt', message: 'Talk' });
  for (const confirmed of [false, true]) {
    const { id } = await rpc.message(({ method }) => method === 'confirm');
    rpc.send({ type: 'extension_ui_response', id, confirmed });
  }
  await rpc.message(({ type }) => type === 'agent_settled');
  expect([box.read('parley-1'), box.read('parley-2')]).toEqual([undefined, '']);
});

test('`gemini -p` runs no command after the context of a start, as the port warns', async () => {
  const box = await withHooks(gemini, 'project', (source) => {
    declaring({ SessionStart: 'echo Wash your hands.' })(source);
    writeTree(source, { 'commands/knead.md': 'Fold the dough twice.\n' });
  });
  const { text } = await box.prompt('/gatehouse-knead');
  expect(text).toContain('Wash your hands.');
  expect(text).not.toContain('Fold the dough twice.');
  expect(box.report.diagnostics.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('takes a /command'),
  );
});
