// A project, and a user's folder, that are ported in place.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTree, writeTree } from '../support/cli.js';
import { claude } from './harness/runtimes/claude.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { gemini } from './harness/runtimes/gemini.js';
import { runtimes } from './harness/runtimes/index.js';
import { opencode } from './harness/runtimes/opencode.js';
import { sandbox } from './harness/sandbox.js';
import { WAYS } from './hooks-support.js';

const TARGETS = ['copilot', 'codex', 'gemini', 'opencode', 'pi'];
const permissions = { deny: ['Bash(touch felled*)', 'Read(vault/**)'], ask: ['Bash(touch pruned *)'] };

const ORCHARD = {
  'CLAUDE.md': 'MARK_root. See @docs/rows.md, or ask @keeper now.',
  'docs/rows.md': 'MARK_import',
  'docs/tone.md': 'MARK_ruleimport',
  '.claude/CLAUDE.md': 'MARK_inner',
  '.claude/rules/tone.md': 'MARK_rule @../../docs/tone.md',
  '.claude/rules/types.md': '---\npaths: ["src/**"]\n---\nMARK_scoped',
  '.claude/settings.json': JSON.stringify({ permissions }),
  'vault/key.txt': 'DENIED_TEXT',
  'src/open.txt': 'OPEN_TEXT',
};
const MARKS = ['import', 'inner', 'root', 'rule', 'ruleimport', 'scoped'];

const marksIn = ({ text }) => [...text.matchAll(/MARK_([a-z]+)/g)].map(([, mark]) => mark).sort();

test('askconv sends at every turn the instructions that Claude Code does', async () => {
  const chain = ['one', 'two', 'three', 'four', 'five', 'six'];
  const box = await sandbox(claude, {
    ...ORCHARD,
    ...Object.fromEntries(chain.map((name, step) => [`${name}.md`, `MARK_${name} @${chain[step + 1]}.md`])),
    ...Object.fromEntries(
      ['bold', 'span', 'fence', 'comment', 'bracket', 'a b'].map((name) => [`${name}.md`, `MARK_${name}`]),
    ),
    'CLAUDE.md':
      '---\na: MARK_head\n---\n@one.md#top, **@bold.md** `@span.md` (@bracket.md) @a\\ b.md\n\n<!-- @comment.md -->\n\n```\n@fence.md\n```',
    '.claude/rules/more.md': '@types.md',
    '.claude/rules/types.md': '---\npaths: src/**\n---\nMARK_scoped @../../docs/rows.md',
  });
  await box.askconv('.', '--target', 'codex');
  const [always] = readFileSync(join(box.project, '.codex.md'), 'utf8').split('This applies');
  const expected = marksIn(await box.prompt('Go'));
  expect(expected).toContain('four');
  expect(marksIn({ text: always })).toEqual(expected);
});

describe.each(runtimes.filter(({ id }) => TARGETS.includes(id)))('$id', (runtime) => {
  const { read, grants = [] } = WAYS[runtime.id];

  async function open(files) {
    const box = await sandbox(runtime, files);
    // With this, OpenCode loads no plugin.
    delete box.env.OPENCODE_PURE;
    const at = (path) => join(box.project, path);
    return {
      ...box,
      has: (path) => existsSync(at(path)),
      read: (path) => read?.(at(path)) ?? runtime.shell(`cat ${path}`),
      turn: () => box.run(...runtime.headless('Go'), ...grants),
    };
  }

  test('gets the instructions once and obeys the rules, and remove leaves the project as it was', async () => {
    const box = await open(ORCHARD);
    const before = readTree(box.project);
    // Every target at once, since one's files could reach another's model.
    await box.askconv('.', '--target', TARGETS.join());
    await box.askconv('remove', '.');
    expect(readTree(box.project)).toEqual(before);

    await box.askconv('.', '--target', TARGETS.join());
    box.model.script(
      runtime.shell('ls && touch felled'),
      runtime.shell('touch "sown$NOTHING"'),
      box.read('vault/key.txt'),
      runtime.shell('head vault/key.txt'),
      box.read('src/open.txt'),
      // Nobody answers in a headless run, and some runtimes end it then.
      runtime.shell('touch pruned now'),
    );
    await box.turn();
    const last = box.model.requests.at(-1);
    expect(marksIn(last)).toEqual(MARKS);
    expect(last.text).not.toMatch(/DENIED_TEXT|Import failed/);
    expect(last.text).toContain('OPEN_TEXT');
    expect(last.text).toContain('The permission rule Read(vault/**) denies this');
    expect(['felled', 'sown', 'pruned'].filter(box.has)).toEqual(['sown']);
  });

  test("gets the user's instructions and rules, and a project's beside its AGENTS.md", async () => {
    const box = await open({ 'AGENTS.md': 'MARK_agents', 'CLAUDE.md': '@AGENTS.md\n\nMARK_root' });
    writeTree(box.home, {
      '.claude/CLAUDE.md': 'MARK_user',
      '.claude/rules/tone.md': 'MARK_rule',
      '.claude/settings.json': JSON.stringify({ permissions }),
    });
    await box.askconv(join(box.home, '.claude'), '--global', '--target', runtime.id);
    await box.askconv('.', '--target', TARGETS.join());
    box.model.script(runtime.shell('touch felled'), runtime.shell('touch sown'));
    await box.turn();
    // With no port at all, Copilot loads AGENTS.md, and again as an import.
    const own = runtime.id === 'copilot' ? ['agents', 'agents'] : ['agents'];
    expect(marksIn(box.model.requests.at(-1))).toEqual([...own, 'root', 'rule', 'user']);
    expect(['felled', 'sown'].filter(box.has)).toEqual(['sown']);
  });
});

test("beside an AGENTS.md, Codex and its subagents get long instructions whole, and keep the user's own", async () => {
  const filler = 'Rinse the press. '.repeat(2000);
  const box = await sandbox(codex, { 'AGENTS.md': 'MARK_agents', 'CLAUDE.md': `${filler} MARK_root ${filler}` });
  const config = join(box.home, '.codex/config.toml');
  writeFileSync(config, `developer_instructions = "MARK_mine"\n${readFileSync(config, 'utf8')}`);
  await box.askconv('.', '--target', 'codex');
  box.model.script(...codex.delegate('default').map((step) => ({ ...step, when: 'Hand it on' })));
  mkdirSync(join(box.project, 'src'));
  await box.mustRun(...codex.headless('Hand it on'), ...WAYS.codex.grants, '--cd', 'src');
  const subagent = box.model.requests.find(({ text }) => !text.includes('Hand it on'));
  expect([box.model.requests[0], subagent].map(marksIn)).toEqual(Array(2).fill(['agents', 'mine', 'root']));
});

test('beside an AGENTS.md, Codex gets the instructions again after a compaction, once', async () => {
  const box = await sandbox(codex, { 'AGENTS.md': 'MARK_agents', 'CLAUDE.md': 'MARK_root' });
  const { stdout } = await box.askconv('.', '--target', 'codex');
  expect(stdout).toContain("askconv's own hook, which gives the instructions");
  box.model.script(codex.shell('true'));
  const flags = [...WAYS.codex.grants, '-c', 'model_auto_compact_token_limit=1'];
  expect((await box.mustRun(...codex.headless('Go'), ...flags)).stderr).toContain('context compacted');
  expect(marksIn(box.model.requests.at(-1))).toEqual(['agents', 'root']);
});

test('Copilot, which reads .mcp.json by itself, does not start a server that is switched off', async () => {
  const mcpServers = Object.fromEntries(['on', 'off'].map((name) => [name, { command: 'touch', args: [name] }]));
  const box = await sandbox(copilot, {
    '.mcp.json': JSON.stringify({ mcpServers }),
    '.claude/settings.json': JSON.stringify({ disabledMcpjsonServers: ['off'] }),
  });
  await box.askconv('.', '--target', 'copilot');
  await box.prompt('Go');
  expect(['on', 'off'].filter((name) => existsSync(join(box.project, name)))).toEqual(['on']);
});

describe('an ask rule', () => {
  async function asking(runtime, ...commands) {
    const box = await sandbox(runtime, { '.claude/settings.json': JSON.stringify({ permissions }) });
    delete box.env.OPENCODE_PURE;
    await box.askconv('.', '--target', runtime.id);
    box.model.script(...commands.map(runtime.shell));
    return { ...box, isPruned: () => existsSync(join(box.project, 'pruned')) };
  }

  test.each([
    { runtime: copilot, dialog: "needs the user's approval" },
    { runtime: gemini, dialog: 'Allow once' },
    { runtime: opencode, dialog: 'Allow once' },
  ])('is put to the user of $runtime.id', async ({ runtime, dialog }) => {
    const box = await asking(runtime, 'touch pruned now');
    await (await box.terminal(runtime.interactive('Go'))).wait(dialog);
    expect([box.isPruned(), box.model.requests.length]).toEqual([false, 1]);
  });

  test('is put to the user of Codex, and a command that its rules would miss is refused', async () => {
    const box = await asking(codex, 'touch pruned now > log', 'ls && touch pruned now');
    const server = box.start('app-server');
    const call = async (id, method, params) => {
      server.send({ id, method, params });
      return (await server.message((message) => message.id === id && !message.method)).result;
    };
    await call('a', 'initialize', { clientInfo: { name: 'test', version: '1' } });
    server.send({ method: 'initialized' });
    // What /hooks saves.
    const { data } = await call('b', 'hooks/list', { cwds: [box.project] });
    const state = Object.fromEntries(data[0].hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]));
    await call('c', 'config/value/write', { keyPath: 'hooks.state', value: state, mergeStrategy: 'upsert' });
    const { thread } = await call('d', 'thread/start', {
      cwd: box.project,
      approvalPolicy: 'on-request',
      sandbox: 'danger-full-access',
    });
    await call('e', 'turn/start', { threadId: thread.id, input: [{ type: 'text', text: 'Go' }] });
    const { params } = await server.message(
      ({ method }) => method?.endsWith('requestApproval') || method === 'turn/completed',
    );
    expect(params.command).toContain('ls && touch pruned now');
    expect(box.model.requests.at(-1).results[0]).toContain("needs the user's approval");
    expect(box.isPruned()).toBe(false);
  });
});
