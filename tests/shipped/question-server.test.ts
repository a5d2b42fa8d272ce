import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { methodsWith } from '../../src/shipped/question-server/methods.js';
import { serve } from '../../src/shipped/question-server/rpc.js';
import { readTree, run, tempFolder } from '../support/cli.js';

const LOAF = { question: 'Which loaf?', options: ['Rye', { label: 'Spelt', preview: '500 g\n2 hours' }] };
const NOTE = { question: 'Any note?' };

async function connect(capabilities = { elicitation: { form: {} } }, protocolVersion = '2025-11-25') {
  const [input, output] = [new PassThrough(), new PassThrough()];
  serve(input, output, methodsWith);
  const lines = createInterface({ input: output })[Symbol.asyncIterator]();
  const send = (message) => input.write(`${typeof message === 'string' ? message : JSON.stringify(message)}\n`);
  const next = async () => JSON.parse((await lines.next()).value);
  const exchange = (message) => send(message) && next();
  const { result } = await exchange({ id: 'start', method: 'initialize', params: { capabilities, protocolVersion } });
  return {
    agreed: result.protocolVersion,
    exchange,
    ask: (...questions) => exchange({ id: 1, method: 'tools/call', params: { name: 'ask', arguments: { questions } } }),
    accept: ({ id }, content) => exchange({ id, result: { action: 'accept', content } }),
  };
}

const textOf = ({ result }) => result.content[0].text;

test.each([
  ['2099-01-01', {}, '2025-11-25', ['oneOf']],
  ['2025-11-25', { form: {}, url: {} }, '2025-11-25', ['oneOf']],
  ['2025-11-25', { url: {} }, '2025-11-25', []],
  ['2025-06-18', {}, '2025-06-18', ['enum', 'enumNames']],
  ['2025-03-26', {}, '2025-03-26', []],
])('a client of %s with %j gets %s, and a form with %j', async (wanted, elicitation, version, keys) => {
  const { agreed, ask } = await connect({ elicitation }, wanted);
  const { type, title, ...choices } = (await ask(LOAF)).params?.requestedSchema.properties.choice ?? {};
  expect([agreed, Object.keys(choices)]).toEqual([version, keys]);
});

test('a preview is shown above the options', async () => {
  expect((await (await connect()).ask(LOAF)).params.message).toBe('Which loaf?\n\nSpelt:\n500 g\n2 hours');
});

test('the boxes of a long multi-select keep their order when sorted', async () => {
  const options = [...'abcdefghijkl'];
  const { ask, accept } = await connect();
  const form = await ask({ question: 'Which?', multiSelect: true, options });
  const keys = Object.keys(form.params.requestedSchema.properties);
  expect(keys.toSorted()).toEqual(keys);
  expect(textOf(await accept(form, { [keys[9]]: true, [keys[12]]: 'z' }))).toBe(
    'Question: Which?\nThe user chose: "j"\nThe user wrote: "z"',
  );
});

test.each([[{ result: { action: 'decline' } }], [{ result: { action: 'cancel' } }], [{ error: { code: -32601 } }]])(
  'after %j, earlier answers stand and the rest come back as menus',
  async (refusal) => {
    const { ask, accept, exchange } = await connect();
    const second = await accept(await ask(NOTE, LOAF, NOTE), { own: 'Less salt' });
    const text = textOf(await exchange({ id: second.id, ...refusal }));
    expect(text).toMatch(/^Question: Any note\?\nThe user wrote: "Less salt"\n\nNo answer: do not assume one\./);
    expect(text).toMatch(/Which loaf\?\n {2}1\. Rye\n {2}2\. Spelt\n.*Any note\?\nType your answer/s);
  },
);

test.each([[{}], [null], [{ choice: 7 }]])('a form accepted with %j is no answer', async (content) => {
  const { ask, accept } = await connect();
  expect(textOf(await accept(await ask(LOAF), content))).toContain('No answer: do not assume one.');
});

test('a client that has no forms gets the menu', async () => {
  expect(textOf(await (await connect({})).ask(LOAF))).toContain('1. Rye');
});

test('a call that is taken back takes its form back, and gets no result', async () => {
  const { ask, exchange } = await connect();
  const form = await ask(LOAF, NOTE);
  expect(await exchange({ method: 'notifications/cancelled', params: { requestId: 1 } })).toMatchObject({
    method: 'notifications/cancelled',
    params: { requestId: form.id },
  });
  expect(await exchange({ id: 2, method: 'ping' })).toMatchObject({ id: 2, result: {} });
});

test('bad input gets an error, and the server goes on', async () => {
  const { ask, exchange } = await connect();
  expect((await exchange('{')).error.code).toBe(-32700);
  expect((await exchange({ id: 2, method: 'constructor' })).error.code).toBe(-32601);
  const reply = await ask({ question: 'Which?', options: ['Rye', 'rye'] });
  expect([reply.result.isError, textOf(reply)]).toEqual([true, expect.stringContaining('duplicate label')]);
});

test('the server stays until the last plugin that asks through it is removed', async () => {
  const plugin = (name) => ({
    [`shop/${name}/.claude-plugin/plugin.json`]: JSON.stringify({ name }),
    [`shop/${name}/commands/go.md`]: 'Use AskUserQuestion to confirm.',
  });
  const cwd = tempFolder({ ...plugin('a'), ...plugin('b') });
  const askconv = async (...args) => expect((await run([...args, '-t', 'codex', '-o', 'out'], { cwd })).code).toBe(0);
  await askconv('shop', '--ask-tool');
  await askconv('uninstall', 'a');
  const left = readTree(`${cwd}/out`);
  expect(left).toHaveProperty([parse(left['.codex/config.toml']).mcp_servers.askconv.args.at(-1)]);
  await askconv('uninstall', 'b');
  expect(Object.keys(readTree(cwd)).filter((path) => path.startsWith('out/'))).toEqual([]);
});
