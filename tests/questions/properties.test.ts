import fc from 'fast-check';
import { expect, test } from 'vitest';
import { body, mirror, questionsIn } from './convert.js';

const WORDS = ['Rye', 'oven', 'café', '生地', '빵', "baker's", '{count}kg', '#12', 'x_y', '$5', 'a&b', '50%', 'тесто'];
const phrase = (most) =>
  fc.array(fc.constantFrom(...WORDS), { maxLength: most }).map((words) => ['Mix', ...words].join(' '));
const questions = fc.record({
  text: phrase(5).map((text) => `${text}?`),
  multiple: fc.boolean(),
  options: fc.uniqueArray(fc.record({ label: phrase(3), description: phrase(6), recommended: fc.boolean() }), {
    minLength: 2,
    maxLength: 7,
    selector: ({ label }) => label,
  }),
});

const quote = JSON.stringify;
const marked = ({ label, recommended }) => label + (recommended ? ' (Recommended)' : '');
const lines = (items, write) => items.map(write).join('\n');
const fenced = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\``;
const lead = ({ multiple }) => `Use AskUserQuestion${multiple ? ' (multiSelect: true)' : ''}:`;
const objects = ({ options }) => options.map((option) => ({ label: marked(option), description: option.description }));
const payload = (q) => ({ question: q.text, multiSelect: q.multiple, options: objects(q) });
const call = (q) => `AskUserQuestion(${quote({ questions: [payload(q)] }, null, 2).replace(/"(\w+)":/g, '$1:')})`;

const DIALECTS = {
  'bullet-fields': (q) =>
    `Use AskUserQuestion:\n- question: "${q.text}"\n- multiSelect: ${q.multiple}\n- options:\n${lines(q.options, (o) => `  - "${marked(o)}" — ${o.description}`)}`,
  json: (q) => `Call AskUserQuestion:\n\n${fenced(quote(payload(q), null, 2), 'json')}`,
  'json on one line': (q) =>
    `Call AskUserQuestion:\n${fenced(quote({ questions: [payload(q)] }).replaceAll('":', '": '), 'json')}`,
  yaml: (q) =>
    fenced(
      `AskUserQuestion:\n  question: ${q.text}\n  options:\n${lines(q.options, (o) => `    - label: ${marked(o)}\n      description: ${o.description}`)}\n  multiSelect: ${q.multiple}`,
      'yaml',
    ),
  'js-call': (q) => fenced(call(q)),
  'kwargs-call': (q) =>
    fenced(
      `AskUserQuestion(question="${q.text}", options=${quote(objects(q))}, multiSelect=${q.multiple ? 'True' : 'False'})`,
      'python',
    ),
  'call-in-code': (q) => fenced(`const reply = await ${call(q)};\nuse(reply);`, 'js'),
  'plain-list': (q) =>
    `${lead(q)} "${q.text}" with these options:\n${lines(q.options, (o, at) => `${at + 1}. **${marked(o)}** - ${o.description}`)}`,
  'labelled-prose': (q) =>
    `${lead(q)}\n\n**Question:** ${q.text}\n\n**Options:**\n${lines(q.options, (o) => `- ${marked(o)}: ${o.description}`)}`,
  'one-line': (q) =>
    `${lead(q)} "${q.text}" with options: ${q.options.map((o) => `"${marked(o)}" (${o.description})`).join(' / ')}`,
  lettered: (q) =>
    `${lead(q)}\n\n"${q.text}"\n\nOptions:\n${lines(q.options, (o, at) => `${'ABCDEFG'[at]}) ${marked(o)} — ${o.description}`)}`,
  table: (q) =>
    `${lead(q)}\n\n**${q.text}**\n\n| Option | Description |\n|---|---|\n${lines(q.options, (o) => `| ${marked(o)} | ${o.description} |`)}`,
  'fenced-text': (q) =>
    `${lead(q)}\n${fenced(`${q.text}\n${lines(q.options, (o, at) => `${at + 1}. "${marked(o)}" - ${o.description}`)}`)}`,
  xml: (q) =>
    `Use AskUserQuestion:\n\n<question>\n<question>${q.text}</question>\n<options>\n${lines(q.options, (o) => `<option><label>${marked(o)}</label><description>${o.description}</description></option>`)}\n</options>\n<multiSelect>${q.multiple}</multiSelect>\n</question>`,
};

const prefixed = (text, prefix) => text.replace(/^/gm, prefix).replace(/ +$/gm, '');
/** What comes before the question, how its lines are prefixed, and what comes after it. */
const CONTAINERS = {
  'the top level': ['# Bake\n\nHeat  the *oven*.\n\n', '', '\n\nThen __cool__ it.\n'],
  'a list item': ['1) Knead.\n2) Decide.\n\n', '   ', '\n3) Bake.\n'],
  'a nested item': ['* Knead\n    * Decide\n\n', '      ', '\n* Bake\n'],
  'a quote': ['Knead.\n\n', '> ', '\n\nBake.\n'],
  'a step': ['<step name="decide">\n', '', '\n</step>\n'],
};

const pairs = Object.keys(DIALECTS).flatMap((dialect) =>
  Object.keys(CONTAINERS).map((container) => [dialect, container]),
);

test.each(pairs)('a question written as %s in %s is read back, and the text around it stays', (dialect, container) => {
  const [before, prefix, after] = CONTAINERS[container];
  const property = fc.property(questions, (question) => {
    const source = before + prefixed(DIALECTS[dialect](question), prefix) + after;
    expect(questionsIn(source)).toMatchObject([question]);

    const converted = body(source);
    expect(converted.slice(0, before.length)).toBe(before);
    expect(converted.slice(-after.length)).toBe(after);
    const menu = converted.slice(before.length, -after.length).split('\n');
    expect(menu.filter((line) => line && !line.startsWith(prefix.trimEnd() || prefix))).toEqual([]);
    for (const { label, description } of question.options) {
      expect(menu.some((line) => line.includes(`**${label}**`) && line.endsWith(description))).toBe(true);
    }
    expect(mirror(mirror(source))).toBe(mirror(source));
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});
