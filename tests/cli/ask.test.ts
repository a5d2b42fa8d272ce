import { describe, expect, test } from 'vitest';
import { run, tempFolder } from '../support/cli.js';

const options = [{ label: 'Fast', description: 'Cheap' }, { label: 'Deep' }];
const way = ['--question', 'Which way?', '--options', JSON.stringify(options)];
const series = JSON.stringify({
  questions: [
    { question: 'Which way?', header: 'Way', options: ['Fast', 'Deep (Recommended)'] },
    { question: 'Any note?', hint: 'Such as: less salt' },
    { question: 'Which seeds?', multiSelect: true, options: ['Poppy', { label: 'Flax', recommended: true }] },
  ],
});

async function ask(args, stdin = '', files = {}) {
  const output = await run(['ask', ...args], { stdin, cwd: tempFolder({ 'series.json': series, ...files }) });
  return { ...output, result: output.stdout && JSON.parse(output.stdout) };
}

describe('piped replies', () => {
  test('the menu goes to stderr and one line of JSON to stdout', async () => {
    const { code, stdout, stderr } = await ask([...way, '--header', 'Way'], '1\n');
    expect(code).toBe(0);
    expect(stdout).toBe('{"status":"answered","choice":1,"label":"Fast","custom":null}\n');
    expect(stderr).toMatchInlineSnapshot(`
      "Way
      Which way?
        1. Fast — Cheap
        2. Deep
      Type a number or label to choose, or type your own answer.
      → Fast
      "
    `);
  });

  test('own words have no choice', async () => {
    const { result } = await ask(way, 'Neither, thanks');
    expect(result).toEqual({ status: 'answered', choice: null, label: null, custom: 'Neither, thanks' });
  });

  test('--multiple gives choices and labels', async () => {
    const { result } = await ask([...way, '--multiple'], '\ufeff2,1\r\n');
    expect(result).toEqual({ status: 'answered', choices: [1, 2], labels: ['Fast', 'Deep'], custom: null });
  });

  test('free text is taken as it is, a number too', async () => {
    expect((await ask(['--question', 'How many?'], '2\n')).result.custom).toBe('2');
  });

  test('an unclear reply is asked again, and an empty one once', async () => {
    const { result, stderr } = await ask(way, '7\n1,2\n\ndeep\n');
    expect(result.label).toBe('Deep');
    expect(stderr).toMatch(/no option 7.*\nChoose only one.*\nAn answer is needed/);
    expect(await ask(way, '\n\n1\n')).toMatchObject({ code: 3, result: { status: 'cancelled', choice: null } });
  });

  test('a series is asked in order, and its free text can be skipped', async () => {
    const { code, result, stderr } = await ask(['--file', 'series.json'], '2\n\nflax\n');
    expect(code).toBe(0);
    expect(stderr).toContain('Question 2 of 3\nAny note?\nSuch as: less salt');
    expect(stderr).toContain('2. Deep (recommended)');
    expect(result).toMatchObject({
      status: 'answered',
      answers: [
        { question: 'Which way?', status: 'answered', choice: 2, label: 'Deep' },
        { question: 'Any note?', status: 'skipped', custom: null },
        { question: 'Which seeds?', status: 'answered', choices: [2], labels: ['Flax'] },
      ],
    });
  });
});

describe('no answer', () => {
  test('an ended stdin is unavailable, and earlier answers are kept', async () => {
    const { code, result, stderr } = await ask(['--file', 'series.json'], '1\n');
    expect(code).toBe(3);
    expect(result).toMatchObject({ status: 'unavailable', answers: [{ label: 'Fast' }, { status: 'unavailable' }] });
    expect(result.message).toContain('Ask in chat');
    expect(stderr).toContain('Ask in chat');
  });

  test('--no-stdin does not read a pipe', async () => {
    expect((await ask([...way, '--no-stdin'], '1\n')).result.status).toBe('unavailable');
  });
});

describe('files', () => {
  test('a markdown file’s questions are asked as plain text', async () => {
    const skill = [
      '# Bake\n\nUse AskUserQuestion:',
      '- header: "Loaf"',
      '- question: "Which `loaf` is **first**?"',
      '- options:',
      '  - "Rye `v2` (Recommended)" — _dense_',
      '  - "Spelt" — see [notes](notes.md) for {plan_count} &#27;',
    ].join('\n');
    const { result, stderr } = await ask(['--file', 'SKILL.md'], 'rye\n', { 'SKILL.md': skill });
    expect(result.label).toBe('Rye v2');
    expect(stderr).toContain(
      'Which loaf is first?\n  1. Rye v2 (recommended) — dense\n  2. Spelt — see notes for {plan_count}',
    );
    expect(stderr).not.toContain('\x1b');
  });

  test.each([
    'Ask the user (Loaf) to select one or more:',
    'Ask the user (Loaf), select one or more:',
    'Use this menu for the question above (Loaf) to select one or more:',
  ])('a finished menu keeps its header under "%s"', async (lead) => {
    const reply = 'Type the numbers you want, separated by commas (e.g., 1,3), or type your own answer.';
    const menu = `${lead}\n\n**Which?**\n\n1. **Rye**\n2. **Spelt**\n\n${reply}\nWait for the user's answer before continuing.\n`;
    expect((await ask(['--file', 'SKILL.md'], '1\n', { 'SKILL.md': menu })).stderr).toMatch(/Loaf\W+Which\?/);
  });

  test('UTF-16, as PowerShell saves it, is read', async () => {
    const saved = Buffer.from('\ufeff{"questions":[{"question":"Café?","options":["Oui"]}]}\r\n', 'utf16le');
    expect((await ask(['--file', 'q.json'], '1\n', { 'q.json': saved })).result.label).toBe('Oui');
  });

  test('questions on stdin leave only the terminal for replies', async () => {
    expect((await ask(['--file', '-'], series)).result.answers).toMatchObject([{ status: 'unavailable' }]);
  });
});

test('control characters reach neither stream', async () => {
  const nasty = 'A\x1b[2J\x1b]0;title\x07\x9b31m\b\u202eB';
  const questions = [{ question: nasty, header: nasty, hint: nasty, options: [{ label: nasty, description: nasty }] }];
  const { stdout, stderr, result } = await ask(['--file', 'q'], '1\n', { q: JSON.stringify({ questions }) });
  expect(result.label).toBe('AB');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

describe('bad input exits 2 and says why', () => {
  const withOptions = (json) => ['--question', 'Q?', '--options', json];
  test.each([
    [[], 'nothing to ask'],
    [withOptions('[{label: Fast}]'), '--options:1:3: not valid JSON'],
    [withOptions('{}'), '--options must be an array'],
    [withOptions('["Fast","FAST (Recommended)"]'), '--options[1] has the duplicate label "FAST"'],
    [withOptions('[{"title":"Fast"}]'), '--options[0].label is missing'],
    [withOptions('[{"label":1}]'), '--options[0].label must be a string'],
    [['--question', 'Q?', '--multiple'], '--multiple needs --options'],
    [[...way, '--timeout', 'soon'], '--timeout takes seconds'],
    [[...way, '--timeout', '1e12'], '--timeout takes seconds'],
    [[...way, '--on-timeout', 'recommended'], 'needs --timeout'],
    [[...way, '--file', 'series.json'], 'cannot be used with'],
    [['--file', 'gone.json'], 'cannot read gone.json: no such file'],
  ])('%j', async (args, message) => {
    expect(await ask(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test.each([
    ['q.json', '{"questions":[]}', 'expected {"questions":[...]}'],
    ['q.json', '{"questions":[{"question":"Q?","multiSelect":"yes"}]}', 'questions[0].multiSelect must be true or'],
    ['q.json', JSON.stringify({ questions: Array(11).fill({ question: 'Q?' }) }), '11 questions are too many'],
    ['q.json', Buffer.from([0xc3, 0x28]), 'not text'],
    ['q.json', Buffer.alloc(5 * 2 ** 20, ' '), 'larger than the limit of 4 MB'],
    ['notes.md', '# No questions here\n', 'found no question'],
  ])('%s, case %#', async (name, content, message) => {
    const outcome = await ask(['--file', name], '', { [name]: content });
    expect(outcome).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(`${name}: ${message}`) });
  });

  test('bad JSON is reported with its place', async () => {
    const { stderr } = await ask(['--file', 'q.json'], '', { 'q.json': '{"questions":\n  [{} {}]}' });
    expect(stderr).toContain('q.json:2:7: not valid JSON (comma expected)');
  });
});
