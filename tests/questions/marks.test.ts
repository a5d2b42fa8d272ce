import { expect, test } from 'vitest';
import { convertText } from '../../src/index.js';
import { body, mirror, questionsIn } from './convert.js';

const MARK = '<!-- askconv-question -->';
const NONE = '<!-- askconv-question none -->';
const LIST = '- Never camp\n- Always camp\n';
const MENU = '1. **Never camp**\n2. **Always camp**\n\nType a number';

const warningsOn = (text) => convertText(text, { target: 'copilot' }).diagnostics;

test.each([
  ['with no mention', `${MARK}\n${LIST}`],
  ['under a mention', `Use AskUserQuestion:\n${MARK}\n${LIST}`],
  ['from above its mention', `${MARK}\nUse AskUserQuestion.\n\nLook at the map.\n\n${LIST}`],
  ['from above a mention that is an item', `${MARK}\n1. Use AskUserQuestion:\n${LIST.replaceAll('- ', '   - ')}`],
  ['in a quote', `> Well?\n> ${MARK}\n${LIST.replaceAll('- ', '> - ')}`],
  ['at the end of a line', `Decide: ${MARK}\n${LIST}`],
  ['that is called an example', `## Example\n\n${MARK}\nFor instance:\n${LIST}`],
  ['in a fence', `${MARK}\n\`\`\`\n${LIST}\`\`\`\n`],
])('a mark makes a menu of a list %s, and is gone', (_case, text) => {
  const converted = mirror(text);
  expect(converted.replace(/^(?:> ?| +)/gm, '')).toContain(MENU);
  expect(converted).toContain('## User interaction');
  expect(converted).not.toContain('askconv-question');
  expect(warningsOn(text)).toEqual([]);
  expect(mirror(converted)).toBe(converted);
});

test('a mark leaves one blank line between a sentence and its menu', () => {
  expect(body(`It rains.\n${MARK}\n${LIST}`)).toMatch(/^It rains\.\n\nAsk the user:\n\n1\./);
  expect(body(`It rains.\n\n${MARK}\n${LIST}`)).toMatch(/^It rains\.\n\nAsk the user:\n\n1\./);
});

test('a mark decides only the next list', () => {
  expect(questionsIn(`${MARK}\n${LIST}\nThen pack:\n- Rope\n- Axe\n`)).toHaveLength(1);
});

test('"multiple" makes a multi-select, of a table too', () => {
  const table = '| Gear | Weight |\n|---|---|\n| Rope | 2 |\n| Axe | 1 |\n';
  expect(questionsIn(`<!-- askconv-question multiple -->\n${table}`)).toMatchObject([
    { multiple: true, options: [{ label: 'Rope' }, { label: 'Axe' }] },
  ]);
});

test.each([
  ['a sure list', 'Use AskUserQuestion:\n', '- "Dome"\n- "Ridge"\n'],
  ['a doubtful list', 'Use AskUserQuestion:\n', '- Tent\n- Stove\n'],
  ['keys', 'Use AskUserQuestion:\n', '- question: "Tent?"\n- options: "Dome" / "Ridge"\n'],
  ['a doubtful mention', '', 'Use AskUserQuestion. Guests get **Dome** / **Ridge**, and others more.\n'],
  ['a call that is never closed', 'Use AskUserQuestion:\n', '```\n{"question": "Tent?", "options": [\n```\n'],
])('"none" keeps %s, rewords the mention, and warns of nothing', (_case, above, rest) => {
  expect(body(`${above}${NONE}\n${rest}`)).toBe((above + rest).replace('Use AskUserQuestion', 'Ask the user'));
  expect(mirror(`${above}${NONE}\n${rest}`)).toContain('## User interaction');
  expect(warningsOn(`${above}${NONE}\n${rest}`)).toEqual([]);
});

test('a target that keeps its questions still loses the marks', () => {
  expect(convertText(`Use AskUserQuestion:\n${MARK}\n${LIST}`, { target: 'claude' }).text).toContain(
    `AskUserQuestion:\n${LIST}`,
  );
});

test.each([`Write \`${MARK}\` above it.\n\n${LIST}`, `\`\`\`\n${MARK}\n${LIST}\`\`\`\n`])(
  'a mark in code is text',
  (text) => {
    expect(mirror(text)).toBe(text);
  },
);

test.each([
  ['<!-- askconv-qestion -->', 'askconv-question'],
  ['<!-- askconv-question multi -->', 'askconv-question multiple'],
  ['<!-- askconv-ignor -->', 'askconv-ignore'],
])('%s gets the nearest mark suggested', (mark, nearest) => {
  expect(warningsOn(`Camp.\n${mark}\n${LIST}`)).toMatchObject([
    { code: 'unused-mark', line: 2, message: expect.stringContaining(`Did you mean "${nearest}"?`) },
  ]);
});

test('a mark with no list under it gets a warning', () => {
  expect(warningsOn(`${MARK}\nCamp.\n\n## Pack\n${LIST}`)).toMatchObject([{ code: 'unused-mark', line: 1 }]);
});

test('each mention says which rule decided it', () => {
  const text = [
    '---\nallowed-tools: AskUserQuestion\n---',
    'Use AskUserQuestion with these options:\n- Dome\n- Ridge',
    'Run `grep AskUserQuestion log`.',
    'v2: AskUserQuestion wraps.',
    'Use AskUserQuestion:\n- question: "Tent?"\n- options: "Dome" / "Ridge"',
  ].join('\n\n');
  expect(convertText(text, { target: 'copilot' }).mentions.map(({ rule }) => rule)).toEqual([
    'tool-list',
    'announced',
    'code',
    'term',
    'keys',
  ]);
});

test('several marks on one line are all taken out', () => {
  expect(body(`${NONE} ${NONE} Camp. ${NONE} ${NONE}\n`)).toBe('Camp.\n');
});
