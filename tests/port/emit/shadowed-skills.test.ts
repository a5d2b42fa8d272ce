import { expect, test } from 'vitest';
import { run, tempFolder } from '../../support/cli.js';

const shadows = async (cwd, args) => (await run(args.split(' '), { cwd })).stderr.match(/^\S+(?=:.*shadowed-skill)/gm);

test('an original in the output folder is reported once, whether or not it is the source', async () => {
  const cwd = tempFolder({ 'src/rye.md': 'Bake.', '.claude/skills/rye/SKILL.md': 'Bake.' });
  expect(await shadows(cwd, 'src -t opencode,copilot --dry-run')).toEqual(['.claude/skills/rye/SKILL.md:1:1']);
  expect(await shadows(cwd, '.claude -t opencode --dry-run')).toEqual(['.claude/skills/rye/SKILL.md:1:1']);
  expect(await shadows(cwd, 'src -t opencode --prefix my')).toBeNull();
});

test("askconv's own output is no original", async () => {
  const cwd = tempFolder({ 'src/rye.md': 'Bake.' });
  expect((await run(['src', '-t', 'claude'], { cwd })).code).toBe(0);
  expect(await shadows(cwd, 'src -t opencode')).toBeNull();
});
