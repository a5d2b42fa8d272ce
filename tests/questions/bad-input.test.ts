import { expect, test } from 'vitest';
import { rewriteQuestions } from '../../src/questions/rewrite.js';
import { body, codesIn, mirror, questionsIn } from './convert.js';

test.each(['[', '(', '{', '[\n', '"', '`', '<'])('a call with endless %j keeps its text, with a warning', (opener) => {
  const text = `\`\`\`\nAskUserQuestion({ question: "Tent?", options: ${opener.repeat(50_001)}\n\`\`\`\n`;
  expect(body(text)).toBe(text);
  expect(codesIn(text)).toEqual(['unreadable-question']);
});

test.each(['[', '*a ', '> ', '- ', '"a" / '])('a mention before a megabyte of %j is reworded', (unit) => {
  const rest = unit.repeat(1_000_000 / unit.length);
  expect(body(`Never use AskUserQuestion. ${rest}`) === `Never use \`ask_user\`. ${rest}`).toBe(true);
});

test('25,000 mentions on one line are all reworded', () => {
  expect(body('No AskUserQuestion. '.repeat(25_000)) === 'No `ask_user`. '.repeat(25_000)).toBe(true);
});

const QUESTION = 'Use AskUserQuestion:\n- question: "Tent?"\n- options:\n  - Dome\n  - Ridge\n\n';
const nest = (levels, prefix) =>
  `${Array.from({ length: levels }, (_line, depth) => `${prefix(depth)}Go on.\n`).join('')}${prefix(levels)}AskUserQuestion: "Tent?" with options: "Dome" / "Ridge"\n`;
const NESTS = { lists: (depth) => `${'  '.repeat(depth)}- `, quotes: (depth) => '> '.repeat(depth) };

test.each(Object.keys(NESTS))('a question at the bottom of 30 %s is read', (kind) => {
  expect(questionsIn(nest(30, NESTS[kind]))).toMatchObject([{ text: 'Tent?' }]);
});

test.each([
  ['lists 300 deep', nest(300, NESTS.lists)],
  ['quotes 300 deep', nest(300, NESTS.quotes)],
  ['40,000 lines of options', `Use AskUserQuestion:\n- options:\n${'  - Dome\n    roomy\n'.repeat(20_000)}`],
  ['a label with a long gap', `Use AskUserQuestion with options:\n- Dome${' '.repeat(5000)}tent\n- Ridge\n`],
  ['a table of 100,000 cells', `Use AskUserQuestion:\n|a|b|\n|-|-|\n${`${'|a'.repeat(100)}\n`.repeat(1000)}`],
])('a section of %s gets no menu but a warning, and the next is converted', (_case, section) => {
  const text = `${section}\n## Next\n\n${QUESTION}`;
  expect(body(text) === `${body(section)}\n## Next\n\n${body(QUESTION)}`).toBe(true);
  expect(questionsIn(section)).toEqual([]);
  expect(rewriteQuestions(text, 'input.md').diagnostics).toMatchObject([
    { code: 'unreadable-question', line: 1, message: expect.stringContaining('too long or too deeply nested') },
  ]);
  expect(mirror(section)).toContain('## User interaction');
});

test('options that may go on in a section that is too large make no menu', () => {
  const text = `${QUESTION}${'- Hut\n'.repeat(3000)}`;
  expect(body(text) === text.replace('Use AskUserQuestion', 'Ask the user')).toBe(true);
  expect(codesIn(text)).toContain('unreadable-question');
});

test.each([
  ['list', '- Soak it\n', '- Drop AskUserQuestion\n'],
  ['table', '| Soak it |\n', '| Drop AskUserQuestion |\n'],
])('a long %s that only holds a mention is not parsed, and gets no warning', (_kind, line, mention) => {
  expect(codesIn(mention + line.repeat(3000))).toEqual([]);
});

test('500 questions are all read', () => {
  expect(questionsIn(QUESTION.repeat(500))).toHaveLength(500);
});

test('past the limit of a file, the rest of it gets no menu, and a warning says from where', () => {
  const text = QUESTION.repeat(3000);
  const { line } = rewriteQuestions(text, 'input.md').diagnostics.find(({ message }) => message.includes('too many'));
  const rest = text
    .split('\n')
    .slice(line - 1)
    .join('\n');
  expect(line).toBeGreaterThan(500 * 6);
  expect(body(text).startsWith(body(QUESTION.repeat(500)))).toBe(true);
  expect(body(text).endsWith(rest.replaceAll('Use AskUserQuestion', 'Ask the user'))).toBe(true);
});

test('an escape in a string never becomes a control character', () => {
  expect(body('```\nAskUserQuestion({ question: "Red \\u001b[31m?", options: ["Yes", "No"] })\n```\n')).toContain(
    '**Red \\u001b[31m?**',
  );
});

test.each([
  'AskUserQuestion:\nA) x\n',
  'A) x\n\n  AskUserQuestion:\n',
  'Options:\nOption A: x\n',
  'see AskUserQuestion now\n  - x\n',
])('one list does not run on through 300 copies of %j', (unit) => {
  expect(body(`Use AskUserQuestion:\n${unit.repeat(300)}`).match(/ x$/gm)).toHaveLength(300);
});

test('1,500 comments in a question are all kept', () => {
  const [question] = questionsIn(
    `AskUserQuestion:\n\`\`\`yaml\nquestion: Tent?\noptions: [a, b]\n${'# c\n'.repeat(1500)}\`\`\`\n`,
  );
  expect(question.notes).toHaveLength(1500);
});
