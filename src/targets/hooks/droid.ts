import type { AdaptedHooks } from './model.js';
import { BLOCK as block, contextAt, HALT as halt, MESSAGE as message, permission, specific } from './replies.js';
import { nearestInSh } from './roots.js';

export const droidHooks: AdaptedHooks = {
  adapter: 'hooks-command',
  host: {
    file: 'hooks.json',
    isBare: true,
    hides: [{ path: 'hooks/hooks.json' }, { path: 'settings.json', under: 'hooks' }],
    roots: { project: nearestInSh('.factory'), global: '"$HOME/.factory"' },
    ticksPerSecond: 1,
  },
  dialect: {
    events: {
      SessionStart: { raises: ['SessionStart'], replies: { message, context: contextAt('SessionStart') } },
      UserPromptSubmit: {
        raises: ['UserPromptSubmit'],
        replies: { message, block: halt, context: contextAt('UserPromptSubmit') },
      },
      PreToolUse: {
        raises: ['PreToolUse'],
        // With `allow` beside the new input, it would skip its own permissions.
        replies: { message, block: permission('deny'), rewrite: specific('PreToolUse', { updatedInput: null }) },
      },
      PostToolUse: { raises: ['PostToolUse'], replies: { message, halt, context: contextAt('PostToolUse') } },
      Stop: { raises: ['Stop'], replies: { message, block } },
      SessionEnd: { raises: ['SessionEnd'], replies: {} },
    },
    tools: {
      Execute: { name: 'Bash' },
      Read: { name: 'Read' },
      Create: { name: 'Write' },
      Edit: { name: 'Edit', renames: { old_str: 'old_string', new_str: 'new_string', change_all: 'replace_all' } },
      ApplyPatch: { name: 'Edit', patchIn: 'input' },
      Grep: { name: 'Grep', renames: { glob_pattern: 'glob' } },
      Glob: { name: 'Glob', renames: { folder: 'path', patterns: 'pattern' } },
      FetchUrl: { name: 'WebFetch' },
      WebSearch: { name: 'WebSearch' },
      TodoWrite: { name: 'TodoWrite' },
      Task: { name: 'Agent' },
      Skill: { name: 'Skill' },
    },
    mcpName: '^(?<server>.+?)___(?<tool>.+)',
    payload: {
      paths: { result: 'tool_response' },
      framing: ['^Command completed successfully(?=\\n\\n\\[Process)', '\\n\\n\\[Process exited with code 0\\]$'],
      transcript: {
        kind: 'message.role',
        speakers: { user: 'user', assistant: 'assistant' },
        text: 'message.content',
        toolCall: '"type":"tool_use"',
        ownStart: '<system-reminder>',
      },
      invokesSkill: '^<system-notification>[^]*?<name>(.+?)</name>',
    },
  },
  causes: {
    SessionStart: ['startup', 'resume', 'clear', 'compact'],
    SessionEnd: ['clear', 'logout', 'prompt_input_exit', 'other'],
  },
  lacks: ['tool_use_id'],
  limitations: [
    { event: 'UserPromptSubmit', text: 'it does not run for the prompt of `droid exec`' },
    { event: 'UserPromptSubmit', when: 'block', isLoss: true, text: 'it cannot refuse the prompt of `droid exec`' },
    { event: 'UserPromptSubmit', text: "if another plugin's hook also adds context to a prompt, only one's is kept" },
  ],
};
