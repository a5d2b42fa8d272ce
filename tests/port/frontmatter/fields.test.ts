import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { serialise } from '../../../src/port/frontmatter/serialise.js';
import { readFrontmatter } from '../../../src/source/frontmatter.js';
import { parseStrictly, port } from '../support.js';

const read = (yaml) =>
  Object.fromEntries([...readFrontmatter(`---\n${yaml}\n---\n`)].map(([key, { value }]) => [key, value]));
const agent = (yaml, target, options) => port({ 'agents/a.md': `---\n${yaml}\n---\nWalk the rows.` }, target, options);
const skill = (text, target = 'copilot') => port({ 'a.md': text }, target).entry('a').fields;

test.each([
  ['description: Fix #12: soon', { description: 'Fix #12: soon' }],
  ['argument-hint: [a] [b]', { 'argument-hint': '[a] [b]' }],
  ['argument-hint: [a]', { 'argument-hint': '[a]' }],
  ['description: >-\n  One\n  two', { description: 'One two' }],
  ['description: |\n\tOne\n\ttwo', { description: 'One\ntwo\n' }],
  ['description: One\n  two: three', { description: 'One two: three' }],
  ['description: "Say "hi" twice"', { description: 'Say "hi" twice' }],
  ['description: "Rye" or "spelt"', { description: '"Rye" or "spelt"' }],
  [
    'description: A\n<example>\nuser: hi\n</example>\nmodel: opus',
    { description: 'A <example> user: hi </example>', model: 'opus' },
  ],
  ['  name:\u00a0a\n  tools: [Read, Grep]', { name: 'a', tools: ['Read', 'Grep'] }],
  ['tools:\n- Read\n# - Write\nuser-invocable: false', { tools: ['Read'], 'user-invocable': false }],
  ['tools: [Read\n  # Write\nname: a', { tools: '[Read ', name: 'a' }],
  ['metadata:\n  version: 1.0', { metadata: { version: '1.0' } }],
  ['a: &x [*x, *x]', { a: '&x [*x, *x]' }],
])('reads %j', (yaml, fields) => {
  expect(read(yaml)).toEqual(fields);
});

test('any text is written so that it is read back the same', () => {
  const piece = fc.constantFrom("'", '"', "'''", '"""', '\\', '\n', '---', ': ', '#', '\x1b', '\x7f', 'yes', '🐦', ' ');
  const text = fc.array(fc.oneof(piece, fc.string())).map((pieces) => `x${pieces.join('')}`);
  const check = (description, body) => {
    const expected = { fields: { description }, body };
    expect(parseStrictly('a.md', serialise({ description }, body, {}))).toEqual(expected);
    expect(parseStrictly('a.toml', serialise({ description }, body, { tomlKey: 'prompt' }))).toEqual(expected);
  };
  fc.assert(fc.property(text, text, check), { seed: 1, numRuns: 500 });
});

test.each(['no', '2024-01-01', '007', '1e3', 'null'])('the name %s is text to an old YAML parser too', (name) => {
  const [text] = Object.values(port({ [`${name}.md`]: '' }, 'codex').texts);
  for (const version of ['1.1', '1.2'])
    expect(parse(text.split('---')[1], { version })).toEqual({ name, description: name });
});

test.each([
  ['# Bake\n\n<!-- a\nb -->\nBake **rye** and [spelt](x.md).\nSlowly.\n\nMore.', 'Bake rye and spelt. Slowly.'],
  ['Read this.\n\n<purpose>\nBake.\n</purpose>', 'Bake.'],
  ['Use it when:\n- it is cold.\n- it rains', 'Use it when: it is cold; it rains'],
  ['```sh\nls\n```\n# Only a *title*', 'Only a title'],
  ['---\ndescription: Bake.\nwhen_to_use: At dawn.\n---\n', 'Bake. At dawn.'],
  ['🐦'.repeat(200), `${'🐦'.repeat(149)}…`],
])('describes %j', (text, description) => {
  expect(skill(text).description).toBe(description);
});

test("a manual skill keeps the author's openai.yaml", () => {
  const files = {
    'skills/a/SKILL.md': '---\ndisable-model-invocation: true\n---\nx',
    'skills/a/agents/openai.yaml': '# mine\ninterface:\n  display_name: A\n',
  };
  expect(port(files, 'codex').texts['.codex/skills/a/agents/openai.yaml']).toBe(
    '# mine\ninterface:\n  display_name: A\npolicy:\n  allow_implicit_invocation: false\n',
  );
});

describe('an agent may do no more than before', () => {
  test.each([
    ['tools: Read Grep', ['read_file', 'grep_search']],
    ['tools: Read, Bash(echo $(date) Write), Bash (ls)', ['read_file']],
    ['tools: []', []],
    ['tools: Read, Write\ndisallowedTools: Write', ['read_file']],
    ['tools: Read, Edit, Bash\npermissionMode: plan', ['read_file']],
    [
      'disallowedTools: [Write, Edit, Bash(rm:*), WebFetch, WebSearch]',
      ['read_file', 'grep_search', 'glob', 'write_todos', 'activate_skill', 'mcp_*'],
    ],
    ['tools: constructor, toString', []],
    ['tools: "*"', undefined],
    ['name: a', undefined],
  ])('%j', (yaml, tools) => {
    expect(agent(yaml, 'gemini').entry('a').fields.tools).toEqual(tools);
  });

  test.each([
    ['model: inherit', true],
    ['tools: "*"', true],
    ['disallowedTools: Bash', true],
    ['disallowedTools: AskUserQuestion', false],
    ['tools: Read, AskUserQuestion\ndisallowedTools: AskUserQuestion', false],
    ['tools: Read', false],
    ['tools: []', false],
  ])('an agent that asks, with %j, has the question tool: %s', (yaml, has) => {
    const on = (id) => port({ 'agents/a.md': `---\n${yaml}\n---\nUse AskUserQuestion when in doubt.` }, id).entry('a');
    expect(on('opencode').fields.permission?.question === 'allow').toBe(has);
    if (!has) expect(on('codex').body).not.toContain('Besides the question tool');
  });

  test('or the run says so', () => {
    expect(agent('tools: Read, Bash(git diff:*)', 'gemini').warnings).toEqual(['scoped-tool']);
    for (const id of ['pi', 'windsurf']) {
      expect(agent('tools: Read', id).warnings).toEqual(['tools-not-enforced']);
      expect(agent('tools: Read', id).entry('a').body).toContain('Edit no files.');
    }
    expect(agent('tools: Read', 'cursor').warnings).toEqual(['tools-not-enforced']);
    expect(agent('tools: Read', 'cursor').entry('a').fields.readonly).toBe(true);
    expect(agent('isolation: worktree', 'gemini').warnings).toEqual(['dropped-limit']);
  });

  test.each([
    ['tools: Read, mcp__atlas\ndisallowedTools: mcp__atlas__erase', ['scoped-tool']],
    ['tools: Read, Bash\ndisallowedTools: Bash(rm:*)', ['scoped-tool']],
    ['tools: Read, mcp__atlas__erase\ndisallowedTools: mcp__atlas', []],
    ['tools: Read, mcp__atlas__erase\ndisallowedTools: mcp__atlas__*', []],
  ])('a denial holds in %j', (yaml, warnings) => {
    const result = agent(yaml, 'copilot');
    expect([result.entry('a').fields.tools, result.warnings]).toEqual([['Read'], warnings]);
  });

  test('a denial spares another server, and is put in words where no list is enforced', () => {
    const tools = agent('tools: mcp__atlases\ndisallowedTools: mcp__atlas', 'copilot').entry('a').fields.tools;
    expect(tools).toEqual(['atlases/*']);
    expect(agent('tools: Bash\ndisallowedTools: Bash(rm:*)', 'codex').entry('a').body).toContain(
      'Never use Bash(rm:*).',
    );
  });

  test('one permission for editing and creating is reported', () => {
    const warnings = ['copilot', 'opencode', 'gemini'].map((id) => agent('tools: Read, Edit', id).warnings);
    expect(warnings).toEqual([['tools-not-enforced'], ['tools-not-enforced'], []]);
    expect(agent('tools: Read, Write', 'copilot').warnings).toEqual([]);
  });

  test.each([
    ['tools: Read, AskUserQuestion', 'Use AskUserQuestion when in doubt.', ['read_file', 'ask_user']],
    ['tools: Read', 'Use AskUserQuestion when in doubt.', ['read_file']],
    ['tools: Read', 'You cannot use AskUserQuestion.', ['read_file']],
    ['tools: Read\ndisallowedTools: AskUserQuestion', 'Use AskUserQuestion when in doubt.', ['read_file']],
  ])('with %j and %j it gets %j', (yaml, text, tools) => {
    expect(port({ 'agents/a.md': `---\n${yaml}\n---\n${text}` }, 'gemini').entry('a').fields.tools).toEqual(tools);
  });

  test('Qwen is never given the empty list that means every tool', () => {
    expect(agent('tools: Task', 'qwen').entry('a').fields.tools).toEqual(['todo_write']);
  });
});

test("an agent's skills are named in its text", () => {
  const files = { 'agents/a.md': '---\nskills: [prune, other]\n---\nWalk the rows.', 'skills/prune/SKILL.md': 'x' };
  expect(port(files, 'gemini', { prefix: 'p' }).entry('p-a').body).toContain('skills: `p-prune`, `other`.');
});

test('the config maps models and tools', () => {
  const yaml = 'model: opus\ntools: mcp__atlas__find, Read';
  const maps = {
    models: { gemini: { opus: 'gemini-2.5-pro' } },
    tools: { gemini: { mcp__atlas__find: 'mcp_maps_find' } },
  };
  expect(agent(yaml, 'gemini').diagnostics.map(({ code }) => code)).toEqual(['dropped-model']);
  const mapped = agent(yaml, 'gemini', maps);
  expect(mapped.entry('a').fields).toMatchObject({ model: 'gemini-2.5-pro', tools: ['mcp_maps_find', 'read_file'] });
  expect(mapped.diagnostics).toEqual([]);
});
