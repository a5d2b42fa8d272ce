import { expect, test } from 'vitest';
import { port } from '../support.js';

const KIT = {
  '.claude-plugin/plugin.json': '{"name":"kit"}',
  'skills/brew/SKILL.md': 'Load the `kit:warm-pot` skill, ask the `kit:taster` agent, and suggest /kit:warm-pot.\n',
  'skills/warm-pot/SKILL.md': 'Warm it.\n',
  'agents/taster.md': '---\nname: taster\ndescription: Tastes\n---\nTaste it.\n',
};

test.each([
  ['copilot', 'Load the `warm-pot` skill, ask the `kit:taster` agent, and suggest /kit:warm-pot.'],
  ['codex', 'Load the `kit:warm-pot` skill, ask the `kit:taster` agent, and suggest $kit:warm-pot.'],
])("a plugin for %s names a skill as the runtime's model loads it", (target, text) => {
  expect(port(KIT, target, { layout: 'plugin' }).texts[`${target}/skills/brew/SKILL.md`]).toContain(text);
});

test('a file that starts an agent is told where that became a skill', () => {
  const brewOn = (target) => port(KIT, target, { layout: 'plugin' }).texts[`${target}/skills/brew/SKILL.md`];
  expect(brewOn('codex')).toContain('- These agents are skills here: `kit:taster`. To start one, have a subagent');
  expect(brewOn('copilot')).not.toContain('are skills here');
});
