import { expect, test } from 'vitest';
import { plugin } from '../../support/layouts.js';
import { port } from '../support.js';

const agent = (tools, body) => `---\ndescription: Helps\n${tools && `tools: ${tools}\n`}---\n${body}\n`;

test.each([
  ['copilot', 'Agent, Read', 'Read, WebFetch, Bash, TodoWrite', ['lacks Bash, WebFetch']],
  ['copilot', 'Task, Read, Bash', '', ['lacks Edit']],
  ['copilot', 'Task, Read, Edit', 'Read, Write, Grep', []],
  ['copilot', 'Read', 'Bash', []],
  ['copilot', '', 'Bash', []],
  ['opencode', 'Agent, Read', 'Bash', []],
])('on %s, an agent with %j that starts one with %j', (target, outer, inner, expected) => {
  const files = {
    ...plugin({ name: 'dock' }),
    'agents/master.md': agent(outer, 'Spawn the `dock:pilot` agent.'),
    'agents/pilot.md': agent(inner, 'Steer the boat in.'),
  };
  const messages = port(files, target)
    .said('nested-tools-cut')
    .map(({ message }) => message);
  expect(messages).toEqual(expected.map((text) => expect.stringContaining(text)));
});
