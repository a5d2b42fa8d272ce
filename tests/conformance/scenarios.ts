// A hook and a call. What then happens in Claude Code is in outcomes/scenarios.jsonl.
import { saying } from '../support/hooks.js';
import type { Scenario } from './scenario.js';

const log = (words) => `echo "${words}" >>"$CLAUDE_PROJECT_DIR/log"`;
const LOG_INPUT = 'read -r input; printf "%s\\n" "$input" >>"$CLAUDE_PROJECT_DIR/log"';
const BLOCK = 'echo SAID_stderr >&2; exit 2';
const specific = (hookEventName, fields, top = {}) =>
  saying({ ...top, hookSpecificOutput: { hookEventName, ...fields } });
const context = (event, additionalContext = `SAID_${event}`) => specific(event, { additionalContext });
const decide = (permissionDecision, fields = {}) =>
  specific('PreToolUse', { permissionDecision, permissionDecisionReason: `SAID_${permissionDecision}`, ...fields });
const once = (script) => `[ -e once ] && exit; : >once; ${script}`;
const HALT = saying({ continue: false, stopReason: 'SAID_stopReason' });
const NO_HALT = ['does not end the turn'];
const TWO_CALLS = ['touch ran-1', 'touch ran-2'];
const rewrite = { updatedInput: { command: 'touch ran-instead' } };

const each = (names, script) => Object.fromEntries(names.map((name) => [name, script(name)]));
/** Scenarios that differ only in the scripts at one event. */
const at = (event, scripts, more = {}) =>
  Object.entries(scripts).map(([name, script]) => ({ name: `${event}: ${name}`, hooks: { [event]: script }, ...more }));

const events: Scenario[] = [
  {
    name: 'the events of a turn',
    hooks: each(
      ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop', 'SessionEnd'],
      () => LOG_INPUT,
    ),
    fields: ['hook_event_name', 'cwd', 'source', 'prompt', 'tool_name', 'tool_input.command', 'stop_hook_active'],
  },
  {
    name: 'a command that fails',
    hooks: { PostToolUse: log('success'), 'PostToolUseFailure Bash': [log('failure'), context('PostToolUseFailure')] },
    calls: ['exit 3'],
    unless: ['PostToolUseFailure (Bash) is not ported'],
  },
  {
    name: 'a write',
    hooks: each(['PreToolUse Write', 'PostToolUse Write'], () => LOG_INPUT),
    calls: [{ write: 'ran.txt' }],
    fields: ['tool_name', 'tool_input.file_path', 'tool_input.content', 'tool_response.filePath'],
  },
];

const TOOL_MATCHERS = ['Bash', 'bash', 'Bas', 'Bas.', '^B', 'sh$', 'Write|Bash', 'Write, Bash', 'Write', '*', '.*'];
const matchers: Scenario[] = [
  {
    name: 'matchers of tools',
    hooks: each(
      TOOL_MATCHERS.map((matcher) => `PreToolUse ${matcher}`),
      (key) => log(key.replace('$', '\\$')),
    ),
  },
  {
    name: 'matchers of other events',
    hooks: each(
      ['SessionStart startup', 'SessionStart resume', 'SessionStart resume|startup', 'UserPromptSubmit x', 'Stop x'],
      log,
    ),
  },
  { name: 'one command under two matchers', hooks: { 'PreToolUse Bash': log('ran'), 'PreToolUse B.*': log('ran') } },
  {
    name: 'an "if" before and after a tool',
    hooks: {
      PreToolUse: { script: BLOCK, if: 'Bash(touch ran-1*)' },
      PostToolUse: { script: log('after'), if: 'Bash(touch *)' },
    },
    calls: ['true && env A=1 touch ran-1 2>&1', 'touch ran-2', 'true'],
  },
];

const environment: Scenario[] = [
  {
    name: 'variables',
    hooks: {
      PreToolUse: [
        log('CLAUDECODE=$CLAUDECODE in $PWD of $CLAUDE_PROJECT_DIR'),
        `[ -d "$CLAUDE_PLUGIN_DATA" ] && [ -n "$CLAUDE_CODE_SESSION_ID" ] && ${log('data and session')}`,
      ],
    },
  },
  {
    name: 'a program with arguments',
    hooks: { PreToolUse: { command: 'sh', args: ['-c', 'echo "$0" >>log', '$HOME ${CLAUDE_PROJECT_DIR}'] } },
  },
  {
    name: 'CLAUDE_ENV_FILE',
    hooks: { SessionStart: 'echo export WORD=-with-word >>"$CLAUDE_ENV_FILE"' },
    calls: ['printenv WORD && touch ran'],
    unless: ['no CLAUDE_ENV_FILE'],
  },
];

const exitCodes: Scenario[] = [
  ...at('PreToolUse', {
    'exit code 1': 'echo SAID_stderr >&2; exit 1',
    'exit code 2': BLOCK,
    'exit code 2 with a reason on stdout': `${decide('deny')}; ${BLOCK}`,
    'exit code 2 after an allow': `${decide('allow')}; ${BLOCK}`,
    'exit code 2 from a script that leaves a process behind': `sleep 3 >/dev/null 2>&1 & ${BLOCK}`,
    'a deny with exit code 1': `${decide('deny')}; exit 1`,
    'a script that starts and lacks a program': 'no-such-program',
    'a script that is killed': 'kill -9 $$',
  }),
  ...at('SessionStart', { 'exit code 2': `echo SAID_stdout; ${BLOCK}`, 'exit code 1': 'echo SAID_stdout; exit 1' }),
  ...at('UserPromptSubmit', { 'exit code 2': BLOCK }),
  ...at('PostToolUse', { 'exit code 2': BLOCK }, { calls: TWO_CALLS }),
  ...at('Stop', { 'exit code 2': once(BLOCK) }),
];

const replies: Scenario[] = [
  ...at('PreToolUse', {
    deny: decide('deny'),
    'deny with a key that is unknown': specific(
      'PreToolUse',
      { permissionDecision: 'deny', a: 1 },
      { suppressOutput: true, b: 1 },
    ),
    'deny after a byte order mark': `printf '\\357\\273\\277'; ${decide('deny')}`,
    'deny after a line of text': `echo Checking; ${decide('deny')}`,
    'deny before a line of text': `${decide('deny')}; echo Checked`,
    'deny beside an allow': [decide('deny'), decide('allow', rewrite)],
    'deny with context': decide('deny', { additionalContext: 'SAID_context' }),
    'decision: block': saying({ decision: 'block', reason: 'SAID_reason' }),
    'ask, with nobody there': decide('ask'),
    allow: decide('allow'),
  }),
  // Claude Code ignores these. A script that notices another runtime may give them, and means to deny.
  ...at(
    'PreToolUse',
    {
      'deny at the top': saying({ permissionDecision: 'deny' }),
      'deny without the name of the event': saying({ hookSpecificOutput: { permissionDecision: 'deny' } }),
      'decision: deny': saying({ decision: 'deny' }),
    },
    { ports: { ran: [] } },
  ),
  ...at(
    'PreToolUse',
    { 'updatedInput with allow': decide('allow', rewrite), 'updatedInput alone': specific('PreToolUse', rewrite) },
    { unless: ['cannot change the input'] },
  ),
  ...at('PreToolUse', { additionalContext: context('PreToolUse') }, { unless: ['additionalContext is lost'] }),
  // Claude Code makes the call before it stops.
  ...at('PreToolUse', { 'continue: false': HALT }, { calls: TWO_CALLS, ports: { ran: [] }, unless: NO_HALT }),
  ...at('PostToolUse', { 'continue: false': HALT }, { calls: TWO_CALLS, unless: NO_HALT, isSample: true }),
  ...at('PostToolUse', { 'decision: block': saying({ decision: 'block', reason: 'SAID_reason' }) }),
  ...at(
    'PostToolUse',
    {
      updatedToolOutput: specific('PostToolUse', {
        updatedToolOutput: { stdout: 'SAID_output', stderr: '', interrupted: false },
      }),
    },
    { unless: ["cannot replace the tool's output"] },
  ),
  ...at('UserPromptSubmit', {
    'decision: block': saying({ decision: 'block', reason: 'SAID_reason' }),
    'continue: false': HALT,
  }),
  ...at('SessionStart', {
    'continue: false': HALT,
    'JSON that is cut short': `echo '{"SAID_cut'`,
    'a list in JSON': `echo '["SAID_list"]'`,
  }),
  ...at('Stop', {
    'decision: block': once(saying({ decision: 'block', reason: 'SAID_reason' })),
    additionalContext: once(context('Stop')),
    'additionalContext at the top': saying({ additionalContext: 'SAID_top' }),
    'continue: false beside a block': [BLOCK, HALT],
  }),
  { name: 'additionalContext', hooks: each(['SessionStart', 'UserPromptSubmit', 'PostToolUse'], context) },
  ...Object.entries({
    'plain text': (event) => `echo SAID_${event}`,
    systemMessage: (event) => saying({ systemMessage: `SAID_${event}` }),
  }).map(([name, script]) => ({
    name,
    hooks: each(['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop'], script),
  })),
  // Claude Code ignores it, but a script that notices Copilot gives it.
  ...at(
    'SessionStart',
    { 'additionalContext at the top': saying({ additionalContext: 'SAID_top' }) },
    { ports: { heard: ['SAID_top'] } },
  ),
  { name: 'two hooks add context', hooks: { UserPromptSubmit: ['echo SAID_one', 'echo SAID_two'] } },
];

const filler = (length) => `$(printf '%0${length}d' 0)`;
const limits: Scenario[] = [
  ...at('PreToolUse', {
    'a deny, and then a timeout': { script: `${decide('deny')}; sleep 20`, timeout: 0.1 },
    'a block in the background': { script: 'exit 2', async: true },
  }),
  ...at('SessionEnd', { 'the default timeout': `sleep 20; ${log('late')}` }),
  ...at('SessionStart', { 'context of 10,000 characters': `echo SAID_first ${filler(9979)} SAID_last` }),
  ...at(
    'UserPromptSubmit',
    {
      'context of 10,001 characters': `echo SAID_first ${filler(1900)} SAID_near ${filler(200)} SAID_far ${filler(7859)} SAID_last`,
    },
    { isSample: true },
  ),
  ...at('PreToolUse', { 'a long reason': `echo SAID_first ${filler(12000)} SAID_last >&2; exit 2` }),
  ...at(
    'Stop',
    { 'additionalContext in every round': `${LOG_INPUT}; ${context('Stop')}` },
    { calls: [], fields: ['stop_hook_active'] },
  ),
  ...at(
    'Stop',
    { 'a block in every round, with a call in the third': BLOCK },
    { calls: [{ say: 'a' }, { say: 'b' }, 'touch ran'], isSample: true },
  ),
];

export const SCENARIOS = [...events, ...matchers, ...environment, ...exitCodes, ...replies, ...limits];
