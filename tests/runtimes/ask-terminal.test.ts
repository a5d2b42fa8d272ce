import { expect, test } from 'vitest';
import { bin, readTree, tempFolder } from '../support/cli.js';
import { openTerminal } from '../support/terminal.js';
import { answerBakery, bakery } from './ask-support.js';

const WAY = `ask --question 'Which way?' --options '["Fast","Deep"]'`;

/** Runs a shell line in a real terminal. `finish` checks that the terminal was left as it was found. */
async function shell(line, options = {}) {
  const cwd = tempFolder({ 'bakery.json': JSON.stringify(bakery) });
  const script = `ask() { "$0" "$BIN" ask "$@"; }; stty -g >before; ${line} >result; code=$?; stty -g >after; echo "exit $code"; read _`;
  const env = { BIN: bin, ...options.env };
  const terminal = await openTerminal(['sh', '-c', script, process.execPath], { cwd, ...options, env });
  async function finish() {
    const code = Number(/exit (\d+)/.exec(await terminal.wait(/exit \d+/))[1]);
    const { before, after, result } = readTree(cwd);
    expect(after).toBe(before);
    return { code, ...JSON.parse(result) };
  }
  return { ...terminal, finish };
}

test.each([60, 120])('a series is answered at %i columns', async (columns) => {
  const terminal = await shell('ask --file bakery.json', { columns });
  await expect(await answerBakery(terminal)).toMatchFileSnapshot(`../../fixtures/ask/terminal-${columns}.txt`);
  expect(await terminal.finish()).toMatchObject({
    code: 0,
    answers: [{ label: 'Spelt' }, { labels: ['黒ごま', '귀리'], custom: 'くるみ と 塩' }, { status: 'skipped' }],
  });
});

test.each(['Escape', 'C-c', 'C-d'])('%s cancels', async (key) => {
  const terminal = await shell(WAY);
  await terminal.wait('Esc cancel');
  await terminal.key(key);
  expect(await terminal.finish()).toMatchObject({ code: 3, status: 'cancelled', choice: null });
});

test('a timeout takes the picker down', async () => {
  const terminal = await shell(`${WAY} --timeout 0.2`);
  expect(await terminal.finish()).toMatchObject({ code: 3, status: 'timeout', choice: null });
  expect(await terminal.screen()).not.toContain('Esc cancel');
});

test.each([
  ['--no-stdin', `${WAY} --no-stdin`],
  ['--no-stdin on a pipe', `echo 1 | ${WAY} --no-stdin`],
  ['stdin ended', `${WAY} </dev/null`],
  ['stderr redirected', `${WAY} 2>log`],
  ['the questions on stdin', `echo '{"questions":[{"question":"Way?","options":["Fast","Deep"]}]}' | ask --file -`],
])('the picker finds the terminal with %s', async (_name, line) => {
  const terminal = await shell(line);
  await terminal.wait('Esc cancel');
  await terminal.key('C-z', 'Down', 'Enter');
  expect(await terminal.finish()).toMatchObject({ code: 0, label: 'Deep' });
});

test('piped replies come before the terminal', async () => {
  expect(await (await shell(`echo deep | ${WAY}`)).finish()).toMatchObject({ code: 0, label: 'Deep' });
});

test('a dumb terminal gets the numbered menu', async () => {
  const terminal = await shell(WAY, { env: { TERM: 'dumb' } });
  await terminal.wait('Type a number or label');
  await terminal.key('2', 'Enter');
  expect(await terminal.finish()).toMatchObject({ code: 0, label: 'Deep' });
});

test('a terminal that the command was not given is left alone', async () => {
  const terminal = await shell(`${WAY} --no-stdin </dev/null 2>log`);
  expect(await terminal.finish()).toMatchObject({ code: 3, status: 'unavailable' });
  expect(await terminal.screen()).not.toContain('Which way?');
});
