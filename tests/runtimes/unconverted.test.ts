// Measures the README's table: one plugin, installed by Copilot and Codex as it is and after a port.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { repository, writeTree } from '../support/cli.js';
import { canIsolate } from './harness/network.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { sandbox } from './harness/sandbox.js';
import { WAYS } from './hooks-support.js';

const hook = (matcher) => ({ matcher, hooks: [{ type: 'command', command: 'node "${CLAUDE_PLUGIN_ROOT}/hook.cjs"' }] });
const KIT = {
  '.claude-plugin/plugin.json': '{"name":"kit"}',
  '.claude-plugin/marketplace.json': '{"name":"kit","owner":{"name":"Kit"},"plugins":[{"name":"kit","source":"./"}]}',
  'notes/teas.md': 'Green, black.\n',
  'skills/brew/SKILL.md': `---
name: brew
description: Brews tea
---
The teas are in \`\${CLAUDE_PLUGIN_ROOT}/notes/teas.md\`.

Use AskUserQuestion:

- question: "Which tea?"
- options:
  - "Green"
  - "Black"
`,
  'hooks/hooks.json': JSON.stringify({
    hooks: { SessionStart: [hook()], UserPromptSubmit: [hook()], PreToolUse: [hook('Bash'), hook('Write|Edit')] },
  }),
  'hook.cjs': `
    const { hook_event_name: hookEventName, tool_name, tool_input } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    if (hookEventName !== 'PreToolUse') {
      console.log(JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext: 'FROM_' + hookEventName } }));
    } else if ((tool_name === 'Bash' ? tool_input.command : tool_input.file_path)?.includes('guarded')) {
      console.error('GUARD_REASON');
      process.exit(2);
    }`,
};

async function observe(runtime, isPorted) {
  const box = await sandbox(runtime);
  const [source, built] = ['kit', 'built'].map((name) => join(box.root, name));
  writeTree(source, KIT);
  if (isPorted) await box.askconv(source, '--target', runtime.id, '--layout', 'plugin', '--out', built);
  await runtime.installPlugin(box, isPorted ? join(built, runtime.id) : source, 'kit');

  const { write, grants = [] } = WAYS[runtime.id];
  if (runtime.loadSkill) box.model.script(runtime.loadSkill('brew'));
  box.model.script(runtime.shell('touch guarded.sh'), write(join(box.project, 'guarded.txt'), 'x'));
  box.model.script(runtime.shell('touch free.sh'), write(join(box.project, 'free.txt'), 'x'));
  await box.mustRun(...runtime.headless('$kit:brew'), ...grants);
  const { text, tools } = box.model.requests.at(-1);

  const exists = (name) => existsSync(join(box.project, name));
  const [skillFolder] = new RegExp(`${box.root}\\S+/skills/brew`).exec(text);
  const [, path] = /The teas are in `(.+?)`/.exec(text);
  return {
    'A skill loads': text.includes('Which tea?'),
    'A question needs no tool that the runtime lacks':
      !text.includes('AskUserQuestion') || tools.includes('AskUserQuestion'),
    '`${CLAUDE_PLUGIN_ROOT}` in a skill becomes a path': existsSync(resolve(skillFolder, path)),
    'A guard hook blocks a shell command': exists('free.sh') && !exists('guarded.sh'),
    'A guard hook that reads `file_path` blocks a write': exists('free.txt') && !exists('guarded.txt'),
    "A hook's context reaches the model": text.includes('FROM_SessionStart') && text.includes('FROM_UserPromptSubmit'),
  };
}

test.skipIf(!canIsolate).each([
  ['Copilot, unconverted', copilot, false, 1],
  ['Codex, unconverted', codex, false, 2],
  ['Copilot, ported', copilot, true, 3],
  ['Codex, ported', codex, true, 3],
])('the README is right about %s', async (_, runtime, isPorted, column) => {
  const [, table] = /^\| \| Copilot.*\n.*\n((?:\|.*\n)+)/m.exec(readFileSync(join(repository, 'README.md'), 'utf8'));
  const rows = table
    .trim()
    .split('\n')
    .map((row) => row.slice(2, -2).split(' | '));
  const claims = Object.fromEntries(rows.map((cells) => [cells[0], cells[column] === 'yes']));
  expect(await observe(runtime, isPorted)).toEqual(claims);
});
