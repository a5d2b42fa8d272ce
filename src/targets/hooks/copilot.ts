import { TRUST_STEPS } from '../trust.js';
import { COUNTS_ALL_ROUNDS } from './limitations.js';
import type { AdaptedHooks } from './model.js';
import { BLOCK, contextAt, permission, specific } from './replies.js';
import { usualRoots } from './roots.js';

const roots = usualRoots('.github', 'COPILOT_HOME', '.copilot');
const message = true;
const context = { additionalContext: null };
const path = { path: 'file_path' };
const patch = { name: 'Edit', patchIn: 'input' };

export const copilotHooks: AdaptedHooks = {
  adapter: 'hooks-command',
  host: {
    file: 'hooks/askconv-{name}.json',
    head: { version: 1 },
    roots: roots.sh,
    windows: { key: 'powershell', roots: roots.powershell },
    failureReply: (text, denies) =>
      denies ? { permissionDecision: 'deny', permissionDecisionReason: text } : { type: 'progress', message: text },
    ticksPerSecond: 1,
  },
  dialect: {
    events: {
      SessionStart: { raises: ['SessionStart'], replies: { message, context } },
      UserPromptSubmit: { raises: ['UserPromptSubmit'], replies: { message, context, block: BLOCK } },
      PreToolUse: {
        raises: ['PreToolUse'],
        replies: {
          message,
          block: permission('deny'),
          ask: permission('ask'),
          rewrite: specific('PreToolUse', { updatedInput: null }),
          context: contextAt('PreToolUse'),
        },
      },
      PermissionRequest: {
        raises: ['PermissionRequest'],
        replies: { message, block: { behavior: 'deny', message: null } },
        paths: { session_id: 'sessionId', tool_name: 'toolName', tool_input: 'toolInput' },
      },
      // A shell command that fails is a success to Copilot.
      PostToolUse: { raises: ['PostToolUse', 'PostToolUseFailure'], replies: { message, context } },
      PostToolUseFailure: { raises: ['PostToolUseFailure'], replies: { message, context } },
      Stop: { raises: ['Stop'], replies: { message, block: BLOCK } },
      SubagentStart: { raises: ['SubagentStart'], replies: { message, context } },
      SubagentStop: { raises: ['SubagentStop'], replies: { message, block: BLOCK } },
      PreCompact: { raises: ['PreCompact'], replies: { message } },
      Notification: { raises: ['Notification'], replies: {} },
      SessionEnd: { raises: ['SessionEnd'], replies: {} },
    },
    tools: {
      Bash: { name: 'Bash' },
      Read: { name: 'Read', renames: path },
      Write: { name: 'Write', renames: { ...path, file_text: 'content' } },
      Edit: { ...patch, renames: { ...path, old_str: 'old_string', new_str: 'new_string' } },
      apply_patch: patch,
      Grep: { name: 'Grep', renames: { paths: 'path' } },
      Glob: { name: 'Glob', renames: { paths: 'path' } },
      WebFetch: { name: 'WebFetch' },
      Agent: { name: 'Agent', renames: { agent_type: 'subagent_type' } },
      skill: { name: 'Skill' },
    },
    mcpName: '^(?<server>[^-]+)-(?<tool>.+)',
    payload: {
      paths: {
        result: 'tool_result.text_result_for_llm',
        // A subagent has a session of its own.
        session_id: 'parent_agent_id',
      },
      words: {
        tool_name: { bash: 'Bash', powershell: 'Bash', edit: 'Edit', view: 'Read', web_fetch: 'WebFetch' },
        source: { new: 'startup' },
        reason: { user_exit: 'prompt_input_exit', complete: 'other', abort: 'other', error: 'other', timeout: 'other' },
      },
      failedCommand: 'with exit code ([1-9]\\d*)>$',
      framing: ['\\n?<shellId: [^>]*>$'],
      transcript: {
        kind: 'type',
        speakers: { 'user.message': 'user', 'assistant.message': 'assistant' },
        text: 'data.content',
        agent: 'agentId',
        toolCall: '"type":"tool.execution_start"',
        place: { variable: 'COPILOT_HOME', folder: '.copilot', path: 'session-state/{session}/events.jsonl' },
        savesLate: true,
      },
      messageLine: { type: 'progress', message: null },
      promptsAfterStop: true,
      keepsLastContext: true,
    },
  },
  namesAgent: 'only for a subagent, and not under `copilot --agent`',
  causes: {
    Notification: ['permission_prompt'],
    SessionStart: ['startup', 'resume'],
    SessionEnd: ['prompt_input_exit', 'other'],
  },
  lacks: ['tool_use_id'],
  limitations: [
    COUNTS_ALL_ROUNDS,
    { event: 'UserPromptSubmit', text: 'a hook that askconv did not port can displace its context' },
    {
      event: 'UserPromptSubmit',
      when: 'namesCommand',
      isLoss: true,
      text: "it gets a skill's text in place of its name",
    },
    { event: 'PermissionRequest', text: 'it also runs for calls that are already approved' },
    {
      event: 'PermissionRequest',
      tool: ['Write', 'Edit'],
      isLoss: true,
      text: 'it gets a write or an edit as an Edit with a diff',
    },
  ],
  runsClaudeSettings: true,
  trust: { project: TRUST_STEPS.copilot },
};
