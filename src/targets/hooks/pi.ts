import { TRUST_STEPS } from '../trust.js';
import type { AdaptedHooks } from './model.js';

const path = { path: 'file_path' };
const message = true;

export const piHooks: AdaptedHooks = {
  adapter: 'hooks-pi',
  host: { loads: 'extensions/askconv-hooks-{name}.js' },
  dialect: {
    events: {
      session_start: { raises: ['SessionStart'], replies: { message, context: true } },
      input: { raises: ['UserPromptSubmit'], replies: { message, block: true, context: true } },
      tool_call: {
        raises: ['PreToolUse'],
        replies: { message, block: true, halt: true, ask: true, rewrite: true, context: true },
      },
      tool_result: { raises: ['PostToolUse', 'PostToolUseFailure'], replies: { message, halt: true, context: true } },
      agent_before_settle: { raises: ['Stop'], replies: { message, block: true } },
      session_before_compact: { raises: ['PreCompact'], replies: { message, block: true } },
      session_compact: { raises: ['PostCompact'], replies: { message } },
      session_shutdown: { raises: ['SessionEnd'], replies: { message } },
    },
    tools: {
      bash: { name: 'Bash' },
      read: { name: 'Read', renames: path },
      write: { name: 'Write', renames: path },
      edit: { name: 'Edit', listIn: 'edits', renames: { ...path, oldText: 'old_string', newText: 'new_string' } },
      grep: { name: 'Grep' },
      find: { name: 'Glob' },
    },
    mcpName: '^mcp__(?<server>.+?)__(?<tool>.+)',
    foldsHyphens: true,
    mayDropAt: true,
  },
  causes: { SessionStart: ['startup', 'resume', 'clear', 'compact'], SessionEnd: ['clear', 'resume', 'other'] },
  trust: { project: TRUST_STEPS.pi },
};
