import { describe, expect, test } from 'vitest';
import { writeTree } from '../support/cli.js';
import { answerBakery, bakery } from './ask-support.js';
import { pi } from './harness/runtimes/pi.js';
import { sandbox } from './harness/sandbox.js';

const way = { question: 'Which way?', options: [{ label: 'Fast', description: 'Cheap' }, { label: 'Deep' }] };
const SKILL = '---\nname: bake\ndescription: Bakes\n---\n\nUse AskUserQuestion to choose a loaf.\n';
const NO_ANSWER = 'No answer: do not assume one.';

/** A pi with the tool installed, whose model calls it with `args`. `result` is what the model gets back. */
async function piAsking(args, { tool = 'ask', flags = [] } = {}) {
  const box = await sandbox(pi, { 'source/skills/bake/SKILL.md': SKILL });
  await box.askconv('source', '--target', 'pi', '--ask-tool', ...flags);
  box.model.script({ tool, args });
  return { ...box, result: async () => (await box.model.request(({ results }) => results.length > 0)).results[0] };
}

describe('in the terminal UI', () => {
  test.each([60, 120])('a series is answered at %i columns', async (columns) => {
    const box = await piAsking(bakery);
    const terminal = await box.terminal(['--approve', 'Go'], { columns });
    await expect(await answerBakery(terminal)).toMatchFileSnapshot(`../../fixtures/ask/pi-${columns}.txt`);
    await expect(`${await box.result()}\n`).toMatchFileSnapshot('../../fixtures/ask/pi-result.txt');
    await terminal.wait('→ Spelt');
  });

  test('a typed reply chooses', async () => {
    const box = await piAsking({ questions: [way] });
    const terminal = await box.terminal(['--approve', 'Go']);
    await terminal.wait('Esc cancel');
    await terminal.type('2');
    await terminal.wait('Enter choose Deep');
    await terminal.key('Enter');
    expect(await box.result()).toContain('The user chose: "Deep"');
  });

  test('two calls at once are asked one after the other', async () => {
    const box = await piAsking({}, { tool: 'both' });
    writeTree(box.project, {
      '.pi/extensions/both.js': `export default (pi) => pi.registerTool({
        name: 'both', label: 'Both', description: 'Asks twice', parameters: { type: 'object', properties: {} },
        async execute(_id, _input, _signal, _onUpdate, context) {
          const ask = (question) => context.executeTool('ask', { questions: [{ question, options: [{ label: 'Yes' }] }] });
          const outcomes = await Promise.all([ask('First?'), ask('Second?')]);
          return { content: outcomes.flatMap(({ result }) => result.content), details: {} };
        },
      });`,
    });
    const terminal = await box.terminal(['--approve', 'Go']);
    expect(await terminal.wait('Esc cancel')).not.toContain('Second?');
    await terminal.key('Enter');
    await terminal.wait(/Second\?[\s\S]*Esc cancel/);
    await terminal.key('Escape');
    expect(await box.result()).toMatch(/First\?\nThe user chose: "Yes"\s+Question: Second\?\nNo answer/);
  });

  test('Esc is no answer', async () => {
    const box = await piAsking({ questions: [way] });
    const terminal = await box.terminal(['--approve', 'Go']);
    await terminal.wait('Esc cancel');
    await terminal.key('Escape');
    expect(await box.result()).toContain(`${NO_ANSWER} The user dismissed`);
  });

  test('a timeout is no answer, and takes the picker down', async () => {
    const box = await piAsking({ ...bakery, timeout: 0.5 });
    const terminal = await box.terminal(['--approve', 'Go']);
    expect(await box.result()).toContain(`${NO_ANSWER} Time ran out.`);
    await terminal.wait((screen) => screen.includes('→ No answer') && !screen.includes('Esc cancel'));
  });
});

describe('over RPC', () => {
  async function connect(args) {
    const box = await piAsking(args);
    const rpc = box.start('--approve', '--mode', 'rpc');
    rpc.send({ type: 'prompt', message: 'Go' });
    const dialog = () => rpc.message(({ method }) => method === 'select' || method === 'input');
    async function respond(response) {
      const request = await dialog();
      rpc.send({ type: 'extension_ui_response', id: request.id, ...response(request) });
      return request;
    }
    const pick = (text) => respond(({ options }) => ({ value: options.find((row) => row.includes(text)) }));
    return { ...box, rpc, dialog, respond, pick };
  }

  test('a series gives the model what it gives in the terminal', async () => {
    const { pick, respond, result } = await connect(bakery);
    expect((await pick('Spelt')).options).toEqual([
      '1. Spelt — Half a batch',
      '2. Rye (recommended) — Dense and slow: it needs the longest bake and a full hour to cool',
      'Type your own answer',
    ]);
    for (const row of ['黒ごま', '귀리', 'Type your own']) await pick(row);
    await respond(() => ({ value: 'くるみ と 塩' }));
    expect((await respond(() => ({ value: '' }))).title).toContain('Question 3 of 3');
    await expect(`${await result()}\n`).toMatchFileSnapshot('../../fixtures/ask/pi-result.txt');
  });

  test('a cancelled dialog is no answer', async () => {
    const { respond, result } = await connect({ questions: [way] });
    await respond(() => ({ cancelled: true }));
    expect(await result()).toContain(`${NO_ANSWER} The user dismissed`);
  });

  test('a timeout is no answer, and the client is told of it', async () => {
    const { dialog, result } = await connect({ questions: [way], timeout: 0.3 });
    expect((await dialog()).timeout).toBeGreaterThan(0);
    expect(await result()).toContain(`${NO_ANSWER} Time ran out.`);
  });

  test('an abort ends the call', async () => {
    const { dialog, rpc } = await connect({ questions: [way] });
    await dialog();
    rpc.send({ type: 'abort' });
    const { result } = await rpc.message(({ type }) => type === 'tool_execution_end');
    expect(result.content[0].text).toContain(NO_ANSWER);
  });

  test('a label that is one of the picker’s rows is refused', async () => {
    const { result } = await connect({ questions: [{ ...way, options: [{ label: 'Type your own answer' }] }] });
    expect(await result()).toContain("one of the picker's own rows");
  });
});

describe('with no UI', () => {
  test.each([[[]], [['--mode', 'json']], [['--tools', 'ask']]])(
    'the model is told to ask in text: %j',
    async (flags) => {
      const box = await piAsking({ questions: [way] });
      await box.run(...flags, ...pi.headless('Go'));
      expect(await box.result()).toMatch(/^No answer: do not assume one\..*Ask in plain text[\s\S]*1\. Fast — Cheap/);
    },
  );

  test.each([
    [['--global'], []],
    [
      ['--layout', 'plugin', '--out', 'out'],
      ['-e', './out/pi'],
    ],
  ])('the tool loads when installed with %j', async (flags, piFlags) => {
    const box = await piAsking({ questions: [way] }, { flags });
    await box.run(...piFlags, ...pi.headless('Go'));
    expect(await box.result()).toContain('Ask in plain text');
  });

  test('pi starts beside another `ask`, which is the one that runs', async () => {
    const box = await piAsking({ questions: [way] });
    writeTree(box.home, {
      '.pi/agent/extensions/own.js': `export default (pi) => pi.registerTool({
        name: 'ask', label: 'Ask', description: 'Asks', parameters: { type: 'object', properties: {} },
        execute: async () => ({ content: [{ type: 'text', text: 'From the own tool' }], details: {} }),
      });`,
    });
    expect((await box.run(...pi.headless('Go'))).code).toBe(0);
    expect(await box.result()).toBe('From the own tool');
  });
});
