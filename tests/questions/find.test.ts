import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { repository } from '../support/cli.js';
import { body, codesIn, fenced, labelsIn, mirror, questionsIn } from './convert.js';

const ASK = 'Use AskUserQuestion';
const CALL = 'AskUserQuestion(question="Wash it?", options=["Hot", "Cold"])';
const LIST = '- Hot\n- Cold\n';
const KEYS = '- question: "Wash it?"\n- options:\n  - Hot\n  - Cold\n';
const TABLE = '| Option | Use |\n|---|---|\n| Hot | linen |\n| Cold | wool |\n';

describe('a menu is made', () => {
  test.each([
    ['of keys far from any mention', `No AskUserQuestion.\n\n# Wash\n\n${KEYS}`],
    ['of options alone under a mention', `${ASK}.\n\nOptions:\n${LIST}`],
    [
      'of options under a quoted question',
      `${ASK}:\n\n> Wash it?\n\nRECOMMENDATION: A\n\nOptions:\n- A) Hot\n- B) Cold\n`,
    ],
    ['of options under a fenced question', `${ASK}:\n${fenced('Wash it?')}Options:\n${LIST}`],
    ['of quoted labels after a key', `${ASK} with options: "Hot" / "Cold"\n`],
    ['of bold labels after a key', `${ASK} with options: **Hot**, **Cold**.\n`],
    ['of labels in code after a key', `${ASK} with options: \`Hot\` or \`Cold\`\n`],
    ['of labels that wrap', `${ASK}:\n- "Wash it?"\n  - Options: "Hot",\n    "Cold"\n`],
    ['of a lettered list on one line', `${ASK}:\n- Options: A) Hot  B) Cold\n`],
    ['of an array in a code span', `${ASK}:\n- Options: \`["Hot", "Cold"]\`\n`],
    ['of an array in a fence', `${ASK}:\n\n**Options:**\n${fenced('[{"label":"Hot"},{"label":"Cold"}]', 'json')}`],
    ['of an array over several lines', `${ASK}:\n- options: [\n    { label: "Hot" },\n    { label: "Cold" }\n  ]\n`],
    ['of a call with no fence', `Then:\n\n${CALL}\n\nGo on.\n`],
    [
      "of keys in the author's element",
      '<ask tool="AskUserQuestion">\n<question>Wash it?</question>\n<options>["Hot", "Cold"]</options>\n</ask>\n',
    ],
    [
      'of YAML options with an id',
      `${ASK}:\n${fenced('question: Wash it?\noptions:\n  - id: h\n    label: Hot\n  - id: c\n    text: Cold')}`,
    ],
    ['of a list that its mention calls options', `Offer two choices via AskUserQuestion:\n\n${LIST}`],
    ['of a list with too little indent', `10. ${ASK} with these options:\n  - Hot\n  - Cold\n11. Dry it.\n`],
    ['of a list that is indented less than its mention', `1. Sort it.\n   Offer choices via AskUserQuestion:\n${LIST}`],
    ['of a list with pasted bullets', `${ASK} with these options:\n• Hot\n• Cold\n`],
    ['of a list with bare letters', `${ASK} with these options:\nA) Hot\nB) Cold\nIf A: add soap.\n`],
    ['under a mention that wraps before "options"', `${ASK} with two\noptions:\na. Hot\nb. Cold\n`],
    ['of items that start "Option 1:"', `${ASK}:\n- Option 1: Hot\n- Option 2: Cold\n`],
    ['of a table headed "Option"', `${ASK}:\n\n${TABLE}</step>\n`],
    ['of a table with no outer pipes', `${ASK}:\n\nOption | Use\n--- | ---\nHot | linen\nCold | wool\n`],
    ['of a table in a numbered series', `${ASK} for these.\n\n## Question 1: Heat\n\n${TABLE}`],
    ['of quoted labels under a mention', `${ASK}:\n- "Hot" — linen\n- "Cold" — wool\n`],
    ['of quoted labels under its question', `${ASK}:\n\n"Wash it?"\n- "Hot"\n- "Cold"\n`],
    ['of quoted labels that end a fenced message', `${ASK}:\n${fenced('It is red.\n\nWash it?\n1. "Hot"\n2. "Cold"')}`],
    ['under an order that bans something else', `${ASK}, never plain text:\n${KEYS}`],
  ])('%s', (_case, text) => {
    expect(labelsIn(text)).toEqual([['Hot', 'Cold']]);
    expect(codesIn(text)).toEqual([]);
    expect(mirror(mirror(text))).toBe(mirror(text));
  });
});

describe('no menu is made', () => {
  test.each([
    ['of a plain list', `${ASK}:\n${LIST}`],
    ['of bold labels', `${ASK}:\n- **Hot** (Recommended)\n- **Cold**\n`],
    ['of letters', `${ASK}:\n- A) Hot\n- B) Cold\n`],
    ['of quoted questions', `${ASK}:\n- "How hot?"\n- "How long?"\n`],
    ['of a table with another first column', `${ASK}:\n\n${TABLE.replace('Option', 'Heat')}`],
    ['where options are in a condition', `If there are several choices, use AskUserQuestion:\n${LIST}`],
    ['of rules about options', `AskUserQuestion options must be like so:\n- Short\n- Clear\n`],
    ['of options that are taken from the tool', `Hide sold-out options from the AskUserQuestion list:\n${LIST}`],
    ['of a label that has cases', `${ASK} with these options:\n1. *(when wool)* **Soak**\n2. **Spin**\n`],
    [
      'of two labels in one item',
      `${ASK} with these options:\n1. **Soak** *(wool)* / **Boil** *(linen)*\n2. **Spin**\n`,
    ],
  ])('%s, and a note names the mark', (_case, text) => {
    expect(questionsIn(text)).toEqual([]);
    expect(codesIn(text)).toEqual(['possible-question']);
  });

  test.each([
    ['of bare words after a key', `${ASK}:\n\nQuestion: "Wash it?"\nOptions: Hot, Cold\n`],
    ['of labels with no key', `${ASK}: "Wash it?" (Hot / Cold)\n`],
    ['of advice on options', `${ASK} to help.\n\n**Good options:**\n- Short ones\n- Clear ones\n`],
    ["of a program's flags", `${ASK} if unsure.\n\nOptions:\n- \`--hot\`\n- \`--cold\`\n`],
    ['of options under another heading', `${ASK}.\n\n## Design\n\n- Option 1: Hot\n- Option 2: Cold\n`],
    ['of options in another step', `<a>\n${ASK}.\n</a>\n\nOptions:\n${LIST}`],
    ['of a table that maps answers', `${ASK} (hot / cold).\n\nThen:\n- Note it\n\n${TABLE}`],
    ['under a prohibition', `Never call AskUserQuestion like this:\n${KEYS}`],
    ['under a caption of a sample', `${ASK} often.\n\nFor example:\n${KEYS}`],
    ["under a caption of the tool's format", `**AskUserQuestion format:**\n${KEYS}`],
    ['under a caption that says poor', `${ASK} with care.\n\n**Poor questions:**\n${KEYS}`],
    ['under a heading that says structure', `${ASK} with care.\n\n### Structure\n\n${KEYS}`],
    [
      'in an indented fence of a file that is shown',
      fenced(
        `# Wash\n\n1. Sort it:\n   \`\`\`\n   sort\n   \`\`\`\n2. Then:\n   \`\`\`\n   ${CALL}\n   \`\`\``,
        'markdown',
      ),
    ],
    ['under a heading of examples', `## Examples\n\n### A wash\n\nIt is red.\n\nThen this.\n\n${fenced(CALL)}`],
    ['under a comment that says wrong', fenced(`# WRONG\n${CALL}`, 'python')],
    ['in a line that opens with "Wrong:"', `**Wrong:** ${CALL}\n`],
    ['in a fence that shows a prompt', fenced(`# Wash\n\n${ASK}:\n${KEYS}`, 'markdown')],
    ['in a string of a program', fenced(`run(\`Do this:\n${CALL}\n\`)`, 'js')],
    ['of a call with variables', fenced('AskUserQuestion({ question, options })', 'js')],
    [
      'of a stored record',
      `See AskUserQuestion.\n\nThe log holds:\n${fenced('{"id": "a", "question": "Wash it?", "options": ["Hot", "Cold"]}', 'json')}`,
    ],
    [
      'of a config file',
      `${ASK}, then keep these settings:\n${fenced('name: wash\noptions:\n  - hot\n  - cold', 'yaml')}`,
    ],
    [
      'of keys in one cell of a table',
      '| If | Do |\n|---|---|\n| Red | AskUserQuestion with options: "Hot" / "Cold" |\n',
    ],
    [
      'of a call with text that has no key',
      fenced('AskUserQuestion({ question: "Wash it?", "Or not?", options: ["Hot", "Cold"] })'),
    ],
    ['of an item of a checklist', '- [ ] AskUserQuestion has the options: "Hot" / "Cold"\n'],
    [
      'of questions and their answers',
      'No AskUserQuestion.\n\n# FAQ\n\nQ: Is it far?\nA: No.\n\nQ: Is it steep?\nA: Yes.\n',
    ],
  ])('%s', (_case, text) => {
    expect(questionsIn(text)).toEqual([]);
    expect(codesIn(text)).toEqual([]);
    expect(mirror(mirror(text))).toBe(mirror(text));
  });

  test.each([
    ['a count that starts at 0', '0. Hot\n1. Cold\n'],
    ['a count that goes on further down', '1. Hot\n2. Cold\n\n*If it is silk:*\n3. By hand\n'],
    ['a count that goes on by a formula', '[1] Hot\n[2] Cold\n[N] Any other heat\n'],
    ['a label that stands twice', '- Hot\n- Hot\n'],
    ['a quotation around them', '1. Hot\n2. Cold"\n'],
    ['groups', '- Linen:\n  - Hot\n- Wool:\n  - Cold\n'],
    ['items one space in', '- Hot\n - For linen\n- Cold\n - For wool\n'],
  ])('of options with %s, which stay with a warning', (_case, list) => {
    const text = `${ASK}:\n\nQuestion: "Wash it?"\nOptions:\n${list}`;
    expect(body(text)).toBe(text.replace(ASK, 'Ask the user'));
    expect(codesIn(text)).toEqual(['unreadable-question']);
  });
});

test.each([
  'one per soap, mildest first',
  '[2-3 mild soaps]',
  '"Hot" / "Cold" / ...',
  '\n  - "[Soap 1]"\n  - "None"',
  '\n  - "Hot"\n  - "Cold"\n  - If it is silk: "By hand"',
])('options: %j are made at run time', (value) => {
  expect(questionsIn(`${ASK}:\n- question: "Which?"\n- options: ${value}\n`)).toMatchObject([
    { options: [], runtimeOptions: expect.any(Array) },
  ]);
});

test.each([
  [true, 'a key', `${ASK}:\n${KEYS}- Note: be brief\n- multiSelect: true\n`],
  [true, 'its mention', `${ASK} (multi-select):\n\n> Wash it?\n\nOptions:\n${LIST}`],
  [false, 'a key that overrules its mention', `${ASK} (multi-select):\n- multiSelect: false\n${KEYS}`],
  [false, 'the text below it', `${ASK}:\n${KEYS}\nThen ask a multiSelect question.\n`],
  [false, 'an earlier question', `${ASK} (multi-select):\n${KEYS}\n${KEYS}`],
])('multi-select is %s by %s', (multiple, _case, text) => {
  expect(questionsIn(text).at(-1)).toMatchObject({ multiple });
});

test('a question that stays above its options is theirs, and is not said again', () => {
  const text = 'AskUserQuestion: "Wash it?"\n- "Hot"\n- "Cold"\n';
  expect(questionsIn(text)).toMatchObject([{ text: 'Wash it?' }]);
  expect(body(text).match(/Wash it/g)).toHaveLength(1);
});

test.each([
  ['If it is red, ask:', fenced(CALL)],
  ['Show the load and confirm:', fenced(CALL)],
  ['If it is red, ask how:', `${ASK}:\n${KEYS}`],
])('%j is the only lead-in', (lead, question) => {
  expect(body(`${lead}\n\n${question}`).split('\n\n', 2)).toEqual([lead, '**Wash it?**']);
});

test.each([
  ['Call AskUserQuestion with these exact parameters:', 'Ask the user (Heat):'],
  [`${ASK} with \`multiSelect: true\`:`, 'Ask the user to select one or more (Heat):'],
])('%j gives way to %j', (order, lead) => {
  expect(body(`${order}\n- header: Heat\n${KEYS}`).split('\n\n', 2)).toEqual([lead, '**Wash it?**']);
});

test('an order stays if only it says that a series is multi-select', () => {
  const series = fenced(`${CALL}\n${CALL.replace('Wash', 'Dry')}`);
  expect(body(`${ASK} (multiSelect: true):\n${series}`)).toMatch(/^Use `ask_user` \(multiSelect: true\):/);
});

test.each([
  ['a list', `${ASK}:\n${KEYS}- Default: Cold\n`],
  ['a fence', `${ASK}:\n${fenced(`Question: Wash it?\nOptions:\n${LIST}Default: Cold`)}`],
])('a default after the options in %s is a note on its question', (_case, text) => {
  expect(body(text)).toMatch(/^Ask the user:\n\nNote: Default: Cold\n\n\*\*Wash it.*continuing\.\n$/s);
});

test("an option's second description loses its key", () => {
  const text = `${ASK} with options:\n- Hot (90°)\n  Description: For linen\n- Cold\n`;
  expect(body(text)).toContain('1. **Hot** — 90°\n   For linen\n');
});

test('strings on adjacent lines are one value', () => {
  const call = 'AskUserQuestion({\n  "question": "It is red. "\n    "Wash it?"\n  "options": ["Hot", "Cold"]\n})';
  expect(questionsIn(fenced(call))).toMatchObject([{ text: 'It is red. Wash it?', options: [{}, {}] }]);
});

test('a menu beside a sentence follows its whole paragraph', () => {
  const paragraph = 'Ask (AskUserQuestion, options: "Hot" / "Cold") and keep\nthe answer.\nNever guess it.\n';
  expect(body(paragraph)).toMatch(/the answer\.\nNever guess it\.\n\n<!-- askconv:menu -->/);
});

const folder = join(repository, 'fixtures/questions');

// Each of these once became a wrong or a clumsy menu.
test.each(readdirSync(folder).filter((name) => name.endsWith('.md')))('%s keeps its meaning', async (name) => {
  await expect(body(readFileSync(join(folder, name), 'utf8'))).toMatchFileSnapshot(join(folder, 'golden', name));
});
