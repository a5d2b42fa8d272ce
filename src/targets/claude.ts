import { standardSkill } from './formats.js';
import { claudeHooks } from './hooks/claude.js';
import { claudeMcp } from './mcp/claude.js';
import type { Target } from './model.js';

const OPENING =
  'Ask with `AskUserQuestion` if you have it. If not, use your own tool for asking the user, with every option; with no such tool, print the question and its options as a numbered menu and end your turn.';

/** The portable form: it behaves as before on Claude Code, and still asks in the other readers of `.claude`. */
export const claude: Target = {
  id: 'claude',
  name: 'Claude Code',
  evidence: 'run',
  notInAll: true,
  isCommonWord: true,
  asking: {
    id: 'claude',
    tool: 'AskUserQuestion',
    keepsQuestions: true,
    openings: { auto: OPENING, menu: OPENING, bridge: OPENING },
  },
  isClaudeCode: true,
  hooks: claudeHooks,
  mcp: claudeMcp,
  projectFolder: '.claude',
  userFolder: { path: '.claude', variable: 'CLAUDE_CONFIG_DIR' },
  skills: { ...standardSkill, keys: 'all', maxDescription: undefined, anyScript: 'letters-and-marks' },
  commands: {
    path: 'commands/{name}.md',
    invocation: '/{name}',
    keys: 'all',
    nests: true,
    skillFile: 'skill',
    anyScript: 'letters-and-marks',
  },
  agents: {
    path: 'agents/{name}.md',
    invocation: 'use the {name} agent',
    mention: '@agent-{name}',
    keys: 'all',
    enforces: 'tools',
    anyScript: 'letters-and-marks',
  },
};
