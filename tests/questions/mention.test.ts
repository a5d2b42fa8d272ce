import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { body, fenced, mirror } from './convert.js';

test.each([
  ['Use AskUserQuestion:', 'Ask the user:'],
  ['Stop. Call the `AskUserQuestion` tool.', 'Stop. Ask the user.'],
  ['- Use **AskUserQuestion** to ask about pets.', '- Ask the user about pets.'],
  ['**Use AskUserQuestion** to ask the user which tent.', '**Ask the user** which tent.'],
  ['Use AskUserQuestion to confirm the date.', 'Ask the user to confirm the date.'],
  ['Use AskUserQuestion to confirm with the user.', 'Ask the user to confirm.'],
  ['Invoke AskUserQuestionTool to choose a tent.', 'Ask the user to choose a tent.'],
  ['Send several AskUserQuestions.', 'Send several `ask_user` calls.'],
  ['重要!AskUserQuestion で聞く', '重要! `ask_user` で聞く'],
])('%j becomes %j', (written, reworded) => {
  expect(body(written)).toBe(reworded);
});

test.each([
  'If unsure, use AskUserQuestion.',
  'Use AskUserQuestion to gather the dates.',
  'Use AskUserQuestion to ask the guide about pets.',
  'Use AskUserQuestion to confirm that the user is ready.',
  'Use AskUserQuestion\nto ask the user.',
  'Never use `AskUserQuestion` at night.',
  'Make an AskUserQuestion call.',
  '| No map | AskUserQuestion for the route |',
  '## Using AskUserQuestion',
  'Run `ls\n-l`, then try AskUserQuestion.',
  'A ` mark.\n\nTry AskUserQuestion. A ` mark.',
  'Then:\n\n    go on with AskUserQuestion',
  fenced('If it rains, use AskUserQuestion'),
  'Спроси через AskUserQuestion, когда подавать ужин.',
  'AskUserQuestionツールで確認する。',
  '使用AskUserQuestion工具。',
  'AskUserQuestion으로 물어본다.',
])('in %j only the name changes', (written) => {
  expect(body(written)).toBe(written.replace(/`?AskUserQuestion`?/, '`ask_user`'));
});

test.each([
  'Run `grep -c AskUserQuestion log`.',
  '> Run `grep -c\n> AskUserQuestion camp.log` first.',
  'Count them:\n\n    grep -c AskUserQuestion camp.log\n',
  fenced('grep -c AskUserQuestion log'),
  fenced('# ask with AskUserQuestion', 'sh'),
  fenced('│ AskUserQuestion ──► reply │'),
  fenced('---\nallowed-tools: AskUserQuestion\n---\nUse AskUserQuestion.', 'markdown'),
  'It runs AskUserQuestion(spec).',
  'Load it with select:AskUserQuestion.',
  'The `onAskUserQuestion` hook and test_AskUserQuestion_reply.',
  'Some hosts offer `mcp__host__AskUserQuestion` too.',
  'See https://example.org/AskUserQuestion and ./AskUserQuestion/notes.',
  'See [AskUserQuestion](docs/ask.md) and [the notes](notes.md "on AskUserQuestion").',
  'See [below](#using-askuserquestion).\n\n## Using AskUserQuestion\n',
  'It has Read, Glob and AskUserQuestion.',
  'Match one of:\n- `AskUserQuestion`\n- `Bash`\n',
  '---\nhooks:\n  PreToolUse:\n    - matcher: AskUserQuestion\n---\n',
  'Use AskUserQuestion here. <!-- askconv-ignore -->',
])('%j stays', (written) => {
  expect(body(written)).toBe(written);
});

test('a description stays valid YAML', () => {
  const [, head] = mirror('---\ndescription: AskUserQuestion で聞く\n---\n').split('---');
  expect(parse(head)).toEqual({ description: 'ask_user で聞く' });
});
