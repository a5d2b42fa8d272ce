import { describe, expect, test } from 'vitest';
import { convertText } from '../../src/index.js';
import { lintFile } from '../../src/lint/lint.js';
import { port } from '../port/support.js';

const only = (targets, text) => `<!-- askconv-only ${targets} -->${text}<!-- askconv-only-end -->`;
const insert = (targets, text) => `<!-- askconv-insert ${targets}\n${text}\n-->`;
const convert = (text, target) => convertText(text, { target });
const said = (diagnostics) => diagnostics.map(({ code, line }) => `${code}:${line}`);

test.each([
  ['lines', `Top\n${only('codex', '\nMine\n')}\nEnd\n`, 'Top\nMine\nEnd\n', 'Top\nEnd\n'],
  ['a paragraph', `Top\n\n${only('codex', '\n\nMine\n\n')}\n\nEnd\n`, 'Top\n\nMine\n\nEnd\n', 'Top\n\nEnd\n'],
  ['words', `Bake ${only('codex', 'rye')} now.\n`, 'Bake rye now.\n', 'Bake now.\n'],
  ['quoted lines', `> Top\n> ${only('codex', '\n> Mine\n> ')}\n> End\n`, '> Top\n> Mine\n> End\n', '> Top\n> End\n'],
  ['an insert', `Top\n\n${insert('gemini, codex', 'Mine')}\n\nEnd\n`, 'Top\n\nMine\n\nEnd\n', 'Top\n\nEnd\n'],
  ['an insert with an arrow', `${insert('codex', 'a --> b')}\nEnd`, 'a --> b\nEnd', 'End'],
  ['an insert with a fence', `${insert('codex', '```sh\nls\n```')}\nEnd`, '```sh\nls\n```\nEnd', 'End'],
  ['two in a row', `A\n\n${only('claude', '\nB\n')}\n${insert('codex', 'C')}\n\nD\n`, 'A\n\nC\n\nD\n', 'A\n\nD\n'],
  ['one in another', `${only('codex,pi', `\nA\n${only('codex', '\nB\n')}\n`)}\nC\n`, 'A\nB\nC\n', 'A\nC\n'],
])('only its targets get %s, in any form that it is saved in', (_case, text, forCodex, forPi) => {
  for (const save of [(each) => each, (each) => `\ufeff${each.replaceAll('\n', '\r\n')}`]) {
    expect(convert(save(text), 'codex')).toMatchObject({ text: save(forCodex), diagnostics: [] });
    expect(convert(save(text), 'pi').text).toBe(save(forPi));
  }
});

test.each([
  ['a fence', `\`\`\`\n${only('codex', '\nMine\n')}\n\`\`\`\n`],
  ['a code span', `Write \`${only('codex', 'mine')}\`.\n`],
])('a mark in %s is only shown', (_case, text) => {
  expect(convert(text, 'pi')).toMatchObject({ text, diagnostics: [] });
});

test.each([
  [only('codx', '\nMine\n'), 'Did you mean "codex"?'],
  [insert('pi,emacs', 'Mine'), 'The targets are copilot, codex'],
  [only('', 'Mine'), 'the targets that it is for'],
  ['<!-- askconv-only codex -->\nMine\n', 'askconv-only-end'],
  ['<!-- askconv-only-end -->\n', 'askconv-only TARGET'],
  ['<!-- askconv-only codex\nMine\n-->', '--> on the same line'],
  ['<!-- askconv-insert pi\nMine -->\n', 'on a line of its own'],
  ['<!-- askconv-insert pi -->\n', 'on the lines below'],
  ['<!-- askconv-inset pi\nMine\n-->', 'Did you mean "askconv-insert"?'],
  ['<!-- askconv-onyl pi -->', 'askconv-only'],
])('a faulty mark changes nothing and gets one warning: %j', (text, advice) => {
  expect(convert(text, 'pi')).toMatchObject({
    text,
    diagnostics: [{ code: 'unused-mark', line: 1, message: expect.stringContaining(advice) }],
  });
});

test('an insert that is never closed does not take the end of the next', () => {
  const open = '<!-- askconv-insert codex\nMine -->\nFor all\n';
  expect(convert(open + insert('codex', 'Too'), 'pi').text).toBe(open);
});

const QUESTION = [
  only('claude', '\nOne\nTwo\n'),
  'Use AskUserQuestion:',
  '- question: "Which flour?"',
  '- options:',
  '  - "Rye"',
  '  - "Spelt"',
  insert('codex', '  - "Rye"'),
].join('\n');

test("a menu has its target's options, and findings have the source's lines", () => {
  const { text, mentions } = convert(QUESTION.replace(/Rye(?="\n-->)/, 'Oat'), 'codex');
  expect(text).toContain('2. **Spelt**\n3. **Oat**\n\nType a number');
  expect(mentions).toMatchObject([{ line: 5, column: 5 }]);
  expect(said(convert(QUESTION, 'codex').diagnostics)).toEqual(['unreadable-question:6']);
  expect(convert(QUESTION, 'pi').diagnostics).toEqual([]);
});

test('lint checks the text of each target, or of the chosen ones', () => {
  const file = { path: 'a.md', shownAs: 'a.md', bytes: Buffer.from(`${QUESTION}\n<!-- askconv-only-end -->`) };
  expect(said(lintFile(file, false, [])).sort()).toEqual(['duplicate-label:5', 'unused-mark:13']);
  expect(said(lintFile(file, false, ['pi']))).toEqual(['unused-mark:13']);
});

describe.each(['project', 'mirror'])('in the %s layout', (layout) => {
  const files = {
    'skills/bake/SKILL.md': `---\ndescription: Bakes\n---\nSee [notes](notes.md).\n${only('gemini', '\nFor Gemini\n')}\nAsk with AskUserQuestion.\n`,
    'skills/bake/notes.md': `Notes\r\n${insert('opencode', 'For OpenCode').replaceAll('\n', '\r\n')}\r\n`,
  };
  const textsOf = (plan, target) =>
    plan.files.filter((file) => file.target === target).map(({ bytes }) => Buffer.from(bytes).toString());

  test('each target of one run gets its own entries and supporting files', () => {
    const plan = port(files, ['gemini', 'opencode'], { layout });
    expect(textsOf(plan, 'gemini')).toContain('Notes\r\n');
    expect(textsOf(plan, 'opencode')).toContain('Notes\r\nFor OpenCode\r\n');
    expect(textsOf(plan, 'gemini').join()).toContain('For Gemini');
    expect(textsOf(plan, 'opencode').join()).not.toMatch(/For Gemini|askconv-only/);
    expect(plan.mentions).toMatchObject([{ line: 8 }]);
  });

  test('the preamble can differ by target', () => {
    const plan = port(files, ['gemini', 'opencode'], { layout, preamble: { gemini: 'Be brief.', all: 'Be kind.' } });
    expect(
      textsOf(plan, 'gemini')
        .join()
        .match(/Be \w+\./g),
    ).toEqual(['Be brief.']);
    expect(
      textsOf(plan, 'opencode')
        .join()
        .match(/Be \w+\./g),
    ).toEqual(['Be kind.']);
  });
});

test("a port's warning has the source's line", () => {
  const body = `${only('claude', '\nOne\n')}\nRead \${CLAUDE_PLUGIN_ROOT}/gone.txt\n`;
  const { diagnostics } = port({ 'skills/bake/SKILL.md': `---\ndescription: Bakes\n---\n${body}` }, 'copilot');
  expect(said(diagnostics)).toContain('path-not-found:7');
});
