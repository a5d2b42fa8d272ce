import { expect, test } from 'vitest';
import { writeTree } from '../support/cli.js';
import { plugin } from '../support/layouts.js';
import { ported } from './harness/ported.js';
import { runtimes } from './harness/runtimes/index.js';

test.each(runtimes)('$id gives the model an escaped placeholder as text, or the port warns', async (runtime) => {
  const files = {
    ...plugin({}, 'agents/judge.md'),
    'commands/show.md': String.raw`Show <\$ARGUMENTS> and <\$1> for $ARGUMENTS.`,
  };
  const box = await ported(runtime, (folder) => writeTree(folder, files));
  box.followRelay();
  const { text } = await box.invoke('show', 'mugs bowls');
  const [, first, second] = /Show <(.*?)> and <(.*?)> for/.exec(text);
  const read = text.includes('leave the backslash out') ? (each) => each.replace('\\', '') : (each) => each;
  const changed = [read(first) !== '$ARGUMENTS', read(second) !== '$1'].filter(Boolean);
  expect(box.report.diagnostics.filter(({ code }) => code === 'template-text')).toHaveLength(changed.length);
});

test('OpenCode gives the model a price in a skill that the user invokes, and the arguments', async () => {
  const opencode = runtimes.find(({ id }) => id === 'opencode');
  const price = 'A loaf costs $4.50, or $2 if it is stale.';
  const box = await ported(opencode, (folder) =>
    writeTree(folder, { 'skills/till/SKILL.md': `---\ndescription: Till\n---\n${price}` }),
  );
  box.model.script({ ...opencode.loadSkill('till'), when: 'Load the skill `till`' });
  const { text } = await box.invoke('till', 'rolls buns');
  expect(text).toContain(price);
  expect(text).toContain('The arguments, if there are any: rolls buns');
});
