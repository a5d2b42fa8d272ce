import { TRUST_STEPS } from '../trust.js';
import { COUNTS_ALL_ROUNDS } from './limitations.js';
import type { AdaptedHooks } from './model.js';
import { BLOCK as block, contextAt, MESSAGE as message, permission } from './replies.js';

export const qwenHooks: AdaptedHooks = {
  adapter: 'hooks-command',
  host: {
    file: 'settings.json',
    // On Windows it uses cmd.exe, and garbles quotes. Like Gemini, it pastes the value of each `$NAME` into a command.
    roots: { project: '.qwen', global: '"$(printenv QWEN_HOME || echo ~/.qwen)"' },
    // It reads 1000 or more as milliseconds.
    ticksPerSecond: 1000,
  },
  dialect: {
    events: {
      SessionStart: { raises: ['SessionStart'], replies: { message, context: contextAt('SessionStart') } },
      UserPromptSubmit: {
        raises: ['UserPromptSubmit'],
        replies: { message, block, context: contextAt('UserPromptSubmit') },
      },
      // It documents `updatedInput` and `additionalContext` here, and ignores both.
      PreToolUse: { raises: ['PreToolUse'], replies: { message, block: permission('deny'), ask: permission('ask') } },
      PostToolUse: { raises: ['PostToolUse'], replies: { message, context: contextAt('PostToolUse') } },
      PostToolUseFailure: {
        raises: ['PostToolUseFailure'],
        replies: { message, context: contextAt('PostToolUseFailure') },
      },
      Stop: { raises: ['Stop'], replies: { message, block } },
      SubagentStart: { raises: ['SubagentStart'], replies: { message } },
      SubagentStop: { raises: ['SubagentStop'], replies: { message, block } },
      PreCompact: { raises: ['PreCompact'], replies: { message } },
      Notification: { raises: ['Notification'], replies: {} },
      SessionEnd: { raises: ['SessionEnd'], replies: {} },
    },
    tools: {
      run_shell_command: { name: 'Bash', renames: { is_background: 'run_in_background' } },
      read_file: { name: 'Read' },
      write_file: { name: 'Write' },
      edit: { name: 'Edit' },
      notebook_edit: { name: 'NotebookEdit' },
      grep_search: { name: 'Grep' },
      glob: { name: 'Glob' },
      web_fetch: { name: 'WebFetch' },
      web_search: { name: 'WebSearch' },
      todo_write: { name: 'TodoWrite' },
      agent: { name: 'Agent' },
      ask_user_question: { name: 'AskUserQuestion' },
      skill: { name: 'Skill' },
    },
    mcpName: '^mcp__(?<server>.+?)__(?<tool>.+)',
    payload: {
      // `prompt` has a command's text in place of what the user typed.
      paths: { result: 'tool_response.llmContent', prompt: 'submitted_prompt' },
      failedCommand: '\\nExit Code: ([1-9]\\d*)\\nSignal: .*\\nProcess Group PGID: .*$',
      framing: [
        '^Command: [^]*?\\nDirectory: .*\\nOutput: (?:\\(empty\\))?',
        '\\nError: .*\\nExit Code: .*\\nSignal: .*\\nProcess Group PGID: .*$',
      ],
      transcript: {
        kind: 'type',
        speakers: { user: 'user', assistant: 'assistant' },
        text: 'message.parts',
        toolCall: '"functionCall":',
      },
      promptsAfterStop: true,
    },
  },
  causes: {
    Notification: ['permission_prompt'],
    SessionStart: ['startup', 'resume', 'clear', 'compact'],
    SessionEnd: ['clear', 'logout', 'prompt_input_exit', 'other'],
  },
  limitations: [
    COUNTS_ALL_ROUNDS,
    { event: 'SubagentStart', when: 'context', isLoss: true, text: 'its additionalContext is lost' },
    { event: 'SessionEnd', text: 'it runs only in the terminal UI, and not under `qwen -p`' },
  ],
  trust: { project: TRUST_STEPS.qwen },
};
