import { describe, expect, test } from 'vitest';
import { marketplace, pages, plugin, under } from '../../support/layouts.js';
import { port } from '../support.js';

describe('a full list of skills', () => {
  /** Each takes 500 of Copilot's 15,000 characters. */
  const beds = (count, keys = '') =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `commands/bed-${100 + index}.md`,
        `---\ndescription: ${'w'.repeat(399)}\n${keys}---\nWeed it.\n`,
      ]),
    );
  const full = (...args) => port(...args).said('skill-list-full');

  test('is warned of at the first skill that does not fit', () => {
    expect(full(beds(30), 'copilot')).toEqual([]);
    expect(full(beds(60), 'copilot')).toMatchObject([
      { path: 'src/commands/bed-130.md', severity: 'warning', message: expect.stringContaining('30 of these 60') },
    ]);
  });

  test('holds neither manual skills nor commands that stay commands', () => {
    expect(full(beds(60, 'disable-model-invocation: true\n'), 'copilot')).toEqual([]);
    expect(full(beds(60), 'droid')).toEqual([]);
  });

  test("on Droid has less room for descriptions with each skill's name", () => {
    const skills = (count) =>
      Object.entries(beds(count)).map(([path, text]) => [path.replace(/commands(.*)\.md/, 'skills$1/SKILL.md'), text]);
    const messages = [60, 600].map((count) => full(Object.fromEntries(skills(count)), 'droid')[0].message);
    expect(messages).toEqual([expect.stringContaining('22 of these 60'), expect.stringContaining('11 of these 600')]);
  });

  test('is of names alone on Codex', () => {
    expect(full(beds(60), 'codex')).toEqual([]);
    expect(full(beds(600), 'codex')).toHaveLength(1);
  });

  test('holds all the plugins of a project, but one at a time of those that are installed apart', () => {
    const names = ['east', 'west'];
    const files = Object.assign(
      marketplace(...names.map((name) => ({ name, source: `./${name}` }))),
      ...names.map((name) => under(name, { ...plugin({ name }), ...beds(20) })),
    );
    expect(full(files, 'copilot')).toHaveLength(1);
    expect(full(files, 'copilot', { layout: 'plugin' })).toEqual([]);
  });

  test('is a loss for each plugin with a skill past it', () => {
    const names = ['alder', 'birch', 'cedar'];
    const files = Object.assign(
      marketplace(...names.map((name) => ({ name, source: `./${name}` }))),
      ...names.map((name) => under(name, { ...plugin({ name }), ...beds(16) })),
    );
    const losses = port(files, 'copilot').ports.map(({ targets: [{ findings }] }) =>
      findings.map(({ impact }) => impact),
    );
    expect(losses).toEqual([[], ['lost'], ['lost']]);
  });
});

describe('a SKILL.md inside a skill', () => {
  const nested = (id, files) => port({ ...pages('skills/weave/SKILL.md'), ...files }, id).said('nested-skill');

  test.each(['codex', 'opencode'])('is named for %s, which loads it, in one warning for each skill', (id) => {
    const inWeave = pages('skills/weave/templates/starter/SKILL.md', 'skills/weave/vendor/dye/SKILL.md');
    const inSpin = pages('skills/spin/SKILL.md', ...[...'abcdef'].map((name) => `skills/spin/${name}/SKILL.md`));
    expect(nested(id, { ...inWeave, ...inSpin })).toMatchObject([
      { path: 'src/skills/spin/a/SKILL.md', message: expect.stringContaining('c/SKILL.md, d/SKILL.md and 2 more.') },
      { path: 'src/skills/weave/templates/starter/SKILL.md', message: expect.stringContaining('vendor/dye/SKILL.md') },
    ]);
  });

  test('is not named where it would not load', () => {
    expect(nested('copilot', pages('skills/weave/starter/SKILL.md'))).toEqual([]);
    expect(nested('codex', { 'skills/weave/starter/SKILL.md': 'No frontmatter.\n' })).toEqual([]);
    expect(nested('codex', pages('skills/weave/a/b/c/d/e/f/SKILL.md'))).toEqual([]);
  });
});
