import { approveInCodex, TRUST_STEPS } from '../trust.js';
import { cannotRewrite, ONLY_SHELL_FAILS } from './limitations.js';
import type { AdaptedHooks } from './model.js';
import { BLOCK as block, contextAt, MESSAGE as message, permission, specific } from './replies.js';
import { usualRoots } from './roots.js';

const roots = usualRoots('.codex', 'CODEX_HOME', '.codex');
const agent = { name: 'Agent', renames: { agent_type: 'subagent_type', message: 'prompt', task_name: 'description' } };

export const codexHooks: AdaptedHooks = {
  adapter: 'hooks-command',
  isStrict: true,
  host: {
    file: 'hooks.json',
    onlyKeys: ['description', 'hooks'],
    roots: roots.sh,
    windows: { key: 'commandWindows', roots: roots.powershell },
    usesLoginShell: true,
    ticksPerSecond: 1,
    maxSeconds: { SessionEnd: 3 },
  },
  dialect: {
    events: {
      SessionStart: { raises: ['SessionStart'], replies: { message, context: contextAt('SessionStart') } },
      UserPromptSubmit: {
        raises: ['UserPromptSubmit'],
        replies: { message, block, context: contextAt('UserPromptSubmit') },
      },
      PreToolUse: {
        raises: ['PreToolUse'],
        replies: {
          message,
          block: permission('deny'),
          rewrite: specific('PreToolUse', { permissionDecision: 'allow', updatedInput: null }),
          context: contextAt('PreToolUse'),
        },
      },
      PermissionRequest: {
        raises: ['PermissionRequest', 'Notification'],
        replies: { message, block: specific('PermissionRequest', { decision: { behavior: 'deny', message: null } }) },
      },
      PostToolUse: {
        raises: ['PostToolUse', 'PostToolUseFailure'],
        replies: { message, context: contextAt('PostToolUse') },
      },
      Stop: { raises: ['Stop'], replies: { message, block } },
      SubagentStart: { raises: ['SubagentStart'], replies: { message, context: contextAt('SubagentStart') } },
      SubagentStop: { raises: ['SubagentStop'], replies: { message, block } },
      PreCompact: { raises: ['PreCompact'], replies: { message } },
      PostCompact: { raises: ['PostCompact'], replies: { message } },
      SessionEnd: { raises: ['SessionEnd'], replies: {} },
    },
    tools: {
      Bash: { name: 'Bash', readsFiles: true },
      apply_patch: { name: 'Edit', patchIn: 'command' },
      spawn_agent: agent,
      collaborationspawn_agent: agent,
    },
    mcpName: '^mcp__(?<server>.+?)__(?<tool>.+)',
    foldsHyphens: true,
    payload: {
      paths: { result: 'tool_response' },
      transcript: {
        kind: 'payload.item.type',
        speakers: { UserMessage: 'user', AgentMessage: 'assistant' },
        text: 'payload.item.content',
        toolCall: '"type":"(?:function|custom_tool)_call"',
        exitCode: 'payload.item.exit_code',
      },
    },
  },
  namesAgent: true,
  unseenTools: ['WebSearch'],
  causes: {
    Notification: ['permission_prompt'],
    SessionStart: ['startup', 'resume', 'clear', 'compact'],
    SessionEnd: ['other'],
  },
  limitations: [
    { tool: 'Read', text: 'it gets a Read for each file that `cat`, `head`, `tail`, `nl` or `sed` prints' },
    cannotRewrite('Read'),
    ONLY_SHELL_FAILS,
    { event: 'Notification', text: 'the permission prompt waits for it, and it also runs before an automatic review' },
    {
      event: 'PostToolUse',
      tool: 'Agent',
      isLoss: true,
      text: 'it runs when the agent starts, and does not get its answer',
    },
  ],
  trust: { project: TRUST_STEPS.codex, approve: approveInCodex },
};
