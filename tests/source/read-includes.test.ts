import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { project, QUESTION } from '../support/project.js';

const included = (tree, path) => posix.join(path, '..', /Read `([^`]+)` in full/.exec(tree[path])?.[1] ?? '');

test.each([
  ['src', 'src/commands/bake.md'],
  ['src', 'src/skills/bake/SKILL.md'],
  ['src', 'src/bake.md'],
  ['src/bake.md', 'src/bake.md'],
])('an include that leaves %s from %s is shipped only with --follow-symlinks', async (source, path) => {
  const { askconv, tree, paths } = project({
    [path]: `Bake.\n\n@${posix.relative(posix.dirname(path), 'common/steps.md')}\n`,
    'common/steps.md': 'Knead.\n\n@ask.md\n',
    'common/ask.md': `${QUESTION}\nAgain:\n\n@steps.md\n`,
    'common/secret.md': 'Unmentioned',
  });
  const skill = 'out/.github/skills/bake/SKILL.md';
  expect((await askconv(`${source} -t copilot -o out`)).stderr).toContain('[path-not-found]');
  expect(paths('out/.github')).toEqual([skill]);

  expect(await askconv(`${source} -t copilot -o out --follow-symlinks`)).toMatchObject({ code: 0, stderr: '' });
  const steps = included(tree(), skill);
  expect(tree()[steps]).toContain('Knead.');
  expect(tree()[included(tree(), steps)]).toContain('1. **Rye**');
  expect(paths('out/.github')).toHaveLength(3);
});
