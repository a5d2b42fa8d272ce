import { expect, test } from 'vitest';
import { portStatus } from '../../../src/core/plan.js';
import { port, withCommand } from '../support.js';

const uses = (files, id = 'codex') =>
  port(files, id, { with: ['hooks'] })
    .said('claude-installation')
    .map(({ impact, summary }) => `${impact}: ${summary}`);

function withHook(script) {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: `node \${CLAUDE_PLUGIN_ROOT}/guard.js` }] }] };
  return { ...withCommand('Lock.'), 'hooks/hooks.json': JSON.stringify({ hooks }), 'guard.js': script };
}

test.each([
  ['Find it with `ls ~/.claude/plugins/cache/*/gauge`.', 'plugins folder'],
  ['Add a hook to `.claude/settings.local.json`.', 'settings'],
  ['`~/.claude.json` を編集する。', 'settings'],
  ['Set `statusLine` to the gauge.', 'settings'],
  ['Count the files in ~/.claude/projects.', 'session files'],
  [`Read \${CLAUDE_CONFIG_DIR:-$HOME/.claude}/commands/tide/table.md.`, 'user folder'],
  [`Run \`ls "\${CLAUDE_CONFIG_DIR:-\${HOME}/.claude}"/plugins\`.`, 'plugins folder'],
  ['Open `$CLAUDE_CONFIG_DIR/settings.json`.', 'settings'],
  ['Run `tail /tmp/claude-$(id -u)/*/tasks/$ID.output`.', 'task output'],
  ['Run `find /tmp/claude -name "*.output"`.', 'task output'],
  ['3. Write the new agent to `~/.claude/agents/<name>.md`.', 'agents folder'],
  ['`HARBOUR` = the full path of `$HOME/.claude`\n\nAdd the hook to `$HARBOUR/settings.json`.', 'settings'],
  ['Sign the form with Claude in Chrome.', 'browser extension'],
  ['Use `/loop 5m` to watch the tide.', 'scheduler'],
  ['Quit, and run `claude --continue`.', 'command line'],
  ['**Claude Code**:\n\n```bash\nclaude mcp add tides\n```', 'command line'],
  ['Ask Gemini for a summary.\n\nThen run `claude --continue`.', 'command line'],
  ['**Never:**\n- guess the tide\n\n**Always:**\n- run `claude mcp list`', 'command line'],
])('a prompt that says %j is a loss, except on Claude Code', (text, part) => {
  expect(uses(withCommand(text))).toEqual([`lost: it uses Claude Code's ${part}`]);
  expect(uses(withCommand(text), 'claude')).toEqual([]);
});

test.each([
  'Never edit `.claude/settings.json` from here.',
  'Put the key in `~/.claude.json` or `~/.codex/config.toml`.',
  '```json\n{ "path": "~/.claude/projects/a.jsonl" }\n```',
  '- **Claude Code**: add it to `.claude/settings.json`\n- **Codex**: add it to `config.toml`',
  '**Cursor**: see its settings.\n\n**Claude Code**:\n\n```bash\nclaude mcp add tides\n```',
  '**Never:**\n- guess the tide\n- run `claude mcp list`',
  'The gauge could be in `~/.claude/plugins/`, or in a checkout.',
  'The base may be `/home/ann/.claude/plugins/gauge`.',
  'Keep the tide table in `$CLAUDE_CONFIG_DIR/tides.json`.',
  'Run `mktemp -d /tmp/claude-tide-XXXX/tasks`, or use /tmp/claude for small tasks.',
  'Agents live in `.claude/agents/`, where users can create more.',
  'Write a summary of `.claude/commands/`.',
  'Create a report. Look in `.claude/agents/` for names.',
  'Do not create files in `.claude/agents/`.',
  'Run `cp .claude/agents/a.md backup/`.',
  '> `.claude/agents/` holds agents.',
  'Keep notes in `.claude/notes.md`, and ask claude about plugins.',
])('%j is none', (text) => {
  expect(uses(withCommand(text))).toEqual([]);
});

test.each([
  ["if (path.endsWith('.claude/settings.json')) deny();", 1],
  [String.raw`if (/\.claude\/settings(\.local)?\.json$/.test(path)) deny();`, 1],
  ["read('.claude/settings-of-tides.json');", 0],
  [`sh('exec "$CLAUDE_CONFIG_DIR/hooks/tide.sh"');`, 1],
  ["read(join(home, '.claude', 'plugins'));", 1],
  ["execFileSync('claude', ['plugin', 'list']);", 1],
  ["serve({ experimental: { 'claude/channel': {} } });", 1],
  [`sh('dir="\${CLAUDE_CONFIG_DIR:-$HOME/.claude}"; cat "$dir/settings.json"');`, 1],
  [`sh('dir="\${CLAUDE_CONFIG_DIR:-$HOME/.claude}"; cat "$dir/tides.json"');`, 0],
  [`sh('dir="$HOME/.claude"; cat "\${dir}/settings.json"');`, 1],
  ["const dir = join(homedir(), '.claude');\nread(join(dir, 'settings.json'));", 1],
  ["const dir = join(homedir(), '.claude', 'tides');\nread(join(dir, 'settings.json'));", 0],
  ["const dir = join(homedir(), '.claude');\nread(join(editor, 'settings.json'));", 0],
  ["read('/tmp/claude/' + slug + '/tasks');", 1],
  ["writeFileSync(join(homedir(), '.claude', 'agents', name), text);", 1],
  ["writeFileSync(join(project, '.claude', 'agents', name), text);", 0],
  ['// Register this in .claude/settings.json\ndeny();', 0],
])('a hook whose script has %j', (script, count) => {
  expect(uses(withHook(script), 'copilot')).toHaveLength(count);
});

test('a hook that opens only CLAUDE.md is lost where the runtime loads another file', () => {
  const script = "score(read(join(project, 'CLAUDE.md')));";
  expect(uses(withHook(script), 'codex')).toEqual(["lost: it uses Claude Code's instruction file"]);
  expect(uses(withHook(script), 'copilot')).toEqual([]);
  expect(uses(withHook(`${script}\nscore(read('AGENTS.md'));`), 'codex')).toEqual([]);
  expect(uses(withHook("say('See CLAUDE.md for more.');"), 'codex')).toEqual([]);
});

test("a hook's own command line counts too", () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'cp ~/.claude/settings.json .' }] }] };
  expect(uses({ ...withCommand('Save.'), 'hooks/hooks.json': JSON.stringify({ hooks }) })).toHaveLength(1);
});

test.each([
  'Create `.claude/commands/$1.md` with these steps.',
  'Ask for a name, then save the result as `.claude/agents/<name>.md`.',
  '```bash\nmkdir -p "$ROOT/.claude/agents"\n```',
  '```bash\ncat > .claude/commands/tide.md <<EOF\nEOF\n```',
])('what %j makes is lost, except where the runtime loads it', (text) => {
  const counts = ['codex', 'opencode', 'copilot', 'claude'].map((id) => uses(withCommand(text), id).length);
  expect(counts).toEqual([1, 1, 0, 0]);
});

test('a loss for one target is none for another in the same run', () => {
  const { ports } = port(withCommand('Create `.claude/agents/tide.md`.'), ['codex', 'copilot']);
  expect(ports[0].targets.map(portStatus)).toEqual(['part', 'whole']);
});

test.each([
  ['find ~/.claude/plugins -path "*/gemini/*" -name gemini-bridge.js', 1],
  ['ls ~/.claude/plugins ~/.gemini/extensions', 0],
  ['ls ~/.claude/plugins ~/.config/opencode/plugins', 0],
  ['claude mcp list || codex mcp list', 0],
])('a file that is named after another runtime does not excuse the command %j', (command, count) => {
  expect(uses(withCommand(`\`\`\`sh\n${command}\n\`\`\``))).toHaveLength(count);
});

test.each([
  ['top=$(dirname "$0")/..\nfor each in "$top/.."/*; do cat "$each/.claude-plugin/plugin.json"; done', 1],
  ['jq .plugins "$(dirname "$0")/../../../.claude-plugin/marketplace.json"', 1],
  ['jq .version "$(dirname "$0")/../.claude-plugin/plugin.json"', 0],
  ['cat plugins/*/.claude-plugin/plugin.json', 0],
  ['# As in .claude-plugin/plugin.json\nls "$(dirname "$0")/../.."', 0],
])('a script that looks above its plugin for manifests is a loss: %j', (script, count) => {
  const files = { ...withCommand(`Run \`\${CLAUDE_PLUGIN_ROOT}/tools/roll.sh\`.`), 'tools/roll.sh': script };
  expect(uses(files)).toEqual(Array(count).fill("lost: it uses Claude Code's plugins folder"));
});

test.each([
  ['#!/usr/bin/env python3\n"""Tides.\n\nRegister it in .claude/settings.json\n"""\ndeny()', []],
  ['import os\ndef tide(port) -> int:\n    r"""Faster than claude -p."""', []],
  ['import os\nclass Tide:\n    """Not from ~/.claude/projects."""', []],
  ['"""Asks claude -p."""\nrun([\n    "claude",\n    "-p",\n])', [3]],
  ['import os\nrun(\n    """claude -p tides"""\n)', [3]],
  ['note = """\nSee tide():\n"""\nopen(".claude/settings.json")\n"""End."""', [4]],
])('a docstring is a comment, and the code beside it counts: %j', (script, lines) => {
  const files = { ...withCommand(`Run \`\${CLAUDE_PLUGIN_ROOT}/tools/tide.py\`.`), 'tools/tide.py': script };
  const said = port(files, 'codex').said('claude-installation');
  expect(said.map(({ line }) => line)).toEqual(lines);
});
