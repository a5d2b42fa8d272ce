import { standardSkill } from './formats.js';
import { copilotHooks } from './hooks/copilot.js';
import { copilotInstructions } from './instructions.js';
import { copilotLsp } from './lsp/copilot.js';
import { copilotMarketplace, ownMarketplace } from './marketplaces.js';
import { copilotMcp } from './mcp/copilot.js';
import type { Target } from './model.js';
import { dollarDigit } from './templates.js';

/** Copilot resolves these of Claude's names itself, to whichever tools the model has. */
const ALIASES = 'Read Write Edit MultiEdit NotebookEdit Bash Grep Glob WebFetch WebSearch Task TodoWrite'.split(' ');

const BUILT_IN_COMMANDS = `
  add-dir agent allow-all app ask autopilot changelog chronicle clear collect-debug-logs compact computer context
  copy cwd delegate diagnose diff env exit experimental feedback fleet footer fork help ide init instructions
  keep-alive limits list-dirs login logout lsp mcp memory model move new permissions plan plugin pr refine remote
  rename research reset-allowed-tools restart resume review rewind rubber-duck sandbox search security-review
  session settings share skills statusline subagents tasks terminal-setup theme update usage user version vim
  voice worktree`;

const UNESCAPED_DOLLAR_DIGIT = /(?<!\\)\$\d+/g;

export const copilot: Target = {
  id: 'copilot',
  name: 'Copilot CLI',
  evidence: 'run',
  asking: { id: 'copilot', tool: 'ask_user' },
  hooks: copilotHooks,
  mcp: copilotMcp,
  lsp: copilotLsp,
  agentTypes: { general: 'general-purpose', explorer: 'explore' },
  instructions: { file: 'AGENTS.md', userFile: 'copilot-instructions.md', loadsClaudeFile: 'always' },
  takesInstructions: copilotInstructions,
  projectFolder: '.github',
  userFolder: { path: '.copilot', variable: 'COPILOT_HOME' },
  skills: {
    ...standardSkill,
    keys: [...standardSkill.keys, 'argument-hint', 'disable-model-invocation', 'user-invocable'],
    own: { keys: { 'allowed-tools': 'text' } },
    manualUnreachable: '`copilot -p`',
    // In characters. The tags around each skill take 94.
    list: {
      folders: [['.github/skills', '.agents/skills', '.claude/skills'], ['~/.copilot/skills'], ['~/.agents/skills']],
      room: 15_000,
      cost: (name, description) => name.length + description.length + 94,
      effect: 'lose their descriptions, so the model cannot tell when to use them',
      remedy: 'start it with a SKILL_CHAR_BUDGET above 15000',
    },
    template: {
      allArguments: '$ARGUMENTS',
      firstArgument: 0,
      onlyWhenTyped: true,
      takesEscapes: true,
      hazards: [
        {
          ...dollarDigit,
          pattern: UNESCAPED_DOLLAR_DIGIT,
          escape: ([text]) => `\\${text}`,
          note: 'Where a backslash stands before a dollar sign and a digit, leave the backslash out.',
        },
      ],
    },
  },
  agents: {
    path: 'agents/{name}.agent.md',
    invocation: 'copilot --agent {name}',
    keys: ['name', 'model'],
    own: {
      effort: 'reasoning-effort',
      keys: {
        'reasoning-effort': 'text',
        tools: 'list',
        target: ['vscode', 'github-copilot'],
        'disable-model-invocation': 'flag',
        'user-invocable': 'flag',
        'mcp-servers': 'map',
        metadata: 'map',
      },
    },
    anyScript: 'letters-and-marks',
    builtIn: ['explore', 'task', 'general-purpose', 'code-review', 'research', 'security-review'],
    enforces: 'tools',
    // No question tool: a subagent is never offered one, even if it is listed.
    tools: { ...Object.fromEntries(ALIASES.map((name) => [name, name])), Skill: 'skill' },
    editsAndCreates: true,
    cutsNestedTools: true,
    mcpTool: (server, tool) => `${server}/${tool}`,
    fields: ({ tools }) => ({ tools }),
  },
  plugin: {
    noun: 'plugin',
    holds: ['agents'],
    namespaces: ['skills', 'agents'],
    // Its `skill` tool finds no `kit:tidy` unless two plugins have a `tidy`, and then its answer to `tidy` lists both.
    onlyTyped: ['skills'],
    manifests: (about) => ({ 'plugin.json': about, ...ownMarketplace(copilotMarketplace, about) }),
    marketplace: copilotMarketplace,
    install: 'copilot plugin marketplace add {folder} && copilot plugin install {plugin}@{marketplace}',
  },
  loadsClaudeComponents: true,
  builtInCommands: BUILT_IN_COMMANDS.trim().split(/\s+/),
  tools: { Read: 'view', Bash: 'bash', Glob: 'glob', WebFetch: 'web_fetch', Task: 'task', Skill: 'skill' },
};
