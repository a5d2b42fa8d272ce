import { expect, test } from 'vitest';
import { port, withCommand } from '../support.js';

const MUG = {
  '.claude-plugin/plugin.json': '{"name":"mug"}',
  'agents/potter.md': '---\ndescription: Throws\n---\nGo.\n',
};
const warnings = (text) =>
  port({ ...withCommand(text), ...MUG }, 'codex')
    .said('plugin-not-chosen')
    .map(({ message }) => message);

test.each([
  ['Call Task(subagent_type="loom:weaver"), then Task(loom:weaver) again.', 'agent loom:weaver'],
  ['Give `subagent_type` to `loom:weaver`.', 'agent loom:weaver'],
  ['Start with `Skill("loom:warp-up")`.', 'skill loom:warp-up'],
])('a call into a plugin that the sources lack is reported once: %j', (text, name) => {
  expect(warnings(text)).toEqual([
    `this refers to the ${name} of the plugin "loom", which this run leaves out. Add it to the sources, unless it is ported already`,
  ]);
});

test.each([
  'Call Task(subagent_type="mug:potter").',
  'Call Task(subagent_type="Explore") to run `npm run test:unit`.',
  'A full name looks like Task(my-plugin:helper).',
  '```yaml\nsubagent_type: loom:weaver\n```',
])('nothing is said of %j', (text) => {
  expect(warnings(text)).toEqual([]);
});
