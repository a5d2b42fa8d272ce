import { TRUST_STEPS } from '../trust.js';
import { cannotRewrite } from './limitations.js';
import type { AdaptedHooks } from './model.js';
import { BLOCK as block, contextAt, HALT as halt, MESSAGE as message, specific } from './replies.js';

const folder = { dir_path: 'path' };

export const geminiHooks: AdaptedHooks = {
  adapter: 'hooks-command',
  host: {
    file: 'settings.json',
    // Gemini pastes the value of each `$NAME` into a command before the shell reads it, so these have none.
    roots: {
      project: '.gemini',
      global: '"$(printenv GEMINI_CLI_HOME || printenv HOME)/.gemini"',
      plugin: '"${extensionPath}"',
    },
    windows: {
      roots: {
        project: "'.gemini'",
        global:
          "((@([Environment]::GetEnvironmentVariable('GEMINI_CLI_HOME'); [Environment]::GetFolderPath('UserProfile')) -match '.')[0] + '/.gemini')",
        plugin: '"${extensionPath}"',
      },
    },
    ticksPerSecond: 1000,
  },
  dialect: {
    // Its PreCompress fires before every request, so it is no PreCompact.
    events: {
      SessionStart: { raises: ['SessionStart'], replies: { message, context: contextAt('SessionStart') } },
      BeforeAgent: { raises: ['UserPromptSubmit'], replies: { message, block, context: contextAt('BeforeAgent') } },
      BeforeTool: {
        raises: ['PreToolUse'],
        replies: { message, block, halt, rewrite: specific('BeforeTool', { tool_input: null }) },
      },
      AfterTool: {
        raises: ['PostToolUse', 'PostToolUseFailure'],
        replies: { message, halt, context: contextAt('AfterTool') },
      },
      AfterAgent: { raises: ['Stop'], replies: { message, block } },
      Notification: { raises: ['Notification'], replies: {} },
      SessionEnd: { raises: ['SessionEnd'], replies: { message } },
    },
    tools: {
      run_shell_command: { name: 'Bash', renames: { is_background: 'run_in_background' } },
      read_file: { name: 'Read' },
      write_file: { name: 'Write' },
      replace: { name: 'Edit', renames: { allow_multiple: 'replace_all' } },
      grep_search: { name: 'Grep', renames: { ...folder, include_pattern: 'glob' } },
      glob: { name: 'Glob', renames: folder },
      web_fetch: { name: 'WebFetch', urlsIn: 'prompt' },
      google_web_search: { name: 'WebSearch' },
      invoke_agent: { name: 'Agent', renames: { agent_name: 'subagent_type' } },
      ask_user: { name: 'AskUserQuestion' },
      activate_skill: { name: 'Skill', renames: { name: 'skill' } },
    },
    mcpName: '^mcp_(?<server>[^_]+)_(?<tool>.+)',
    payload: {
      paths: {
        result: 'tool_response.llmContent',
        error: 'tool_response.error.message',
      },
      words: { notification_type: { ToolPermission: 'permission_prompt' }, reason: { exit: 'other' } },
      failedCommand: '\\nExit Code: ([1-9]\\d*)\\n(?:.*\\n)?Process Group PGID: \\d+\\n</untrusted_context>$',
      framing: [
        '^<untrusted_context>\\n(?:Output: (?:\\(empty\\))?)?',
        '(?:\\nExit Code: \\d+)?(?:\\nProcess Group PGID: \\d+)?\\n</untrusted_context>$',
      ],
      transcript: {
        kind: 'type',
        speakers: { user: 'user', gemini: 'assistant' },
        text: 'content',
        toolCall: '"toolCalls":',
        ownStart: '<session_context>',
      },
      promptsAfterStop: true,
    },
  },
  causes: {
    Notification: ['permission_prompt'],
    SessionStart: ['startup', 'resume', 'clear'],
    SessionEnd: ['clear', 'other'],
  },
  lacks: ['tool_use_id'],
  limitations: [
    cannotRewrite('WebFetch'),
    {
      event: 'UserPromptSubmit',
      when: 'namesCommand',
      isLoss: true,
      text: "it gets a command's text in place of its name",
    },
    {
      event: 'SessionStart',
      text: '`gemini -p` puts its context before the prompt, and then takes a /command for plain text',
    },
  ],
  trust: { project: TRUST_STEPS.gemini },
};
