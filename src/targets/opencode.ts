import { opencodeAskRules } from './ask-rules.js';
import { agentsFile } from './equivalents.js';
import type { Fields } from './fields.js';
import { standardSkill } from './formats.js';
import { opencodeHooks } from './hooks/opencode.js';
import { opencodeInstructions } from './instructions.js';
import { opencodeLsp } from './lsp/opencode.js';
import { opencodeMcp } from './mcp/opencode.js';
import type { Access, Target, Template } from './model.js';
import { dollarDigit } from './templates.js';

const tools = {
  Read: 'read',
  Bash: 'bash',
  Grep: 'grep',
  Glob: 'glob',
  WebFetch: 'webfetch',
  WebSearch: 'websearch',
  Task: 'task',
  TodoWrite: 'todowrite',
  Skill: 'skill',
};

/** One permission covers every tool that changes a file. */
const permissions = { ...tools, Write: 'edit', Edit: 'edit', MultiEdit: 'edit' };

const BUILT_IN_COMMANDS = `
  agents clear compact connect continue copy debug diff editor exit export fork help init mcps mo models move new
  org orgs q quit redo rename resume review sessions share skills status summarize switch-org themes thinking
  timeline timestamps toggle-thinking toggle-timestamps undo unshare update variants warp workspaces`;
/** These are prompts, which a command replaces and a skill does not. The rest belong to its terminal UI. */
const REPLACEABLE_COMMANDS = ['init', 'review'];

const MODEL = { form: /^[^/]+\/./, like: 'provider/model' };

const BANG_BEFORE_BACKTICK = /!(?=`)/g;

const template: Template = {
  allArguments: '$ARGUMENTS',
  firstArgument: 1,
  isRelayed: true,
  hazards: [
    dollarDigit,
    { pattern: BANG_BEFORE_BACKTICK, effect: 'run what follows', escape: () => '! ', isVisible: true },
  ],
};

export const opencode: Target = {
  id: 'opencode',
  name: 'OpenCode',
  evidence: 'run',
  asking: { id: 'opencode', tool: 'question', multiSelectHint: ', and `multiple` for a multi-select' },
  hooks: opencodeHooks,
  mcp: opencodeMcp,
  lsp: opencodeLsp,
  agentTypes: { general: 'general', explorer: 'explore' },
  instructions: { ...agentsFile, loadsClaudeFile: 'without-its-own' },
  askRules: opencodeAskRules,
  takesInstructions: opencodeInstructions,
  projectFolder: '.opencode',
  userFolder: { path: '.config/opencode', variable: 'OPENCODE_CONFIG_DIR', parentVariable: 'XDG_CONFIG_HOME' },
  skills: {
    ...standardSkill,
    anyScript: 'letters-and-marks',
    template: { ...template, onlyWhenTyped: true },
    searchDepth: Infinity,
  },
  commands: {
    path: 'commands/{name}.md',
    invocation: '/{name}',
    keys: ['model'],
    own: { keys: { model: MODEL, agent: 'text', subtask: 'flag' } },
    anyScript: 'letters-and-marks',
    template: { ...template, shell: ['!`', '`'], attaches: true },
  },
  agents: {
    path: 'agents/{name}.md',
    invocation: '@{name}',
    keys: ['model'],
    own: {
      effort: 'reasoningEffort',
      keys: {
        reasoningEffort: 'text',
        model: MODEL,
        variant: 'text',
        mode: ['subagent', 'primary', 'all'],
        permission: 'map',
        temperature: 'number',
        top_p: 'number',
        steps: 'number',
        hidden: 'flag',
        color: { form: /^(?:#[\da-fA-F]{6}|primary|secondary|accent|success|warning|error|info)$/, like: '#336699' },
      },
    },
    anyScript: 'letters-and-marks',
    builtIn: ['build', 'plan', 'general', 'explore', 'title', 'summary', 'compaction'],
    enforces: 'tools',
    tools: { ...permissions, AskUserQuestion: 'question' },
    editsAndCreates: true,
    mcpTool: (server, tool) => `${server}_${tool}`,
    fields: (access) => ({ mode: 'subagent', permission: toPermission(access) }),
  },
  tools,
  builtInCommands: BUILT_IN_COMMANDS.trim().split(/\s+/),
  builtInWins: (name, kind) => kind !== 'command' || !REPLACEABLE_COMMANDS.includes(name),
  shadowedBy: ['.claude/skills', '.agents/skills'],
};

/** Denies what is not listed. Allowing a built-in tool would override a user who has set it to `ask`. */
function toPermission({ tools: listed, asks }: Access): Fields | undefined {
  const question = asks ? { question: 'allow' } : undefined;
  if (!listed) return question;
  const builtIn = new Set<string>(Object.values(permissions));
  const denied = [...builtIn].filter((name) => !listed.includes(name));
  const added = listed.filter((name) => !builtIn.has(name));
  return {
    // MCP tools are named `server_tool`. The pattern also catches two safety prompts, which are put back.
    '*_*': 'deny',
    external_directory: 'ask',
    doom_loop: 'ask',
    ...Object.fromEntries([...denied.map((name) => [name, 'deny']), ...added.map((name) => [name, 'allow'])]),
  };
}
