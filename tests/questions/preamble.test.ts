import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { mirror } from './convert.js';

const asking = (extra) => ({ asking: { id: 'test', tool: 'ask_user' }, mode: 'auto', isAgent: false, ...extra });
const question = (flag = '') => `Use AskUserQuestion${flag}:\n- question: "Tent?"\n- options: "Dome" / "Ridge"\n`;

describe('the preamble', () => {
  test.each([
    ['frontmatter and a title', '---\nname: camp\n---\n\n# Camp\n'],
    ['an underlined title', 'Camp\n====\n'],
    ['frontmatter alone', '---\nname: camp\n---\n'],
  ])('follows %s', (_case, opening) => {
    expect(mirror(`${opening}\n${question()}`).startsWith(`${opening}\n<!-- askconv:preamble`)).toBe(true);
  });

  test('holds only the rules that the file needs', () => {
    const plain = mirror(question());
    expect(plain).not.toMatch(/multi-select|caller|AskUserQuestion/);
    expect(mirror(question(' (multiSelect: true)'))).toContain('multi-select');
    expect(mirror(question(), asking({ isAgent: true }))).toContain('to your caller and stop');
    expect(mirror('```js\nconst reply = AskUserQuestion(spec);\n```\n')).toContain('`AskUserQuestion` also means');
  });

  test.each(['', 'No questions.\r\n', '```sh\ngrep AskUserQuestion log\n```\n'])('is not added to %j', (text) => {
    expect(mirror(text)).toBe(text);
  });

  test("keeps the author's changes until there is a new question", () => {
    const edited = mirror(question()).replace('one question at a time', 'slowly');
    expect(mirror(edited)).toBe(edited);
    const extended = mirror(`${edited}\n${question(' (multiSelect: true)')}`);
    expect(extended.match(/## User interaction/g)).toHaveLength(1);
    expect(extended).toContain('A multi-select');
  });

  test("replaces another target's", () => {
    const converted = mirror(mirror(question()), asking({ asking: { id: 'other', tool: 'question' } }));
    expect(converted).toContain('"The question tool" is `question`');
    expect(converted).not.toContain('ask_user');
  });
});

describe('a tool list', () => {
  const frontmatterOf = (yaml, tool) =>
    parse(mirror(`---\n${yaml}\nname: x\n---\n`, asking({ asking: { id: 'test', tool } })).split('---')[1]);

  test.each([
    ['allowed-tools: Read, AskUserQuestion, Bash(git:*)', 'Read, ask_user, Bash(git:*)', 'Read, Bash(git:*)'],
    ['allowed-tools: "Read, AskUserQuestion"', 'Read, ask_user', 'Read'],
    ['tools: ["AskUserQuestion", "Read"]', ['ask_user', 'Read'], ['Read']],
    ['tools:\n  - Read\n  - AskUserQuestion\n  - Write', ['Read', 'ask_user', 'Write'], ['Read', 'Write']],
    ['disallowedTools:\n- AskUserQuestion', ['ask_user'], []],
    // An empty key would grant every tool.
    ['tools: AskUserQuestion', 'ask_user', []],
  ])('%j is mapped, or loses the entry', (yaml, mapped, removed) => {
    const [key] = yaml.split(':');
    expect(frontmatterOf(yaml, 'ask_user')).toEqual({ [key]: mapped, name: 'x' });
    expect(frontmatterOf(yaml, undefined)).toEqual({ [key]: removed, name: 'x' });
  });
});
