import { expect, test } from 'vitest';
import { port, withCommand } from '../support.js';

const uses = (files, id = 'codex') =>
  port(files, id, { with: ['hooks'] })
    .said('claude-installation')
    .map(({ impact, summary }) => `${impact}: ${summary}`);

test.each([
  ['Find it with `ls ~/.claude/plugins/cache/*/gauge`.', 'plugins folder'],
  ['Add a hook to `.claude/settings.local.json`.', 'settings'],
  ['`~/.claude.json` を編集する。', 'settings'],
  ['Set `statusLine` to the gauge.', 'settings'],
  ['Count the files in ~/.claude/projects.', 'session files'],
  ['Use `/loop 5m` to watch the tide.', 'scheduler'],
  ['Quit, and run `claude --continue`.', 'command line'],
])('a prompt that says %j is a loss, except on Claude Code', (text, part) => {
  expect(uses(withCommand(text))).toEqual([`lost: it uses Claude Code's ${part}`]);
  expect(uses(withCommand(text), 'claude')).toEqual([]);
});

test.each([
  'Never edit `.claude/settings.json` from here.',
  'Put the key in `~/.claude.json` or `~/.codex/config.toml`.',
  '```json\n{ "path": "~/.claude/projects/a.jsonl" }\n```',
  'The base may be `/home/ann/.claude/plugins/gauge`.',
  'Keep notes in `.claude/notes.md`, and ask claude about plugins.',
])('%j is none', (text) => {
  expect(uses(withCommand(text))).toEqual([]);
});

test.each([
  ["if (path.endsWith('.claude/settings.json')) deny();", 1],
  ["read(join(home, '.claude', 'plugins'));", 1],
  ["execFileSync('claude', ['plugin', 'list']);", 1],
  ["serve({ experimental: { 'claude/channel': {} } });", 1],
  ['// Register this in .claude/settings.json\ndeny();', 0],
])('a hook whose script has %j', (script, count) => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: `node \${CLAUDE_PLUGIN_ROOT}/guard.js` }] }] };
  const files = { ...withCommand('Lock.'), 'hooks/hooks.json': JSON.stringify({ hooks }), 'guard.js': script };
  expect(uses(files, 'copilot')).toHaveLength(count);
});

test("a hook's own command line counts too", () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'cp ~/.claude/settings.json .' }] }] };
  expect(uses({ ...withCommand('Save.'), 'hooks/hooks.json': JSON.stringify({ hooks }) })).toHaveLength(1);
});
