// Measures the README's table: one plugin, installed by Copilot and Codex as it is and after a port.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeTree } from '../support/cli.js';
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
  const { text, tools, results } = box.model.requests.at(-1);
  console.log(runtime.id, isPorted, JSON.stringify({tools, results}), text.slice(Math.max(0,text.indexOf('The teas are')-1500), text.indexOf('The teas are')+600), text.match(/FROM_\w+/g), ['guarded.sh','guarded.txt','free.sh','free.txt'].map(n=>existsSync(join(box.project,n))));
}

describe.each([copilot, codex])('$id', (runtime) => {
  test.skipIf(!canIsolate).each([false, true])('%s', (p) => observe(runtime, p));
});
