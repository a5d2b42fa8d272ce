import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ASK_MODES } from '../../src/core/plan.js';
import { preambleEdits } from '../../src/questions/preamble.js';
import { targets } from '../../src/targets/index.js';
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

  test('is the same for every file, and differs for an agent', () => {
    const preamble = (text, options) =>
      /<!-- askconv:preamble[\s\S]*\/askconv:preamble -->/.exec(mirror(text, options))[0];
    const others = [
      question(' (multiSelect: true)'),
      'Never ask in text: use AskUserQuestion.',
      '```js\nAskUserQuestion(spec);\n```\n',
    ];
    expect(others.map((text) => preamble(text))).toEqual(others.map(() => preamble(question())));
    expect(preamble(question())).not.toContain('caller');
    expect(preamble(question(), asking({ isAgent: true }))).toContain('to your caller and stop');
  });

  test('is under 800 bytes for every target and mode', () => {
    for (const each of targets.flatMap(({ asking, askTool }) => [asking, askTool?.asking ?? asking])) {
      for (const mode of ASK_MODES) {
        const [{ text }] = preambleEdits('', { asking: each, mode, isAgent: true });
        expect(Buffer.byteLength(text), `${each.id} ${mode}`).toBeLessThan(800);
      }
    }
  });

  test.each([
    ['templates/CLAUDE.md', false],
    ['AGENTS.template.md', false],
    ['references/claude-md.md', false],
    ['references/agents.md', true],
  ])('in %s: %s', (path, hasPreamble) => {
    expect(mirror(question(), asking(), path).includes('## User interaction')).toBe(hasPreamble);
  });

  test("keeps an earlier release's file, and still explains its terms once it is replaced", () => {
    const earlier =
      '<!-- askconv:preamble test -->\n## User interaction\n\n"The question tool" is `ask_user`.\n<!-- /askconv:preamble -->\n\nNever use the question tool at night.\n';
    expect(mirror(earlier, asking())).toBe(earlier);
    const extended = mirror(`${earlier}\n${question()}`, asking());
    expect(extended.match(/## User interaction/g)).toHaveLength(1);
    expect(extended).toContain('"The question tool" and `ask-question` mean the same.');
  });

  test.each(['', 'No questions.\r\n', '```sh\ngrep AskUserQuestion log\n```\n'])('is not added to %j', (text) => {
    expect(mirror(text)).toBe(text);
  });

  test("keeps the author's changes until there is a new question", () => {
    const edited = mirror(question()).replace('one question at a time', 'slowly');
    expect(mirror(edited)).toBe(edited);
    const extended = mirror(`${edited}\n${question(' (multiSelect: true)')}`);
    expect(extended.match(/## User interaction/g)).toHaveLength(1);
    expect(extended).not.toContain('slowly');
  });

  test("replaces another target's", () => {
    const converted = mirror(mirror(question()), asking({ asking: { id: 'other', tool: 'question' } }));
    expect(converted).toContain('is your `question` tool');
    expect(converted).not.toContain('your `ask_user`');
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
