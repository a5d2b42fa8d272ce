import { ONLY_SHELL_FAILS } from './limitations.js';
import type { AdaptedHooks } from './model.js';

const path = { filePath: 'file_path' };
const message = true;

export const opencodeHooks: AdaptedHooks = {
  adapter: 'hooks-opencode',
  host: { loads: 'plugins/askconv-hooks-{name}.js' },
  dialect: {
    events: {
      'experimental.chat.system.transform': {
        raises: ['SessionStart', 'SubagentStart'],
        replies: { message, context: true },
      },
      'chat.message': { raises: ['UserPromptSubmit'], replies: { message, block: true, context: true } },
      'tool.execute.before': {
        raises: ['PreToolUse'],
        replies: { message, block: true, halt: true, rewrite: true, context: true },
      },
      'tool.execute.after': {
        raises: ['PostToolUse', 'PostToolUseFailure'],
        replies: { message, halt: true, context: true },
      },
      'session.idle': { raises: ['Stop', 'SubagentStop'], replies: { message, block: true } },
      'experimental.session.compacting': { raises: ['PreCompact'], replies: { message, context: true } },
      'session.compacted': { raises: ['PostCompact'], replies: { message } },
      'permission.asked': { raises: ['Notification'], replies: { message } },
      dispose: { raises: ['SessionEnd'], replies: {} },
    },
    tools: {
      bash: { name: 'Bash' },
      read: { name: 'Read', renames: path },
      write: { name: 'Write', renames: path },
      edit: {
        name: 'Edit',
        renames: { ...path, oldString: 'old_string', newString: 'new_string', replaceAll: 'replace_all' },
      },
      apply_patch: { name: 'Edit', patchIn: 'patchText' },
      grep: { name: 'Grep', renames: { include: 'glob' } },
      glob: { name: 'Glob' },
      webfetch: { name: 'WebFetch' },
      websearch: { name: 'WebSearch' },
      todowrite: { name: 'TodoWrite' },
      task: { name: 'Agent' },
      question: { name: 'AskUserQuestion' },
      skill: { name: 'Skill', renames: { name: 'skill' } },
    },
    mcpName: '^(?!plan_)(?<server>[^_]+)_(?<tool>.+)',
  },
  namesAgent: true,
  causes: {
    Notification: ['permission_prompt'],
    SessionStart: ['startup', 'resume', 'compact'],
    PreCompact: ['auto'],
    PostCompact: ['auto'],
    SessionEnd: ['other'],
  },
  limitations: [
    {
      event: 'Stop',
      when: 'continues',
      text: 'it keeps the model going only in the terminal UI: `opencode run` exits first',
    },
    { event: 'SubagentStop', when: 'continues', isLoss: true, text: 'it cannot keep the agent going' },
    ONLY_SHELL_FAILS,
  ],
};
