import { describe, expect, test } from 'vitest';
import { port, source } from '../port/support.js';
import {
  commandNamedSkill,
  layouts,
  marketplace,
  monorepo,
  namesakes,
  pages,
  plugin,
  rootSkill,
  under,
} from '../support/layouts.js';

describe('what is ported', () => {
  test.each(layouts)('$title', ({ files, names, warnings = [] }) => {
    const result = port(files, 'codex');
    expect(result.names.toSorted()).toEqual(names);
    expect(
      result
        .said('not-loaded')
        .map(({ path }) => path.slice('src/'.length))
        .sort(),
    ).toEqual(warnings);
    expect(result.said('renamed').filter(({ message }) => message.includes('is the name of'))).toEqual([]);
  });

  test('commands/skill.md is one command among the others, and hides none in a port for Claude Code', () => {
    expect(port(commandNamedSkill, 'codex').names.toSorted()).toEqual(['kit-skill', 'kit-throw', 'kit-trim']);
    expect(port(commandNamedSkill, 'claude').entry('kit-skill').path).toBe('.claude/skills/kit-skill/SKILL.md');
  });

  test('what a manifest leaves out or lists in vain is noted', () => {
    const result = port(plugin({ commands: ['./commands/a.md', './b.md'] }, 'commands/a.md', 'commands/c.md'), 'codex');
    expect(result.said('not-listed')).toMatchObject([{ path: 'src/commands/c.md' }]);
    expect(result.said('listed-but-missing')[0].message).toMatch(/: b\.md$/);
  });

  test('a plugin of which Claude Code loads nothing is refused with the cause', () => {
    expect(() => port(plugin({}, 'skills/a.md'), 'codex')).toThrow(/skills\/a\.md: .* a skill needs a folder/);
  });

  test('without a manifest, skills count at any depth, and beside a SKILL.md at the top', () => {
    const files = pages(
      ['SKILL.md', 'name: whole'],
      'skills/group/a/SKILL.md',
      'skills/group/a/notes.md',
      'agents/x/b.md',
    );
    expect(Object.keys(port(files, 'codex').texts).sort()).toEqual([
      '.codex/agents/b.toml',
      '.codex/skills/a/SKILL.md',
      '.codex/skills/a/notes.md',
      '.codex/skills/whole/SKILL.md',
    ]);
  });

  test('names are read alike from CRLF, a BOM and UTF-16', () => {
    const text = '\ufeff---\r\nname: bake\r\n---\r\nBake.\r\n';
    for (const saved of [text, Buffer.from(text, 'utf16le')]) {
      expect(port({ ...plugin({}), 'skills/a/SKILL.md': saved }, 'codex').names).toEqual(['kit-bake']);
    }
  });
});

describe('references follow', () => {
  test("an agent's sub-folder", () => {
    expect(port(namesakes, 'copilot').entry('kit-rate').body).toContain('subagent_type="kit-mugs-judge"');
  });

  test('both names of a renamed skill', () => {
    const files = {
      ...plugin({}, ['skills/oven/SKILL.md', 'name: bake']),
      'commands/go.md': 'Run /kit:oven or /kit:bake.',
    };
    expect(port(files, 'codex').entry('kit-go').body).toBe('Run $kit-bake or $kit-bake.');
  });

  test("a root skill's command and agent, which are not among its files", () => {
    const result = port(rootSkill, 'copilot');
    expect(result.entry('kit-fire').body).toContain('Ask the kit-glazer agent, and end with /kit-sweep.');
    expect(result.files).toHaveLength(3);
  });
});

describe('a map of commands', () => {
  test('gives the text, the description and the hint', () => {
    const commands = {
      fire: { source: './texts/one.md', description: 'Fire a batch', argumentHint: '[cone]' },
      hours: { content: 'Give the opening hours, then offer /kit:fire.', description: 'Opening hours' },
    };
    const result = port(plugin({ commands }, 'texts/one.md'), 'copilot');
    expect(result.entry('kit-fire').fields).toMatchObject({ description: 'Fire a batch', 'argument-hint': '[cone]' });
    expect(result.entry('kit-hours')).toMatchObject({
      body: 'Give the opening hours, then offer /kit-fire.',
      fields: { description: 'Opening hours' },
    });
    expect(result.warnings).toEqual([]);
  });

  test('may give one file two names, and hold nonsense', () => {
    const commands = {
      a: { source: './x.md' },
      b: { source: './x.md', description: 'Other' },
      c: 7,
      d: { source: './no.md' },
    };
    const result = port(plugin({ commands }, 'x.md'), 'codex');
    expect(result.names.map((name) => result.entry(name).fields.description)).toEqual(['About x.md', 'Other']);
    expect(result.said('listed-but-missing')).toHaveLength(1);
  });
});

describe("a folder's name", () => {
  const wholes = {
    'a plugin': plugin({}, 'commands/a.md'),
    'plugins further down': under('plugins/kit', plugin({}, 'commands/a.md')),
    'a marketplace': {
      ...marketplace({ name: 'kit', source: './kit' }),
      ...under('kit', pages('skills/a/SKILL.md')),
      'docs/plans.md': 'x',
    },
    'a project': pages('.claude/commands/a.md', 'notes.md'),
    'a folder of parts': { ...pages('commands/a.md', 'agents/b.md'), 'README.md': 'x', 'docs/c.md': 'x' },
    'a repository of skills': pages('skills/a/SKILL.md', 'notes.md'),
    'a folder of skills': { ...pages('a/SKILL.md', 'a/notes.md'), 'README.md': 'x' },
    'one skill': pages(['SKILL.md', 'name: a'], 'notes.md'),
  };
  const ported = (files, name) => Object.keys(port(source(files, name), 'copilot').texts);

  test.each(Object.keys(wholes))('does not change %s', (what) => {
    for (const name of ['agents', 'commands', 'skills'])
      expect(ported(wholes[what], name)).toEqual(ported(wholes[what], 'shop'));
  });

  test('tells the kind of loose files, among which agents/ is a namespace', () => {
    const { invocables } = port(source(pages('agents/a.md', 'git/b.md'), 'commands'), 'gemini');
    expect(invocables.map(({ kind }) => kind)).toEqual(['command', 'command']);
  });
});

describe('a monorepo', () => {
  test("says where a package's skill applies", () => {
    const result = port(monorepo, 'codex');
    expect(result.names).toEqual(['audit', 'apps-shop-release', 'apps-till-release']);
    const { fields, body } = result.entry('apps-till-release');
    expect(fields.description).toMatch(/^For work in apps\/till\/ only: About/);
    expect(body).toContain('The text of apps/till/');
  });

  test("keeps a name that is unique, and each package's files apart", () => {
    const part = (name) => ({ [`commands/${name}.md`]: 'Read @.claude/notes/plan.md', 'notes/plan.md': name });
    const { names, texts } = port({ ...under('a/.claude', part('one')), ...under('b/.claude', part('two')) }, 'codex');
    expect(names).toEqual(['one', 'two']);
    expect(texts).toMatchObject({ '.codex/support/a/notes/plan.md': 'one', '.codex/support/b/notes/plan.md': 'two' });
  });

  test('has no package in a sample, a plugin, a skill or a worktree', () => {
    const others = ['tests/app', 'src/templates', 'kit', 'lib/a/x', '.claude/worktrees/w'];
    const files = {
      ...pages(
        '.claude/commands/own.md',
        'lib/a/SKILL.md',
        ...others.map((folder) => `${folder}/.claude/commands/no.md`),
      ),
      ...under('kit', plugin({}, 'commands/a.md')),
    };
    expect(port(files, 'codex').names).toEqual(['kit-a', 'own']);
  });
});

test('1 is true', () => {
  const files = plugin({}, ['skills/a/SKILL.md', 'disable-model-invocation: 1', 'user-invocable: 1']);
  expect(port(files, 'copilot').entry('kit-a').fields).toMatchObject({
    'disable-model-invocation': true,
    'user-invocable': true,
  });
});
