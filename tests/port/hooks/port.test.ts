import { expect, test } from 'vitest';
import { readTree, run, tempFolder } from '../../support/cli.js';
import { command, hooked, hooksJson } from '../../support/hooks.js';
import { pages, plugin, under } from '../../support/layouts.js';
import { port, source } from '../support.js';

const ported = (files, target = 'codex', options = {}) => port(files, target, { with: ['hooks'], ...options });
const messages = (result, code) => result.said(code).map(({ message }) => message);

test('without consent nothing is written, and the warning names the flag', () => {
  const result = port(hooked({ Stop: 'sh ${CLAUDE_PLUGIN_ROOT}/hooks/a.sh' }, { 'hooks/a.sh': '' }), 'copilot');
  expect(Object.keys(result.texts)).toEqual(['.github/skills/kit-bake/SKILL.md']);
  expect(result.commands).toBeUndefined();
  expect(messages(result, 'not-ported')).toEqual([expect.stringMatching(/\(Stop\).*--with hooks/)]);
});

test.each([
  ['', []],
  ['{}', []],
  ['{"hooks": []}', []],
  [hooksJson({ Stop: [] }), []],
  [hooksJson({ Stop: 'a' }), ['hooks']],
])('--with hooks is suggested only if it would port one: %j', (text, withheld) => {
  expect(port(hooked({}, { 'hooks/hooks.json': text }), 'codex').ports[0].withheld).toEqual(withheld);
});

test('a runtime without hooks gets none of their files, beside one that does', () => {
  const result = ported(hooked({ Stop: 'sh ${CLAUDE_PLUGIN_ROOT}/hooks/a.sh' }, { 'hooks/a.sh': '' }), ['pi', 'kiro']);
  expect(Object.keys(result.texts).filter((path) => path.endsWith('a.sh'))).toEqual(['.pi/support/kit/hooks/a.sh']);
  expect(result.warnings).toEqual(['not-ported']);
});

test.each([
  ['copilot', {}, '.github/hooks/askconv-kit.json'],
  ['copilot', { layout: 'plugin' }, 'copilot/hooks/hooks.json'],
  ['codex', {}, '.codex/hooks.json'],
  ['codex', { global: true }, 'hooks.json'],
  ['gemini', {}, '.gemini/settings.json'],
  ['gemini', { layout: 'plugin' }, 'gemini/hooks/hooks.json'],
  ['opencode', {}, '.opencode/plugins/askconv-hooks-kit.js'],
  ['pi', { layout: 'plugin' }, 'pi/extensions/askconv-hooks-kit.js'],
  ['claude', {}, '.claude/settings.json'],
])('%s with %j is told in %s, with no warning', (target, options, path) => {
  const { files, settings = [], warnings, commands } = ported(hooked({ 'PreToolUse Bash': 'guard' }), target, options);
  const declarations = [...files.filter(({ isDeclaration }) => isDeclaration), ...settings.map(({ file }) => file)];
  expect(declarations.map((each) => each.path)).toEqual([path]);
  expect(commands).toMatchObject([{ kind: 'hooks', label: 'PreToolUse (Bash)', text: 'guard' }]);
  expect(warnings).toEqual([]);
});

test('only the events that are used are declared, by commands that outlast a change of the hooks', () => {
  const before = ported(hooked({ Stop: ['a', 'b'], TeammateIdle: 'c' }));
  expect(before.settings.map(({ keys }) => keys)).toEqual([['hooks', 'Stop']]);
  expect(ported(hooked({ Stop: command('d', { timeout: 5 }) })).settings).toEqual(before.settings);
  expect(before.commands.map(({ text }) => text)).toEqual(['a', 'b']);
  expect(before.steps.at(-1).text).toContain('/hooks');
});

test("Codex's step says so if the hook to approve is askconv's own", () => {
  const files = hooked({ Stop: 'a' }, { 'agents/scout.md': '---\ndescription: Look\ntools: Read\n---\nLook.' });
  expect(port(files, 'codex').steps.at(-1).text).toContain("askconv's own hook, which enforces tool limits");
  expect(ported(files).steps.at(-1).text).toContain('Approve the hooks');
});

test('a manifest declares hooks inline and by path, and its default file counts once', () => {
  const inline = JSON.parse(hooksJson({ Stop: 'inline' }));
  const { commands, said } = ported({
    ...plugin({ hooks: ['./hooks/hooks.json', './more.json', inline.hooks, './gone.json'] }, 'commands/a.md'),
    'hooks/hooks.json': hooksJson({ Stop: 'default' }),
    'more.json': `\uFEFF${hooksJson({ Stop: 'more' }).replaceAll('\n', '\r\n')}`,
    'settings.json': hooksJson({ Stop: 'Claude Code never reads this' }),
  });
  expect(commands.map(({ text }) => text)).toEqual(['default', 'more', 'inline']);
  expect(said('bad-hook')).toMatchObject([{ path: 'src/.claude-plugin/plugin.json', line: 1 }]);
});

test.each(['.claude/settings.json', '.claude-plugin/plugin.json'])(
  'hooks in %s need no markdown beside them',
  async (path) => {
    const cwd = tempFolder({ [`kit/${path}`]: hooksJson({ Stop: 'a' }, { name: 'kit' }) });
    expect((await run(['kit', '-t', 'codex'], { cwd })).stderr).toContain('--with hooks');
    expect((await run(['kit', '-t', 'codex', '--with', 'hooks'], { cwd })).code).toBe(0);
    expect(readTree(cwd)['.codex/hooks.json']).toMatch(/askconv-hooks(?:-kit)?\.cjs Stop/);
  },
);

test.each([
  ['{"hooks": {', 'valid JSON'],
  ['{"hooks": {"Stop": {}}}', '"Stop" must be a list'],
  ['{"hooks": {"Stop": [{"command": "a"}]}}', 'must have a list "hooks"'],
  ['{"hooks": {"Stop": [{"matcher": {}, "hooks": []}]}}', '"matcher" must be a string'],
  ['{"hooks": {"Stop": [{"hooks": [{"type": "command"}]}]}}', '"command" is missing'],
  [hooksJson({ Stop: command('a', { timeout: '5' }) }), '"timeout" must be a number'],
  [hooksJson({ Stop: { command: 'a' } }), '"type" must be command'],
  [hooksJson({ Stop: ' ' }), '"command" is empty'],
])('%s is a warning', (text, words) => {
  const result = ported(hooked({}, { 'hooks/hooks.json': text }));
  expect(messages(result, 'bad-hook')).toEqual([expect.stringContaining(words)]);
  expect(result.said('bad-hook')).toMatchObject([{ severity: 'warning', impact: 'advice' }]);
  expect(result.settings).toBeUndefined();
});

test('a malformed guard takes with it the hooks of its settings file or frontmatter, and no others', () => {
  const beside = (event, line) => hooksJson({ [event]: { type: 'command' }, Stop: line });
  const skill = (json) => `---\ndescription: Go\nhooks: ${JSON.stringify(JSON.parse(json).hooks)}\n---\nGo.`;
  const result = ported({
    '.claude/settings.json': beside('PreToolUse', 'a'),
    '.claude/settings.local.json': beside('PostToolUse', 'b'),
    '.claude/skills/c/SKILL.md': skill(beside('PermissionRequest', 'c')),
    '.claude/skills/d/SKILL.md': skill(beside('PostToolUse', 'd')),
  });
  expect(result.commands.map(({ text }) => text)).toEqual(['b', 'd']);
  expect(result.said('bad-guard')).toMatchObject([{ impact: 'lost' }, { impact: 'lost' }]);
});

test.each([
  ['codex', 'TeammateIdle', 'a', 'no event there'],
  ['gemini', 'PreCompact', 'a', 'no event there'],
  ['codex', 'Stop', { type: 'prompt', prompt: 'Done?' }, 'its type is "prompt"'],
  ['codex', 'PreToolUse Glob|Grep', 'a', 'counts as Glob or Grep'],
  ['codex', 'PreToolUse', command('a', { if: 'Glob(*.pdf)' }), 'counts as Glob'],
  ['pi', 'PreToolUse ^(Skill|Task)$', 'a', 'counts as Agent or Skill'],
  ['copilot', 'SessionStart compact', 'a', 'counts as compact'],
  ['codex', 'Stop', command('a', { asyncRewake: true }), 'asyncRewake'],
  ['codex', 'Stop', command('a', { shell: 'powershell' }), 'PowerShell'],
  ['codex', 'Stop', 'a ${user_config.key}', 'user_config'],
])('%s does not get a hook at %s: %j', (target, key, hook, words) => {
  const result = ported(hooked({ [key]: [hook, hook] }), target);
  expect(messages(result, 'hook-not-ported')).toEqual(Array(2).fill(expect.stringContaining(words)));
  expect(result.said('hook-not-ported')[0].line).toBeGreaterThan(4);
  expect([result.commands, result.settings, result.steps]).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['PreToolUse Bash(', 'a', 'not a valid regular expression'],
  ['PreToolUse Bash(git push *)', 'a', 'Put the rest in "if"'],
  ['Stop', command('a', { if: 'Bash' }), '"if" works only'],
])('a hook at %s that Claude Code never runs is no loss: %j', (key, hook, words) => {
  const result = ported(hooked({ [key]: hook }));
  expect(result.warnings).toEqual(['bad-hook']);
  expect(messages(result, 'bad-hook')).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['codex', 'PreToolUse Bash|Grep', '', 'hook-limited', 'counts as Grep'],
  ['codex', 'PreToolUse Bash|Read', '', 'hook-differs', 'a Read for each file'],
  ['gemini', 'PreToolUse WebFetch', 'echo updatedInput', 'hook-limited', 'cannot change the input'],
  ['opencode', 'PostToolUseFailure WebFetch', '', 'hook-limited', 'only for a shell command'],
  ['pi', 'PostToolUse', 'jq .context_window', 'hook-limited', 'no context_window'],
  ['copilot', 'SessionStart startup|clear|compact', '', 'hook-differs', 'counts as compact'],
  ['codex', 'SessionStart', 'echo A=1 >>"$CLAUDE_ENV_FILE"', 'hook-limited', 'no CLAUDE_ENV_FILE'],
  ['gemini', 'PreToolUse', 'jq .tool_use_id', 'hook-limited', 'no tool_use_id'],
  ['pi', 'SessionEnd', 'jq .transcript_path | grep tool_use', 'hook-limited', 'no tool calls'],
  ['pi', 'PostToolUse Grep', 'jq .tool_response.filenames', 'hook-limited', 'plain text'],
  ['pi', 'PostToolUse', 'echo updatedToolOutput', 'hook-limited', "cannot replace the tool's output"],
  ['gemini', 'Notification', '', 'hook-differs', 'only when a permission is wanted'],
  ['gemini', 'PreToolUse AskUserQuestion', 'echo updatedInput', 'hook-limited', 'cannot answer'],
  ['gemini', 'UserPromptSubmit', 'grep /kit:bake', 'hook-limited', 'in place of its name'],
  ['codex', 'PermissionRequest', `echo '{"behavior":"allow"}'`, 'hook-limited', 'does not approve'],
  ['codex', 'PreCompact', 'exit 2', 'hook-limited', 'cannot block'],
  ['codex', 'PreCompact', 'echo Keep the numbers', 'hook-limited', 'request for the summary'],
  ['opencode', 'Stop', 'exit 2', 'hook-differs', 'only in the terminal UI'],
])('%s warns of a hook at %s that loads a script with %j', (target, key, code, warning, words) => {
  const run = (text) =>
    ported(
      hooked(
        { [key]: 'sh ${CLAUDE_PLUGIN_ROOT}/bin/run.sh a' },
        { 'bin/run.sh': '', 'bin/a.sh': '. ../lib/b.sh', 'lib/b.sh': text },
      ),
      target,
    );
  expect(messages(run(code), warning)).toEqual([expect.stringContaining(words)]);
  if (code) expect(run(`# ${code}`).warnings).toEqual([]);
});

test.each([
  [`{"hookEventName": "SessionStart", "additionalContext": "Hello"}`, []],
  [`{\\"hookEventName\\":\\"SessionStart\\",\\"additionalContext\\":\\"Hello\\"}`, []],
  [`{"hookEventName": "Stop", "additionalContext": "Hello"}`, ['hook-limited']],
  [`{"hookEventName": "PreToolUse", "additionalContext": "Hello"}`, ['hook-limited']],
  [`{"hookEventName": "SessionStart"} {"hookEventName": "$event", "additionalContext": "Hello"}`, ['hook-limited']],
  [`{"additionalContext": "Hello"}`, ['hook-limited']],
])('a script that also runs in the background, and prints %s, has the warnings %j', (reply, warnings) => {
  const line = 'sh ${CLAUDE_PLUGIN_ROOT}/hooks/a.sh';
  const files = hooked({ SessionStart: line, Stop: command(line, { async: true }) }, { 'hooks/a.sh': `echo ${reply}` });
  expect(ported(files).warnings).toEqual(warnings);
});

test('a field is not lacked for being the end of a longer name', () => {
  expect(ported(hooked({ PreToolUse: 'jq .parent_tool_use_id' }), 'droid').warnings).toEqual([]);
});

test.each(['Write|Edit|MultiEdit|NotebookEdit', 'Task', '.*', 'mcp__sky__.*'])('%s is whole on Codex', (matcher) => {
  expect(ported(hooked({ [`PreToolUse ${matcher}`]: 'a' })).warnings).toEqual([]);
});

test.each([
  ['UserPromptSubmit', 'jq .context_window'],
  ['PostToolUseFailure Bash', 'a'],
])('a hook at %s that runs %s is whole on Codex', (key, line) => {
  expect(ported(hooked({ [key]: line })).warnings).toEqual([]);
});

test.each([
  ['dist/a.js', [], 'bad-hook'],
  ['dist/a.js', [{ path: 'dist', isFolder: true, reason: 'ignored' }], 'hook-limited'],
  ['../other/a.js', [], 'hook-limited'],
  ['node_modules/a/a.js', [], 'hook-limited'],
])('a hook that names %s, with %j held back, is ported with %s', (path, heldBack, code) => {
  const result = ported({ ...source(hooked({ Stop: `node "\${CLAUDE_PLUGIN_ROOT}/${path}"` })), heldBack });
  expect(result.warnings.filter((each) => each.includes('hook'))).toEqual([code]);
  expect(messages(result, code)).toEqual([expect.stringContaining('/a.js')]);
  expect(result.commands).toHaveLength(1);
});

test("scripts ship unchanged, with what they look for in the plugin's own shape", () => {
  const script = 'cat "$CLAUDE_PLUGIN_ROOT/skills/bake/SKILL.md" "$CLAUDE_PLUGIN_ROOT/.claude-plugin/plugin.json"\n';
  const files = hooked(
    { SessionStart: '"${CLAUDE_PLUGIN_ROOT}/hooks/a b.sh"', Stop: 'sh ${CLAUDE_PLUGIN_ROOT}/skills/cool/a.sh' },
    {
      ...pages('skills/cool/SKILL.md', 'skills/eat/SKILL.md'),
      'hooks/a b.sh': script,
      'skills/cool/a.sh': '',
      'lib/x.json': '',
    },
  );
  const { texts, files: planned, warnings } = ported(source(files, 'src', ['hooks/a b.sh']));
  for (const path of [
    'hooks/a b.sh',
    'skills/bake/SKILL.md',
    'skills/cool/a.sh',
    '.claude-plugin/plugin.json',
    'lib/x.json',
  ])
    expect(texts[`.codex/support/kit/${path}`], path).toBe(files[path]);
  expect(texts).not.toHaveProperty(['.codex/support/kit/skills/eat/SKILL.md']);
  expect(planned.find(({ path }) => path.endsWith('a b.sh')).executable).toBe(true);
  expect(warnings).toEqual([]);
});

test("a project's hook that leans on its settings or its place is a warning", () => {
  const settings = hooksJson({ Stop: ['$TOOLS/a', 'sh .claude/hooks/b.sh'] }, { env: { TOOLS: '/secret' } });
  const files = {
    'settings.json': settings,
    'hooks/b.sh': 'cd "$(dirname "$0")/../.."; cat settings.json',
    ...pages('skills/a/SKILL.md'),
  };
  const result = ported(source(under('.claude', files), 'src', ['.claude/settings.json']));
  expect(messages(result, 'hook-limited')).toEqual([
    expect.stringContaining('set TOOLS'),
    expect.stringContaining('has moved'),
  ]);
  expect(Object.values(result.texts).join()).not.toContain('/secret');
});

test("Claude Code gets every hook as it is, with its servers' new names", () => {
  const prompt = { type: 'prompt', prompt: 'Done?', timeout: 5 };
  const { settings, warnings } = ported(
    hooked({ TeammateIdle: prompt, 'PreToolUse mcp__plugin_kit_sky__.*': 'a' }),
    'claude',
  );
  expect(settings.map(({ keys, value }) => [keys[1], value])).toEqual([
    ['TeammateIdle', { hooks: [prompt] }],
    ['PreToolUse', { matcher: 'mcp__sky__.*', hooks: [command('a')] }],
  ]);
  expect(warnings).toEqual([]);
});

test('a project is ported in place again and again, and then given back as it was', async () => {
  const files = {
    ...under('.claude', { 'settings.json': hooksJson({ Stop: 'sh .claude/hooks/a.sh' }), 'hooks/a.sh': '' }),
    ...pages('.claude/skills/a/SKILL.md'),
    '.codex/hooks.json': hooksJson({ Stop: 'mine' }),
  };
  const cwd = tempFolder(files);
  const targets = ['-t', 'copilot,codex,gemini,opencode,pi'];
  for (const more of [[], ['--check']]) {
    const { code, stderr } = await run(['.', ...targets, '--with', 'hooks', ...more], { cwd });
    expect(code, stderr).toBe(0);
  }
  expect(JSON.parse(readTree(cwd)['.codex/hooks.json']).hooks.Stop).toHaveLength(2);
  await run(['uninstall', ...targets], { cwd });
  expect(readTree(cwd)).toEqual(files);
});

test('a hooks file that is ported is not named among the unused files', () => {
  const result = ported(hooked({ Stop: 'a' }, { 'notes.txt': '' }));
  expect(messages(result, 'left-out')).toEqual([expect.stringMatching(/: notes\.txt$/)]);
});
