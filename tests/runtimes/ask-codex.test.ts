import { join } from 'node:path';
import { expect, test } from 'vitest';
import { canIsolate } from './harness/network.js';
import { awkwardPlugin, ported } from './harness/ported.js';
import { codex } from './harness/runtimes/codex.js';

const LOAF = {
  question: 'Which loaf?',
  header: 'Loaf',
  options: [{ label: 'Rye (Recommended)', description: 'dense' }, { label: 'Spelt' }],
};
const SEEDS = { question: 'Which seeds?', multiSelect: true, options: ['Poppy', 'Flax', 'Sesame'] };

const ask = (...questions) => ({ namespace: 'mcp__askconv', tool: 'ask', args: { questions } });

/** Starts a turn as an editor does, and gives the means to read and answer its forms. */
async function startTurn(box, text) {
  const server = box.start('app-server');
  const call = async (id, method, params) => {
    server.send({ id, method, params });
    return (await server.message((message) => message.id === id && !message.method)).result;
  };
  await call('a', 'initialize', { clientInfo: { name: 'test', version: '1' } });
  server.send({ method: 'initialized' });
  const { thread } = await call('b', 'thread/start', { cwd: box.project, approvalPolicy: 'on-request' });
  await call('c', 'turn/start', { threadId: thread.id, input: [{ type: 'text', text }] });
  return {
    async form() {
      const { id, params } = await server.message(({ method }) => method === 'mcpServer/elicitation/request');
      const reply = (action, content = null) => server.send({ id, result: { action, content } });
      return { message: params.message, fields: params.requestedSchema.properties, reply };
    },
    async result() {
      await server.message(({ method }) => method === 'turn/completed');
      return box.model.requests.at(-1).results.at(-1);
    },
  };
}

const LAYOUTS = {
  project: () => ported(codex, awkwardPlugin, '--ask-tool'),
  global: () => ported(codex, awkwardPlugin, '--ask-tool', '--global'),
  async plugin() {
    const box = await ported(codex, awkwardPlugin, '--ask-tool', '--layout', 'plugin', '--out', '../built');
    await codex.installPlugin(box, join(box.root, 'built/codex'), 'bakery');
    return box;
  },
};

test.each(Object.keys(LAYOUTS).filter((layout) => layout !== 'plugin' || canIsolate))(
  'the tool that the preamble names shows forms, and waits for their answers: %s',
  async (layout) => {
    const box = await LAYOUTS[layout]();
    box.model.script(ask(LOAF, SEEDS, LOAF));
    const turn = await startTurn(box, box.invocable('bake').invocation);

    const loaf = await turn.form();
    expect(loaf.message).toBe('Question 1 of 3 · Loaf\nWhich loaf?');
    // Codex speaks the version of MCP whose forms have no `oneOf`.
    const { enum: values, enumNames: titles } = loaf.fields.choice;
    expect(titles).toEqual(['Rye (recommended) — dense', 'Spelt', 'Type your own answer']);
    loaf.reply('accept', { choice: values[1] });

    const seeds = await turn.form();
    const [poppy, flax, sesame] = Object.keys(seeds.fields);
    expect(Object.values(seeds.fields).map(({ title }) => title)).toEqual([...SEEDS.options, 'Type your own answer']);
    seeds.reply('accept', { [poppy]: true, [flax]: false, [sesame]: true });

    (await turn.form()).reply('accept', { choice: values[2] });
    const words = await turn.form();
    expect(box.model.requests).toHaveLength(1);
    words.reply('accept', { [Object.keys(words.fields)[0]]: 'Barley' });

    expect((await turn.result()).match(/The user .*/g)).toEqual([
      'The user chose: "Spelt"',
      'The user chose: "Poppy", "Sesame"',
      'The user wrote: "Barley"',
    ]);
    const [{ text, body }] = box.model.requests;
    expect(text).toContain('`ask_user` below is `mcp__askconv__ask`');
    // Declared by itself, and not behind `exec`.
    expect(JSON.stringify(body)).toMatch(/"name":"mcp__askconv".*?"name":"ask"/);
  },
);

const MENU = 'Which loaf?\n  1. Rye (recommended) — dense\n  2. Spelt\n';

test.each(['decline', 'cancel'])('a form that gets a %s is no answer, and the menu comes back', async (action) => {
  const box = await LAYOUTS.project();
  box.model.script(ask(LOAF));
  const turn = await startTurn(box, 'Bake');
  (await turn.form()).reply(action);
  const result = await turn.result();
  expect(result).toContain('No answer: do not assume one.');
  expect(result).toContain(MENU);
});

test('codex exec, where nobody can answer, gets the menu at once', async () => {
  const box = await LAYOUTS.project();
  box.model.script(ask(LOAF));
  expect((await box.prompt('Bake')).results[0]).toContain(MENU);
});
