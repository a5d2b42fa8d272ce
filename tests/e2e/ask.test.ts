import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { bin, tempFolder } from '../support/cli.js';

const way = ['--question', 'Which way?', '--options', '["Fast","Deep"]'];
const series = JSON.stringify({
  questions: [{ question: 'Which way?', options: ['Fast', 'Deep (Recommended)'] }, { question: 'Any note?' }],
});

/** Runs the built command on a pipe that stays open and silent after `stdin`. */
async function askOnOpenPipe(args, stdin = '', whenAsked = (_child) => {}) {
  const child = spawn(process.execPath, [bin, 'ask', ...args], { cwd: tempFolder({ 'series.json': series }) });
  if (stdin) child.stdin.write(stdin);
  child.stderr.once('data', () => whenAsked(child));
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  return { code, result: JSON.parse(stdout) };
}

test('the command ends after its answer, though the pipe stays open', async () => {
  expect(await askOnOpenPipe(way, '2\n')).toMatchObject({ code: 0, result: { label: 'Deep' } });
});

test('--no-stdin does not wait for a pipe', async () => {
  expect(await askOnOpenPipe([...way, '--no-stdin'])).toMatchObject({ code: 3, result: { status: 'unavailable' } });
});

test('a timeout picks nothing, even where an option is recommended', async () => {
  expect(await askOnOpenPipe(['--file', 'series.json', '--timeout', '0.05'])).toMatchObject({
    code: 3,
    result: { status: 'timeout', answers: [{ status: 'timeout', choice: null }] },
  });
});

test('--on-timeout recommended picks that option and says so', async () => {
  const flags = ['--timeout', '0.05', '--on-timeout', 'recommended'];
  expect(await askOnOpenPipe(['--question', 'Go?', '--options', '["No","Yes (Recommended)"]', ...flags])).toEqual({
    code: 0,
    result: {
      status: 'answered',
      choice: 2,
      label: 'Yes',
      custom: null,
      timedOut: true,
      message: expect.stringContaining('The user did not choose it'),
    },
  });
  expect(await askOnOpenPipe([...way, ...flags])).toMatchObject({ code: 3, result: { status: 'timeout' } });
});

test.skipIf(process.platform === 'win32')('an interrupt cancels', async () => {
  const outcome = await askOnOpenPipe(way, '', (child) => child.kill('SIGINT'));
  expect(outcome).toMatchObject({ code: 3, result: { status: 'cancelled' } });
});
