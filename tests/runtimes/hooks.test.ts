// One fixture, written for Claude Code, which is the first to run it. Where a port does less, it must have warned.
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { canIsolate } from './harness/network.js';
import { claude } from './harness/runtimes/claude.js';
import { runtimes } from './harness/runtimes/index.js';
import { WAYS, withHooks } from './hooks-support.js';

const ported = runtimes.filter(({ id }) => id in WAYS && id !== 'claude');
const cases = [
  ...['source', 'project', 'global'].map((layout) => ({ runtime: claude, layout })),
  ...ported.flatMap((runtime) =>
    ['project', 'global', ...(runtime.installPlugin ? ['plugin'] : [])].map((layout) => ({ runtime, layout })),
  ),
];

describe.each(cases)('$runtime.id, $layout', ({ runtime, layout }) => {
  const check = test.skipIf(layout === 'plugin' && runtime.pluginsCallOut && !canIsolate);

  check('hooks guard the tools, add context and keep the model going', async () => {
    const box = await withHooks(runtime, layout);
    const { write, edit } = WAYS[runtime.id];
    const { shell } = runtime;
    box.model.script(
      shell('touch siege'),
      shell('true && mkdir tower'),
      shell('touch parley'),
      shell('echo blown | tee herald'),
      shell('echo fell; exit 3'),
      write(box.at('crown.txt'), 'mine\n'),
      write(box.at('menu.txt'), 'soup\n'),
      edit(box.at('menu.txt'), 'soup', 'poison'),
      { text: 'All is quiet' },
    );
    const { code, stderr } = await box.turn('Keep the gate');
    expect(code, stderr).toBe(0);
    const [first] = box.model.requests;
    const { text, results } = box.model.requests.at(-1);

    expect(['siege', 'tower', 'parley', 'herald', 'crown.txt'].filter((name) => existsSync(box.at(name)))).toEqual([]);
    const rewrites = !box.warns('PreToolUse', 'cannot change the input');
    expect([box.read('trumpet'), box.read('menu.txt')]).toEqual([rewrites ? 'blown\n' : undefined, 'soup\n']);
    if (!rewrites) expect(results[3]).toContain('tee trumpet');
    expect(results[0]).toContain('No siege today');
    expect(results[1]).toContain('No new towers');
    expect(results[5]).toContain('Hands off');

    expect(first.text).toContain('At the start: The watchword is heron.');
    const hearsPrompt = !box.warns('UserPromptSubmit', '`droid exec`');
    expect(first.text.includes('Noted at UserPromptSubmit.')).toBe(hearsPrompt);
    expect(text).toContain('Noted at PostToolUse.');
    // A refusal carries the context in its reason.
    expect(text.includes('Before the tool')).toBe(!rewrites || !box.warns('PreToolUse', 'additionalContext is lost'));
    expect(text.includes('Noted at PostToolUseFailure.')).toBe(!box.warns('PostToolUseFailure', 'is not ported'));
    expect(text.includes('One more round after')).toBe(!box.warns('Stop', '`opencode run` exits first'));
    // Claude Code may not have saved the last message yet.
    if (runtime !== claude && text.includes('One more round')) expect(text).toContain('after "All is quiet"');

    const everywhere = { cwd: box.project, runsIn: box.project, hasDataFolder: true };
    const prompts = hearsPrompt ? [{ ...everywhere, prompt: expect.stringContaining('Keep the gate') }] : [];
    expect(box.seen('UserPromptSubmit')).toMatchObject(prompts);
    const file_path = box.at('menu.txt');
    expect(box.seen('PreToolUse').slice(-2)).toMatchObject([
      {
        ...everywhere,
        session_id: box.seen('Stop')[0].session_id,
        tool_name: 'Write',
        tool_input: { file_path, content: 'soup\n' },
      },
      { tool_name: 'Edit', tool_input: { file_path, old_string: 'soup', new_string: 'poison' } },
    ]);
    expect(box.seen('PostToolUse')).toMatchObject([
      ...(rewrites ? [{ tool_name: 'Bash', tool_response: { stdout: 'blown', interrupted: false } }] : []),
      { tool_name: 'Write', tool_response: { filePath: file_path } },
    ]);
    for (const { error } of box.seen('PostToolUseFailure')) expect(error).toMatch(/^Exit code 3\nfell/);
    expect(box.seen('Stop')[0]).toMatchObject({ stop_hook_active: false, last_assistant_message: 'All is quiet' });
    const asked = { role: 'user', content: expect.stringContaining('Keep the gate') };
    const answered = { role: 'assistant', content: [{ type: 'text', text: 'All is quiet' }] };
    const ends = box.warns('SessionEnd', '`qwen -p`')
      ? []
      : [{ reason: 'other', messages: expect.arrayContaining([asked]) }];
    expect(box.seen('PostToolUse')[0].messages[0]).toEqual(asked);
    if (runtime !== claude) expect(box.seen('Stop')[0].messages).toEqual([asked, answered]);
    expect(box.seen('SessionEnd')).toMatchObject(ends);
  });
});

describe.each([{ runtime: claude, layout: 'source' }, ...ported.map((runtime) => ({ runtime, layout: 'project' }))])(
  '$runtime.id',
  ({ runtime, layout }) => {
    test('a prompt that a hook refuses never reaches the model', async () => {
      const box = await withHooks(runtime, layout);
      await (runtime.converse ? runtime.converse(box, 'Plot treason') : box.turn('Plot treason'));
      expect(box.seen('UserPromptSubmit')).toHaveLength(1);
      expect(box.model.requests).toEqual([]);
    });

    test.skipIf(!runtime.delegate)('an agent is guarded too, and has its own start and stop', async () => {
      const box = await withHooks(runtime, layout);
      runtime.trustAgents?.(box);
      const agent = layout === 'source' ? 'gatehouse:scout' : 'gatehouse-scout';
      const inAgent = /You are the scout/;
      box.model.script(...runtime.delegate(agent).map((step) => ({ ...step, when: 'Send for news' })), {
        ...runtime.shell('touch siege'),
        when: inAgent,
      });
      await box.turn('Send for news');
      const { text, results } = box.model.requests.findLast((request) => inAgent.test(request.text));
      expect(results[0]).toContain('No siege today');
      expect(existsSync(box.at('siege'))).toBe(false);
      const isLost = ['is not ported', 'additionalContext is lost'].some((words) => box.warns('SubagentStart', words));
      expect(text.includes('Noted at SubagentStart.')).toBe(!isLost);
      const cannot =
        box.warns('SubagentStop', 'is not ported') || box.warns('SubagentStop', 'cannot keep the agent going');
      expect(text.includes('One more round')).toBe(!cannot);
      expect(box.seen('SubagentStop')[0]?.agent_type).toBe(
        box.warns('SubagentStop', 'is not ported') ? undefined : 'gatehouse:scout',
      );
      expect(box.seen('UserPromptSubmit')).toHaveLength(1);
      expect(box.seen('Stop').filter((input) => !input.stop_hook_active)).toHaveLength(1);
    });
  },
);
