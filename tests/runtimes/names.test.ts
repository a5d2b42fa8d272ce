import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { targetById } from '../../src/targets/index.js';
import { port } from '../port/support.js';
import { writeTree } from '../support/cli.js';
import { plugin, under } from '../support/layouts.js';
import { relay, spinners, weaver } from '../support/namesakes.js';
import { ported } from './harness/ported.js';
import { claude } from './harness/runtimes/claude.js';
import { runtimes } from './harness/runtimes/index.js';
import { sandbox } from './harness/sandbox.js';

const portOf = (runtime, files) => ported(runtime, (folder) => writeTree(folder, files));
const only = (...ids) => runtimes.filter(({ id }) => ids.includes(id));
const withAgents = runtimes.filter(({ delegate, cannotRunAgents }) => delegate && !cannotRunAgents);

/** The step that reads a file with the runtime's own tool. Codex has only its shell. */
const READ = {
  copilot: (path) => ({ tool: 'view', args: { path } }),
  gemini: (path) => ({ tool: 'read_file', args: { file_path: path } }),
  opencode: (path) => ({ tool: 'read', args: { filePath: path } }),
  pi: (path) => ({ tool: 'read', args: { path } }),
  qwen: (path) => ({ tool: 'read_file', args: { file_path: path } }),
};

/** Has the model do what `step` makes of the first request that `note` matches. */
function obey(box, note, step) {
  box.model.script(Object.assign((request) => step(note.exec(request.text)[1]), { when: note }));
}

function reading(runtime, box) {
  return (path) => READ[runtime.id]?.(join(box.project, path)) ?? runtime.shell(`cat ${path}`);
}

describe('an agent gets the skill that it preloads', () => {
  test.each(withAgents)('on $id, by reading the file that its note names', async (runtime) => {
    const box = await portOf(runtime, weaver('tools: Read'));
    obey(box, /First read these skills in full: `(.+?)`/, reading(runtime, box));
    expect((await box.runAgent('weaver', 'Over two, under one')).text).toContain('You weave the cloth');
  });

  test.each(only('copilot', 'gemini', 'opencode', 'qwen'))('on $id, by a tool if it cannot read', async (runtime) => {
    const box = await portOf(runtime, weaver('tools: Glob'));
    obey(box, /First load these skills: `(.+?)`/, runtime.loadSkill);
    expect((await box.runAgent('weaver', 'Over two, under one')).text).toContain('You weave the cloth');
  });
});

describe('a command gets the command that it runs', () => {
  test.each(only('gemini', 'opencode', 'pi'))('on $id, by reading the file that its note names', async (runtime) => {
    const box = await portOf(runtime, relay('Run `/loom:dye 4`.'));
    obey(box, /`\/loom-dye` is `(.+?)`/, reading(runtime, box));
    expect((await box.invoke('warp')).text).toContain('skeins in woad');
  });

  test.each(only('copilot', 'qwen'))('on $id, as a skill', async (runtime) => {
    const box = await portOf(runtime, relay('Run `/loom:dye 4`.'));
    obey(box, /Run `\/(loom-dye) 4`/, runtime.loadSkill);
    expect((await box.invoke('warp')).text).toContain('skeins in woad');
  });
});

describe.each(withAgents)('$id', (runtime) => {
  test.each(['general-purpose', 'Explore'])('starts the agent that stands for %s', async (type) => {
    const files = { 'commands/go.md': `Count.\n\nTask(subagent_type="${type}")` };
    const { agent } = /Task\(subagent_type="(?<agent>.+)"/.exec(port(files, runtime.id).entry('go').body).groups;
    const box = await sandbox(runtime);
    const when = 'Hand this on';
    box.model.script(...runtime.delegate(agent).map((step) => ({ ...step, when })));
    box.start(...runtime.headless(when)).closeInput();
    // A subagent starts with its task, and without the conversation.
    expect((await box.model.request(({ text }) => !text.includes(when))).text).toMatch(/\bGo\b/);
  });
});

test.each(runtimes.filter(({ id }) => id !== 'droid'))(
  '$id runs each name in another script that the port keeps',
  async (runtime) => {
    const texts = { ткать: 'The shuttle flies', прясть: 'The spindle turns', ткач: 'You weave the cloth' };
    const box = await portOf(runtime, {
      'skills/ткать/SKILL.md': `---\ndescription: Weave\n---\n${texts.ткать}`,
      'commands/прясть.md': `---\ndescription: Spin\n---\n${texts.прясть}`,
      'agents/ткач.md': `---\ndescription: Weaves\n---\n${texts.ткач}`,
    });
    const kept = box.report.invocables.filter(({ name }) => name in texts);
    expect(kept.length + box.report.diagnostics.filter(({ code }) => code === 'renamed').length).toBe(3);
    for (const { name, kind } of kept) {
      const { text } = await (kind === 'agent' ? box.runAgent(name, texts[name]) : box.invoke(name));
      expect(text).toContain(texts[name]);
    }
  },
);

test.each(runtimes)('$id loads the instruction files that its notes name', async (runtime) => {
  const { instructions, userFolder } = targetById(runtime.id);
  const box = await sandbox(runtime, { 'CLAUDE.md': 'Wind the red yarn.' });
  writeTree(box.home, { [`${userFolder.path}/${instructions.userFile}`]: 'Wind the green yarn.' });
  const alone = (await box.prompt('Hello')).text;
  writeTree(box.project, { [instructions.file]: 'Wind the blue yarn.' });
  const beside = (await box.prompt('Hello')).text;
  expect(beside).toContain('the green yarn');
  expect(beside).toContain('the blue yarn');
  const loadsClaudeFile = { always: [true, true], never: [false, false], 'without-its-own': [true, false] };
  expect([alone, beside].map((text) => text.includes('the red yarn'))).toEqual(
    loadsClaudeFile[instructions.loadsClaudeFile],
  );
});

test.each([
  ['a plugin', { ...plugin({ name: 'loom' }), ...spinners() }, ['--plugin-dir', '.'], '/loom:spin'],
  ['a project', under('.claude', spinners()), [], '/spin'],
])('of two namesakes in %s, users reach the one that they reach in Claude Code', async (_, files, flags, typed) => {
  const reached = ({ text }) => text.match(/Oil the wheel|Draft the fleece/g);
  const original = await sandbox(claude, files);
  await original.mustRun(...flags, ...claude.headless(typed));
  const expected = reached(original.model.requests.at(-1));
  expect(expected).toHaveLength(1);
  const [codex] = only('codex');
  const box = await portOf(codex, files);
  expect(reached(await box.prompt(`$${typed.slice(1).replace(':', '-')}`))).toEqual(expected);
});
