import { expect, test } from 'vitest';
import { project } from '../../support/project.js';

test.each([
  ['skills/pack/SKILL.md', 'skill', ''],
  ['commands/pack.md', 'command', '--accept undecodable-entry'],
  ['agents/pack.md', 'agent', '--only ship'],
  ['commands/pack.md', 'command', '--only pack'],
])('%s in a legacy encoding is an error, and its port stays (%s %s)', async (path, noun, flags) => {
  const text = 'Pesez le colis à la main.\n';
  const { askconv, write, paths } = project({ 's/skills/ship/SKILL.md': 'Ship it.\n', [`s/${path}`]: text });
  await askconv('s -t codex -o o');
  const before = paths('o/');
  write({ [`s/${path}`]: Buffer.from(text, 'latin1') });
  const { code, stderr } = await askconv(`s -t codex -o o --quiet ${flags}`);
  expect(code).toBe(2);
  expect(stderr).toMatch(new RegExp(`^s/${path}:1:1: error: this ${noun} .* Save it as UTF-8`));
  expect(paths('o/')).toEqual(before);
  expect((await askconv(`s -t codex -o o --check ${flags}`)).code).toBe(2);
});
