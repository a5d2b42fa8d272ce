import { describe, expect, test } from 'vitest';
import { port } from '../port/support.js';
import { pages } from '../support/layouts.js';

describe('an agent on a runtime that grants only what is listed', () => {
  const agents = pages('agents/baker.md', ['agents/taster.md', 'tools: Read, Grep'], ['agents/poet.md', 'tools: []']);
  const toolsOn = (id) =>
    Object.fromEntries(['baker', 'taster', 'poet'].map((name) => [name, port(agents, id).entry(name).fields.tools]));

  test("gets Kiro's groups, and its skills", () => {
    expect(toolsOn('kiro')).toEqual({ baker: ['*'], taster: ['read'], poet: [] });
    expect(port(agents, 'kiro').entry('baker').fields.resources).toContain('skill://.kiro/skills/*/SKILL.md');
    expect(port(agents, 'kiro').warnings).toEqual([]);
  });

  test("gets Antigravity's tools by name", () => {
    expect(toolsOn('antigravity')).toEqual({
      baker: expect.arrayContaining(['view_file', 'write_to_file', 'replace_file_content', 'run_command']),
      taster: ['view_file', 'grep_search'],
      poet: [],
    });
    expect(port(agents, 'antigravity').warnings).toEqual([]);
  });

  test.each(['kiro', 'antigravity'])('gets no more on %s than it had', (id) => {
    const on = (keys) => port(pages(['agents/a.md', keys]), id);
    expect(on('tools: Read, Bash(ls:*)').warnings).toEqual(['scoped-tool']);
    expect(on('tools: Read, Bash(ls:*)').entry('a').fields.tools).toHaveLength(1);
    expect(on('disallowedTools: Write, Edit, Bash').entry('a').fields.tools.join()).not.toMatch(
      /^\*|write|replace|shell|run_/,
    );
  });

  test("warns where Kiro's group holds a tool that the agent lacked", () => {
    expect(port(pages(['agents/a.md', 'tools: Edit']), 'kiro').said('tools-not-enforced')).toHaveLength(1);
    expect(port(pages(['agents/a.md', 'tools: WebSearch']), 'kiro').warnings).toEqual(['tools-not-enforced']);
    expect(port(pages(['agents/a.md', 'tools: WebSearch, WebFetch']), 'kiro').warnings).toEqual([]);
    expect(port(pages(['agents/a.md', 'tools: WebSearch']), 'antigravity').warnings).toEqual([]);
  });
});

describe('a runtime that has retired its workflows', () => {
  const files = {
    ...pages(['skills/deploy/SKILL.md', 'disable-model-invocation: true'], 'skills/knead/SKILL.md'),
    'commands/bake.md': 'Run /knead first.\n',
  };

  test.each(['windsurf', 'antigravity'])('%s gets skills that run as slash commands', (id) => {
    const { invocables, texts, entry } = port(files, id);
    expect(invocables.map(({ kind, invocation }) => `${kind} ${invocation}`).sort()).toEqual([
      'skill /bake',
      'skill /deploy',
      'skill /knead',
    ]);
    expect(Object.keys(texts).join()).not.toContain('workflows');
    expect(entry('bake').body).toContain('Run /knead first.');
  });

  test('a manual skill stays manual, or the run says that it may not', () => {
    const [windsurf, antigravity] = ['windsurf', 'antigravity'].map((id) => port(files, id));
    expect(windsurf.entry('deploy').fields.triggers).toEqual(['user']);
    expect(windsurf.entry('knead').fields.triggers).toBeUndefined();
    expect(windsurf.warnings).toEqual([]);
    expect(antigravity.entry('deploy').fields['disable-model-invocation']).toBe(true);
    expect(antigravity.warnings).toEqual(['manual-skill']);
  });
});

describe("Droid's commands", () => {
  const bodyOf = (text) => port({ 'commands/a.md': text }, 'droid').entry('a').body;

  test.each(['Bake the named loaf.', 'Bake $0.'])('"%s" gets a placeholder for its arguments', (text) => {
    expect(bodyOf(text)).toContain('The arguments, `$ARGUMENTS`, are');
  });

  test('one that has the placeholder gets no note', () => {
    expect(bodyOf('Bake $ARGUMENTS.').trim()).toBe('Bake $ARGUMENTS.');
  });

  test('a single argument is spelt so that Droid does not put them all there', () => {
    expect(bodyOf('Bake $0 in $ARGUMENTS[1].')).toMatch(/number 2 is `\$1`.*Bake \$0 in \$1\./s);
  });
});

describe("a name of OpenCode's own commands", () => {
  test('is warned of', () => {
    const result = port(pages('skills/review/SKILL.md', 'skills/init/SKILL.md', 'commands/knit.md'), 'opencode');
    expect(
      result
        .said('command-clash')
        .map(({ path }) => path)
        .sort(),
    ).toEqual(['src/skills/init/SKILL.md', 'src/skills/review/SKILL.md']);
  });

  test('is no warning for a command that replaces its own', () => {
    const result = port(pages('commands/review.md', 'commands/help.md'), 'opencode');
    expect(result.said('command-clash')).toMatchObject([{ path: 'src/commands/help.md' }]);
    expect(result.said('built-in-command')).toEqual([]);
  });

  test('is free under a prefix', () => {
    expect(port(pages('skills/review/SKILL.md'), 'opencode', { prefix: 'knit' }).warnings).toEqual([]);
  });
});
