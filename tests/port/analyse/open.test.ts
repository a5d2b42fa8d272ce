import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { port, source } from '../support.js';

const manifest = (fields) => JSON.stringify(fields);

describe('what a source gives', () => {
  test.each([
    [
      'a plain folder',
      { 'Bake Day.MD': 'x', 'rye/start.md': 'x', 'README.md': 'x', '.codex/skills/a/SKILL.md': 'x' },
      ['bake-day', 'rye-start'],
    ],
    ['a README alone', { 'README.md': 'x' }, ['readme']],
    [
      'a folder of skills',
      { 'a/SKILL.md': 'x', 'a/notes.md': 'x', 'a/sample/SKILL.md': 'x', 'b/skill.md': 'x' },
      ['a', 'b'],
    ],
    ['one skill', { 'SKILL.md': '---\nname: rye\n---\nx', 'agents/grader.md': 'x' }, ['rye']],
    ['a project', { '.claude/commands/git/tidy.md': 'x', 'docs/plan.md': 'x' }, ['git-tidy']],
    [
      'a plugin with a .claude of its own',
      { 'commands/a.md': 'x', 'commands/README.md': 'x', '.claude/commands/b.md': 'x' },
      ['a'],
    ],
    [
      'a manifest with paths',
      {
        '.claude-plugin/plugin.json': manifest({ name: 'p', commands: ['./more/', './one.md'] }),
        'commands/a.md': 'x',
        'more/b.md': 'x',
        'one.md': 'x',
      },
      ['p-b', 'p-one'],
    ],
    [
      'plugins further down',
      { 'x/p/.claude-plugin/plugin.json': manifest({ name: 'p' }), 'x/p/commands/a.md': 'x' },
      ['p-a'],
    ],
  ])('%s', (_, files, names) => {
    expect(port(files, 'codex').names).toEqual(names);
  });

  test('in a plain folder only a namespaced command is a reference', () => {
    const result = port(source({ 'tidy.md': 'Run /git:tidy, not /tidy.' }, 'commands/git'), 'codex');
    expect(result.entry('tidy').body).toBe('Run $tidy, not /tidy.');
  });

  test.each(['commands/a.md', 'SKILL.md', 'a.md'])(
    'a hidden file that %s includes is shipped, and is no entry',
    (path) => {
      const result = port({ [path]: '@.parts/b.md', [path.replace(/[^/]+$/, '.parts/b.md')]: 'Part' }, 'codex');
      expect(result.names).toHaveLength(1);
      const { body, path: emitted } = result.entry(result.names[0]);
      expect(result.texts[posix.join(emitted, '..', /Read `(.*)` in full/.exec(body)[1])]).toBe('Part');
    },
  );

  test('what stays behind is named', () => {
    const [{ message }] = port({ 'commands/a.md': 'x', 'docs/deep/b.md': 'x', 'README.md': 'x' }, 'codex').said(
      'left-out',
    );
    expect(message).toMatch(/: README\.md, docs\/$/);
  });

  test('a marketplace, whose plugins refer to each other', () => {
    const plugins = [
      { name: 'oven', source: './plugins/oven' },
      { name: 'mill', source: './', skills: ['./skills/grind'] },
      { name: 'far', source: { source: 'github', repo: 'a/b' } },
    ];
    const files = {
      '.claude-plugin/marketplace.json': manifest({ plugins }),
      'plugins/oven/commands/bake.md': 'First /mill:grind, not /grind.',
      'skills/grind/SKILL.md': 'x',
      'skills/unlisted/SKILL.md': 'x',
    };
    const result = port(files, 'codex');
    expect(result.names).toEqual(['oven-bake', 'mill-grind']);
    expect(result.entry('oven-bake').body).toBe('First $mill-grind, not /grind.');
    expect(result.warnings).toEqual(['plugin-elsewhere']);
    expect(Object.keys(port(files, 'gemini', { layout: 'plugin' }).texts)).toEqual(
      expect.arrayContaining(['gemini/oven/gemini-extension.json', 'gemini/mill/skills/grind/SKILL.md']),
    );
  });

  test("a plugin's folders, given one by one, are one plugin", () => {
    const result = port(
      [
        source({ 'go.md': 'See ~/.claude/core/steps.md' }, 'p/commands'),
        source({ 'scout.md': 'Run /go first' }, 'p/agents'),
        source({ 'steps.md': 'x' }, 'p/core'),
        source({ 'other.md': 'x' }, 'p/flows'),
      ],
      'codex',
    );
    expect(result.files.map(({ path, source }) => [path, source])).toEqual([
      ['.codex/skills/go/SKILL.md', 0],
      ['.codex/agents/scout.toml', 1],
      ['.codex/support/core/steps.md', 2],
      ['.codex/skills/other/SKILL.md', 3],
    ]);
    expect(result.entry('scout').body).toBe('Run $go first');
  });

  test('hooks and MCP servers are named wherever they are declared', () => {
    const result = port(
      {
        '.mcp.json': manifest({ mcpServers: { atlas: {} } }),
        '.claude/settings.json': manifest({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'a' }] }] } }),
        '.claude/agents/a.md': '---\nname: a\ndescription: b\nmcpServers: [tide]\n---\nx',
      },
      'gemini',
    );
    expect(result.said('not-ported').map(({ path, message }) => [path, /\((.*)\)/.exec(message)[1]])).toEqual([
      ['src/.mcp.json', 'atlas'],
      ['src/.claude/settings.json', 'Stop'],
      ['src/.claude/agents/a.md', 'tide'],
    ]);
  });

  test('markdown that is not text is reported, and never altered', () => {
    const latin1 = Buffer.from('caf\xe9 AskUserQuestion', 'latin1');
    const files = { 'skills/a/SKILL.md': 'x', 'skills/a/menu.md': latin1, 'commands/b.md': latin1 };
    for (const layout of ['project', 'mirror']) {
      const result = port(files, 'codex', { layout });
      expect(result.warnings).toEqual([layout === 'mirror' ? 'not-text' : 'undecodable-entry', 'not-text']);
      expect(result.files.find((file) => file.path.endsWith('menu.md')).bytes).toEqual(latin1);
      expect(result.said('left-out')).toEqual([]);
    }
    expect(() => port({ 'commands/b.md': latin1 }, 'codex')).toThrow(/commands\/b\.md is not valid UTF-8/);
  });

  test.each([
    [
      { 'commands/a.md': 'x', '.claude-plugin/plugin.json': '{' },
      'codex',
      {},
      /plugin\.json:1:2: not valid JSON .* report it to its author/,
    ],
    [{ '.github/a.md': 'x' }, 'codex', {}, /src contains no skill/],
    [
      { '.claude-plugin/plugin.json': '{"name":"kit"}', 'hooks/hooks.json': '{"hooks":{}}' },
      'codex',
      {},
      /Name the folder/,
    ],
    [
      {
        '.claude-plugin/marketplace.json':
          '{"plugins":[{"name":"kiln","source":{"source":"github","repo":"ann/kiln"}}]}',
      },
      'codex',
      {},
      /"kiln" is not in this folder.*askconv add/,
    ],
    [
      { 'a.md': 'x' },
      'opencode',
      { layout: 'plugin' },
      /nothing to write for OpenCode: it works for copilot, codex, gemini, pi/,
    ],
    [
      { 'skills/a/SKILL.md': 'x', 'skills/a/N.txt': 'x', 'skills/a/n.txt': 'y' },
      'codex',
      {},
      /N\.txt and .*n\.txt would both/,
    ],
  ])('refuses %j', (files, target, options, message) => {
    expect(() => port(files, target, options)).toThrow(message);
  });
});

describe('names', () => {
  const inPlugin = (files) => ({ '.claude-plugin/plugin.json': manifest({ name: 'Sky' }), ...files });
  const sky = inPlugin({ 'commands/sky/moon.md': 'x', 'commands/sky-map.md': 'x', 'commands/skyline.md': 'x' });

  test('a prefix is given once', () => {
    expect(port(sky, 'codex').names).toEqual(['sky-map', 'sky-moon', 'sky-skyline']);
    expect(port(sky, 'codex', { prefix: '' }).names).toEqual(['sky-map', 'sky-moon', 'skyline']);
    expect(port(sky, 'codex', { prefix: 'my' }).names).toEqual(['my-sky-map', 'my-sky-moon', 'my-skyline']);
    const invocations = port(sky, 'codex', { layout: 'plugin' }).invocables.map((each) => each.invocation);
    expect(invocations).toEqual(['$sky:sky-map', '$sky:moon', '$sky:skyline']);
  });

  test('any file name gives a valid name of its own', () => {
    const files = ['Crème_Brûlée', 'creme brulee', 'con', '計画', '実行', '--', 'a'.repeat(70), 'a'.repeat(71)];
    const { names } = port(Object.fromEntries(files.map((name) => [`${name}.md`, 'x'])), 'codex');
    expect(new Set(names).size).toBe(files.length);
    for (const name of names) expect(name).toMatch(/^(?!con$)(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*$/);
    expect(names).toContain('creme-brulee');
  });

  test('an agent gives way to a command only where it becomes a skill', () => {
    const files = { 'commands/scout.md': 'Start the scout agent.', 'agents/scout.md': 'Walk the rows.' };
    expect(port(files, 'copilot').names).toEqual(['scout', 'scout']);
    expect(port(files, 'pi').entry('scout').body).toMatch(/\n\nStart the scout-agent agent\.$/);
    expect(port(files, 'pi').warnings).toEqual([]);
  });

  test('an agent does not replace one that is built in', () => {
    const result = port({ 'agents/plan.md': 'Plan the work.', 'commands/go.md': 'Start the plan agent.' }, 'opencode');
    expect(result.names).toEqual(['go', 'plan-agent']);
    expect(result.said('renamed')).toHaveLength(1);
  });

  test('a Gemini extension namespaces its skills, and not its commands', () => {
    const files = inPlugin({ 'skills/moon/SKILL.md': 'x', 'commands/sun.md': 'x' });
    const { invocables } = port(files, 'gemini', { layout: 'plugin' });
    expect(invocables.map((each) => each.invocation)).toEqual(['/sky:moon', '/sky-sun']);
  });

  test('an original that OpenCode also reads is reported, unless the name differs', () => {
    const files = { '.claude/skills/rye/SKILL.md': 'x' };
    expect(port(files, ['opencode', 'copilot']).warnings).toEqual(['shadowed-skill']);
    expect(port(files, 'opencode', { prefix: 'my' }).warnings).toEqual([]);
  });
});

describe('mirror', () => {
  const files = {
    'a.md': 'Plain /a $1\r\n',
    'empty.md': '',
    'agents/b.md': 'Use AskUserQuestion to confirm.\r\n',
    'c.sh': 'AskUserQuestion',
  };

  test('changes only what asks', () => {
    const { texts } = port(files, 'copilot', { layout: 'mirror' });
    expect(texts).toEqual({ ...files, 'agents/b.md': expect.stringMatching(/your caller.*confirm\.\r\n$/s) });
  });

  test('gives each of several targets a folder, and finds questions once', () => {
    const { texts, mentions } = port(files, ['copilot', 'pi'], { layout: 'mirror' });
    expect(Object.keys(texts).filter((path) => path.endsWith('c.sh'))).toEqual(['copilot/c.sh', 'pi/c.sh']);
    expect(mentions).toMatchObject([{ path: 'src/agents/b.md', line: 1 }]);
  });
});
