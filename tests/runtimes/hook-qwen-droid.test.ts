// The hooks of Qwen Code and Droid that the tests of every runtime do not reach.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTree } from '../support/cli.js';
import { hooked, saying } from '../support/hooks.js';
import { until } from '../support/until.js';
import { DONE } from './harness/model.js';
import { canIsolate } from './harness/network.js';
import { droid } from './harness/runtimes/droid.js';
import { runtimes } from './harness/runtimes/index.js';
import { qwen } from './harness/runtimes/qwen.js';
import { sandbox } from './harness/sandbox.js';
import { patchOf, WAYS, withHooks } from './hooks-support.js';

const NOTE = '{ cat; echo; } >>"$CLAUDE_PROJECT_DIR/seen.jsonl"';
const kit = (handlers) => (source) => writeTree(source, hooked(handlers));

test('Qwen Code\'s terminal UI puts an "ask" to the user, and runs hooks at a compaction and at its end', async () => {
  const asks = saying({ hookSpecificOutput: { permissionDecision: 'ask', permissionDecisionReason: 'Sure to dig?' } });
  const handlers = { 'PreToolUse Bash': asks, Notification: NOTE, PreCompact: NOTE, SessionEnd: NOTE };
  const box = await withHooks(qwen, 'project', kit(handlers));
  const seen = (event) =>
    until(
      () => box.read('seen.jsonl')?.endsWith('\n') && box.seen(event)[0],
      () => `No hook ran at ${event}`,
    );
  box.model.script(qwen.shell('touch moat'));
  const terminal = await box.terminal(qwen.interactive('Dig'));
  await terminal.wait('Sure to dig?');
  expect(existsSync(box.at('moat'))).toBe(false);
  await terminal.key('Enter');
  await terminal.wait(DONE);
  expect(existsSync(box.at('moat'))).toBe(true);
  for (const [line, event] of [
    ['/compress', 'PreCompact'],
    ['/quit', 'SessionEnd'],
  ]) {
    await terminal.wait((screen) => !/esc to cancel|Compressing/.test(screen));
    await terminal.type(line);
    await terminal.wait(line);
    await terminal.key('Enter');
    await seen(event);
  }
  expect(box.seen('PreCompact')).toMatchObject([{ trigger: 'manual' }]);
  expect(box.seen('SessionEnd')).toMatchObject([{ reason: 'prompt_input_exit' }]);
  expect(box.seen('Notification')).toMatchObject([{ notification_type: 'permission_prompt' }]);
});

test.skipIf(!canIsolate)("Droid gives a client's prompt its context, and a guard each file of a patch", async () => {
  const guard = 'if grep -q crown; then echo Hands off >&2; exit 2; fi';
  const box = await withHooks(droid, 'project', kit({ UserPromptSubmit: 'echo Heron', 'PreToolUse Write': guard }));
  const settings = JSON.parse(droid.setup({ url: box.env.HTTP_PROXY }).home['.factory/settings.json']);
  Object.assign(settings.customModels[0], { model: 'gpt-5', provider: 'openai' });
  writeTree(box.home, { '.factory/settings.json': JSON.stringify(settings) });
  box.model.script({ tool: 'ApplyPatch', args: { input: patchOf(`*** Add File: ${box.at('crown.txt')}`, '+a') } });
  box.start(...droid.headless('Patch it')).closeInput();
  const { results } = await box.model.request(({ results }) => results.length > 0);
  expect(results[0]).toContain('Hands off');
  expect(existsSync(box.at('crown.txt'))).toBe(false);
  await droid.converse(box, 'Hello again');
  expect((await box.model.request('Hello again')).text).toContain('Heron');
});

test.each(runtimes.filter((each) => each === qwen || each === droid))(
  "$id obeys a project's deny rules",
  async (runtime) => {
    const permissions = { deny: ['Bash(touch felled*)', 'Read(vault/**)'] };
    const box = await sandbox(runtime, {
      '.claude/settings.json': JSON.stringify({ permissions }),
      'vault/key': 'DENIED_TEXT',
    });
    await box.askconv('.', '--target', runtime.id);
    const at = (name) => join(box.project, name);
    box.model.script(
      runtime.shell('touch felled'),
      WAYS[runtime.id].read(at('vault/key')),
      runtime.shell('touch sown'),
    );
    expect((await box.prompt('Go')).text).not.toContain('DENIED_TEXT');
    expect(['felled', 'sown'].filter((name) => existsSync(at(name)))).toEqual(['sown']);
  },
);
