// The adapter as a runtime starts it: by the command in its declaration, from a project with an awkward name.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { port } from '../port/support.js';
import { tempFolder, writeTree } from '../support/cli.js';
import { command, hooked, hooksJson, saying } from '../support/hooks.js';
import { pages, under } from '../support/layouts.js';
import { until } from '../support/until.js';

const LOG = '{ cat; echo; } >>"$CLAUDE_PROJECT_DIR/log"';
const specific = (fields) => saying({ hookSpecificOutput: fields });
const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const bash = (line) => ({ tool_name: 'Bash', tool_input: { command: line } });
const denial = (reason) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
});

function installed(target, files) {
  const home = tempFolder();
  const project = join(home, `a "b" c's $HOME`);
  const { texts, settings = [] } = port(files, target, { with: ['hooks'] });
  writeTree(project, texts);
  const own = Object.entries(texts).find(([path]) => path.startsWith('.github/hooks/'));
  const itemAt = (event) =>
    own ? JSON.parse(own[1]).hooks[event][0] : settings.find(({ keys }) => keys[1] === event).value;
  function start(event, payload = {}, cwd = project) {
    return spawnSync('sh', ['-c', itemAt(event).hooks[0].command], {
      cwd,
      input: JSON.stringify({ session_id: 's1', cwd, ...payload }),
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HOME: home, COPILOT_HOOK_DIR: join(project, '.github/hooks') },
    });
  }
  function send(...args) {
    const { status, stdout, stderr } = start(...args);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout || '{}');
  }
  const log = join(project, 'log');
  const logged = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return { home, project, start, send, logged };
}

describe.skipIf(process.platform === 'win32')('the adapter', () => {
  test('denies though the hook leaves a process behind, whatever another hook allows', () => {
    const allow = specific({ permissionDecision: 'allow', updatedInput: { command: 'true' } });
    const { send } = installed('codex', hooked({ PreToolUse: ['sleep 5 & echo No >&2; exit 2', allow] }));
    expect(send('PreToolUse', bash('ls'))).toEqual(denial('No'));
  });

  test('gives a Read for each file that a command of Codex prints, to the hooks that name Read', () => {
    const { send, logged, project, home } = installed(
      'codex',
      hooked({ 'PreToolUse Read': LOG, PreToolUse: `${LOG};` }),
    );
    const line = `head -n 5 a a && cd sub && nl -ba ~/b | sed -n '1,9p'; sed -n 2p "c d"; sed -i s/x/y/ e; rg x f; cat >g`;
    send('PreToolUse', bash(line));
    expect(logged().map(({ tool_name, tool_input }) => [tool_name, ...Object.values(tool_input)])).toEqual([
      ['Bash', line],
      ...[join(project, 'a'), join(home, 'b'), join(project, 'sub/c d')].map((path) => ['Read', path]),
    ]);
  });

  test('keeps the transcript after the hook ends, at one private path for the session', () => {
    const { send, logged } = installed('codex', hooked({ Stop: LOG }));
    for (const last_assistant_message of ['First', 'Second']) send('Stop', { last_assistant_message });
    const [first, second] = logged().map(({ transcript_path }) => transcript_path);
    expect([second, basename(first)]).toEqual([first, 's1.jsonl']);
    expect(readFileSync(first, 'utf8')).toContain('Second');
    expect(statSync(dirname(first)).mode & 0o777).toBe(0o700);
  });

  test('gives a reason where a hook has none, since Codex ignores a deny without one', () => {
    const { send } = installed('codex', hooked({ PreToolUse: 'exit 2' }));
    expect(send('PreToolUse', bash('ls'))).toEqual(denial('Blocked by the PreToolUse hook of kit.'));
  });

  test('asks where the runtime can, and denies elsewhere', () => {
    const files = hooked({ PreToolUse: specific({ permissionDecision: 'ask', permissionDecisionReason: 'Sure?' }) });
    const decision = (target) => installed(target, files).send('PreToolUse', bash('ls')).hookSpecificOutput;
    expect(decision('copilot')).toMatchObject({ permissionDecision: 'ask', permissionDecisionReason: 'Sure?' });
    expect(decision('codex').permissionDecision).toBe('deny');
  });

  test("leaves an allow to the runtime's own permissions", () => {
    const { send } = installed('copilot', hooked({ PreToolUse: specific({ permissionDecision: 'allow' }) }));
    expect(send('PreToolUse', bash('ls'))).toEqual({});
  });

  test.each([
    ['fails', 'echo Oops >&2; exit 1', 'failed: Oops'],
    ['is not there', command('no-such-program', { args: [] }), 'ENOENT'],
    ['runs out of time', command('sleep 60', { timeout: 0.1 }), 'timed out after 0.1 s'],
  ])('goes on and tells the user when a hook %s', (_, hook, words) => {
    for (const hooks of [hook, [hook, 'true']]) {
      const { send } = installed('codex', hooked({ PreToolUse: hooks }));
      expect(send('PreToolUse', bash('ls'))).toEqual({ systemMessage: expect.stringContaining(words) });
    }
  });

  test('denies for a hook that reads none of a long input, gives a long reason, or also runs in the background', () => {
    const line = 'yes No | head -n 100000 >&2; exit 2';
    for (const hooks of [line, [line, command(line, { async: true })]]) {
      const { send } = installed('codex', hooked({ PreToolUse: hooks }));
      expect(send('PreToolUse', bash('x'.repeat(2e6)))).toEqual(denial('No\n'.repeat(1e5).trim()));
    }
  });

  test.each([
    ['codex', 'PreToolUse'],
    ['gemini', 'BeforeTool'],
  ])('blocks on %s when it cannot start', (target, event) => {
    const { start, project } = installed(target, hooked({ PreToolUse: 'true' }));
    mkdirSync(join(project, '.git'));
    rmSync(join(project, `.${target}/support`), { recursive: true });
    expect(start(event, bash('ls'))).toMatchObject({ status: 2, stderr: expect.stringContaining('askconv-hooks.cjs') });
  });

  test('gives each file of a patch a call of its own, from a folder below the project', () => {
    const { send, logged, project } = installed(
      'codex',
      hooked({ 'PreToolUse Write|Edit|Bash': LOG, PostToolUse: LOG }),
    );
    const cwd = join(project, 'src');
    mkdirSync(cwd);
    const text = patch(
      ...['*** Add File: new.txt', '+one', '+two'],
      ...['  *** Update File: ../old.txt', '*** Move to: moved.txt', '@@', ' same', '-was', '+is'],
      '*** Delete File: gone.txt',
    );
    const call = { tool_name: 'apply_patch', tool_input: { command: text } };
    send('PreToolUse', call, cwd);
    send('PostToolUse', { ...call, tool_response: 'Done' }, cwd);
    const [added, old, moved, gone] = ['new.txt', '../old.txt', 'moved.txt', 'gone.txt'].map((name) => join(cwd, name));
    expect(logged().map(({ tool_name, tool_input }) => [tool_name, ...Object.values(tool_input)])).toEqual([
      ['Write', added, 'one\ntwo\n'],
      ['Edit', old, 'same\nwas', 'same\nis'],
      ['Write', moved, 'same\nis\n'],
      ['Bash', 'mv ../old.txt moved.txt'],
      ['Edit', gone, '', ''],
      ['Bash', 'rm gone.txt'],
      ['Write', added, 'one\ntwo\n'],
      ['Edit', moved, 'same\nwas', 'same\nis'],
    ]);
  });

  test("denies a whole patch for its last file, also where the patch is Copilot's whole input", () => {
    const { send } = installed(
      'copilot',
      hooked({ 'PreToolUse Write': 'if grep -q crown; then echo No >&2; exit 2; fi' }),
    );
    const call = (name) => ({
      tool_name: 'Edit',
      tool_input: patch('*** Add File: a', '+a', `*** Add File: ${name}`, '+b'),
    });
    expect(send('PreToolUse', call('crown'))).toEqual(denial('No'));
    expect(send('PreToolUse', call('hat'))).toEqual({});
  });

  test("rewrites in the runtime's fields, and denies a patch that it cannot rewrite", () => {
    const files = hooked({ PreToolUse: specific({ updatedInput: { file_path: '/safe', content: 'clean' } }) });
    const { send } = installed('copilot', files);
    const written = send('PreToolUse', { tool_name: 'Write', tool_input: { path: 'a', file_text: 'dirty' } });
    expect(written.hookSpecificOutput.updatedInput).toEqual({ path: '/safe', file_text: 'clean' });
    const patched = send('PreToolUse', { tool_name: 'Edit', tool_input: patch('*** Add File: a', '+dirty') });
    expect(patched).toEqual(denial(expect.stringContaining('"content":"clean"')));
  });

  test('shows a guard the field that the runtime acts on', () => {
    const { send, logged } = installed('copilot', hooked({ PreToolUse: LOG }));
    send('PreToolUse', { tool_name: 'Write', tool_input: { path: '/real', file_path: '/stray', file_text: '' } });
    expect(logged()[0].tool_input.file_path).toBe('/real');
  });

  test.each([
    ['copilot', 'PreToolUse', 'tide-tables-high-water', 'sky-look'],
    ['codex', 'PreToolUse', 'mcp__tide_tables__high_water', 'mcp__sky__look'],
    ['gemini', 'BeforeTool', 'mcp_tide-tables_high-water', 'mcp_sky_look'],
  ])("gives servers' tools Claude Code's names on %s", (target, event, ...natives) => {
    const name = 'mcp__plugin_kit_tide-tables__high-water';
    const { send, logged } = installed(target, hooked({ [`PreToolUse ${name}|mcp__sky.*`]: LOG }));
    for (const tool_name of [...natives, 'sql']) send(event, { tool_name, tool_input: { file_path: 'x' } });
    expect(logged().map(({ tool_name }) => tool_name)).toEqual([name, 'mcp__sky__look']);
    expect(logged()[0].tool_input).toEqual({ file_path: 'x' });
  });

  test('gives a skill the name that it had', () => {
    const { send, logged } = installed('gemini', hooked({ 'PreToolUse Skill': LOG }));
    send('BeforeTool', { tool_name: 'activate_skill', tool_input: { name: 'kit-bake' } });
    expect(logged()[0].tool_input).toEqual({ skill: 'kit:bake' });
  });

  test('applies a matcher that the runtime would ignore', () => {
    const { send } = installed(
      'copilot',
      hooked({ 'SessionStart startup': 'echo New', 'SessionStart resume': 'echo Old' }),
    );
    expect(send('SessionStart', { source: 'new' })).toEqual({ additionalContext: 'New' });
  });

  test("keeps a tool's result when a hook blocks after it", () => {
    const { send } = installed('gemini', hooked({ PostToolUse: 'echo Format it >&2; exit 2' }));
    expect(
      send('AfterTool', { tool_name: 'write_file', tool_input: {}, tool_response: { llmContent: 'Done' } }),
    ).toEqual({
      hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext: 'Format it' },
    });
  });

  test("reads the last message from the runtime's transcript", () => {
    const { send, logged, home } = installed('copilot', hooked({ Stop: LOG }));
    const lines = [
      { type: 'assistant.message', data: { content: 'Last words' } },
      { type: 'assistant.message', data: { content: '' } },
      { type: 'user.message', data: { content: 'Go on' }, timestamp: '2030' },
    ];
    writeTree(home, { events: lines.map((line) => JSON.stringify(line)).join('\n') });
    send('Stop', { transcript_path: join(home, 'events'), timestamp: '2030' });
    expect(logged()[0].last_assistant_message).toBe('Last words');
  });

  test('does not wait for a hook that runs in the background', async () => {
    const waits = command(`until [ -e go ]; do sleep 0.05; done; ${LOG}; exit 2`, { async: true });
    const { send, logged, project } = installed('codex', hooked({ PreToolUse: waits }));
    expect(send('PreToolUse', bash('ls'))).toEqual({});
    writeTree(project, { go: '' });
    await until(
      () => existsSync(join(project, 'log')) && readFileSync(join(project, 'log'), 'utf8').endsWith('\n'),
      () => 'The hook never ran',
    );
    expect(logged()[0].tool_name).toBe('Bash');
  });

  test.each([
    'cat ${CLAUDE_PLUGIN_ROOT}/hooks/word',
    'cat $CLAUDE_PLUGIN_ROOT/hooks/word',
    'cat "${CLAUDE_PLUGIN_ROOT}"/hooks/word',
    "cat '${CLAUDE_PLUGIN_ROOT}/hooks/word'",
    'echo "$(cat ${CLAUDE_PLUGIN_ROOT}/hooks/word)"',
    'echo "$( (cd ${CLAUDE_PLUGIN_ROOT}/hooks; cat word) )"',
    ': "it\'s" \\"; cat ${CLAUDE_PLUGIN_ROOT}/hooks/word',
    "sh -c 'cat ${CLAUDE_PLUGIN_ROOT}/hooks/word'",
    'cd ${CLAUDE_PLUGIN_DATA} && cat ${CLAUDE_PLUGIN_ROOT}/hooks/word',
    command('cat', { args: ['${CLAUDE_PLUGIN_ROOT}/hooks/word'] }),
  ])('keeps the path whole in %j', (line) => {
    const files = hooked({ SessionStart: line }, { 'hooks/word': 'heron' });
    expect(installed('copilot', files).send('SessionStart')).toEqual({ additionalContext: 'heron' });
    const { settings, texts } = port(files, 'claude', { with: ['hooks'] });
    const project = join(tempFolder(), `a "b" c's $HOME`);
    writeTree(project, texts);
    const env = { PATH: process.env.PATH, HOME: project, CLAUDE_PROJECT_DIR: project };
    expect(spawnSync('sh', ['-c', settings[0].value.hooks[0].command], { env, encoding: 'utf8' }).stdout.trim()).toBe(
      'heron',
    );
  });

  test.each([
    'sh .claude/hooks/a.sh',
    'sh "$CLAUDE_PROJECT_DIR"/.claude/hooks/a.sh',
    'sh ~/.claude/hooks/a.sh',
    'sh ${KIT}/hooks/a.sh',
  ])("runs a project's %s, unless Copilot runs it already", (line) => {
    const source = {
      'settings.json': hooksJson({ SessionStart: line }, { env: { KIT: '~/.claude' } }),
      'hooks/a.sh': 'echo heron',
    };
    const { send, project } = installed('copilot', under('.claude', { ...source, ...pages('skills/a/SKILL.md') }));
    expect(send('SessionStart')).toEqual({ additionalContext: 'heron' });
    writeTree(project, under('.claude', source));
    expect(send('SessionStart')).toEqual({});
  });

  test.each(['settings.json', 'settings.local.json'])(
    'runs a guard that Copilot also finds in %s, and no other hook',
    (name) => {
      const settings = hooksJson({ PreToolUse: 'echo No >&2; exit 2', SessionStart: 'echo heron' });
      const { send, project } = installed('copilot', under('.claude', { 'settings.json': settings }));
      writeTree(project, { [`.claude/${name}`]: settings });
      expect([send('PreToolUse', bash('ls')), send('SessionStart')]).toEqual([denial('No'), {}]);
    },
  );
});
