import { expect, test } from 'vitest';
import { authorsPart, parseStrictly, port } from '../support.js';

const PRICES = "Charge $4.50 for $0, and run `awk '{print $2}'`.";
const file = (body, keys = '') => `---\ndescription: Prices\n${keys}---\n${body}\n`;
const bodyOf = (texts, path) => parseStrictly(path, texts[path]).body;

test('on OpenCode a command of its name loads a skill that has a price in it', () => {
  const { texts, warnings, names } = port({ 'skills/price/SKILL.md': file(PRICES) }, 'opencode');
  const skill = bodyOf(texts, '.opencode/skills/price/SKILL.md');
  expect(authorsPart(skill)).toBe(PRICES);
  expect(skill).toContain('number 1 is `$0`');
  expect(texts['.opencode/commands/price.md']).toBe(
    file('Load the skill `price` with your skill tool, and follow it.\n\nThe arguments, if there are any: $ARGUMENTS'),
  );
  expect([warnings, names]).toEqual([[], ['price']]);
});

test.each([
  ['opencode', 'commands/price.md', '', '.opencode/commands/price'],
  ['opencode', 'skills/price/SKILL.md', 'disable-model-invocation: true\n', '.opencode/commands/price'],
  ['pi', 'commands/price.md', '', '.pi/prompts/price'],
])('on %s the text of %s lies beside a command that reads it', (id, path, keys, ported) => {
  const { texts, warnings } = port({ [path]: file(PRICES, keys) }, id);
  expect(Object.keys(texts).sort()).toEqual([`${ported}.md`, `${ported}.txt`]);
  expect(authorsPart(bodyOf(texts, `${ported}.txt`))).toBe(PRICES);
  expect(bodyOf(texts, `${ported}.md`)).toMatch(new RegExp(`^Read \`${ported}.txt\` in full.*\\$ARGUMENTS\n$`, 's'));
  expect(warnings).toEqual([]);
});

test('a text with only real arguments needs no second file', () => {
  const { texts } = port({ 'skills/price/SKILL.md': file('Price $0 and $1.') }, 'opencode');
  expect(Object.keys(texts)).toEqual(['.opencode/skills/price/SKILL.md']);
});

test('--only spares both files of what it leaves out', () => {
  const files = { 'commands/price.md': file(PRICES), 'commands/bake.md': file('Bake.') };
  const { spared } = port(files, 'opencode', { only: ['bake'] });
  expect(spared.sort()).toEqual(['.opencode/commands/price.md', '.opencode/commands/price.txt']);
});
