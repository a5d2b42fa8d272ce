import { codexAskRules } from './ask-rules.js';
import { agentsFile } from './equivalents.js';
import { LAUNCHER_FOLDER } from './folders.js';
import { standardSkill } from './formats.js';
import { codexHooks } from './hooks/codex.js';
import { codexInstructions } from './instructions.js';
import { codexMarketplace, ownMarketplace } from './marketplaces.js';
import { codexMcp } from './mcp/codex.js';
import type { Target } from './model.js';

/** Its own tools do not reliably wait, and some of its prompts ban a list of choices. */
const IN_CHAT =
  '`ask_user` below is not a tool here. It means: write the question in chat with its choices as a numbered list (or in one sentence, if a list is refused), then end your turn and wait.';

const IN_A_FORM =
  '`ask_user` below is `mcp__askconv__ask`: give it every choice. If you lack it or it returns a menu, ask in chat with a numbered list (one sentence, if a list is refused), then end your turn and wait.';

export const codex: Target = {
  id: 'codex',
  name: 'Codex CLI',
  evidence: 'run',
  asking: { id: 'codex', openings: { auto: IN_CHAT, menu: IN_CHAT } },
  askTool: {
    path: `${LAUNCHER_FOLDER}/askconv.cjs`,
    program: 'question-server',
    asking: { id: 'codex-ask', openings: { auto: IN_A_FORM, menu: IN_CHAT } },
    server: {
      name: 'askconv',
      // Called from Codex's `exec` tool, an answer that takes over 30 s does not reach the model.
      entry: { default_tools_approval_mode: 'approve', omit_tools_from: ['code_mode', 'deferred'] },
    },
  },
  hooks: codexHooks,
  mcp: codexMcp,
  agentTypes: { general: 'default', explorer: 'explorer' },
  instructions: agentsFile,
  askRules: codexAskRules,
  takesInstructions: codexInstructions,
  lacksTools: ['Glob', 'Grep', 'NotebookEdit', 'WebFetch'],
  projectFolder: '.codex',
  userFolder: { path: '.codex', variable: 'CODEX_HOME' },
  skills: {
    ...standardSkill,
    invocation: '${name}',
    sideFile: {
      path: 'agents/openai.yaml',
      keys: {
        interface: {
          display_name: 'text',
          short_description: 'text',
          default_prompt: 'text',
          icon_small: 'text',
          icon_large: 'text',
          brand_color: 'text',
        },
        policy: { allow_implicit_invocation: 'flag' },
        dependencies: { tools: 'records' },
      },
      manual: { policy: { allow_implicit_invocation: false } },
      prompt: ['interface', 'default_prompt'],
    },
    // In tokens of four bytes: 2% of the default model's context. A skill's line has its name and path only.
    list: {
      folders: [
        ['.codex/skills', '.agents/skills'],
        ['~/.codex/skills', '~/.agents/skills'],
      ],
      keepsDuplicates: true,
      room: 5390,
      cost: (name) => Math.ceil(Buffer.byteLength(`- ${name}: (file: r0/${name}/SKILL.md)\n`) / 4),
      effect: 'are left out, so the model does not know of them',
      remedy: 'raise skills.max_context_tokens in its config.toml',
    },
    searchDepth: 6,
  },
  agents: {
    path: 'agents/{name}.toml',
    invocation: 'spawn the {name} agent',
    keys: ['name', 'model'],
    own: {
      effort: 'model_reasoning_effort',
      keys: {
        model_reasoning_effort: 'text',
        model_reasoning_summary: ['auto', 'concise', 'detailed', 'none'],
        model_verbosity: ['low', 'medium', 'high'],
        sandbox_mode: ['read-only', 'workspace-write', 'danger-full-access'],
        web_search: ['disabled', 'cached', 'live'],
        nickname_candidates: 'list',
        mcp_servers: 'map',
        skills: 'map',
      },
    },
    anyScript: 'letters-and-marks',
    builtIn: ['default', 'explorer'],
    tomlKey: 'developer_instructions',
    // It accepts `sandbox_mode`, but a spawned agent keeps its parent's sandbox (openai/codex#45482).
    enforces: 'by-hook',
    fields: ({ readOnly, lacksSearch }) => ({
      ...(readOnly && { sandbox_mode: 'read-only' }),
      ...(lacksSearch && { web_search: 'disabled' }),
    }),
  },
  plugin: {
    noun: 'plugin',
    holds: [],
    namespaces: ['skills'],
    // With a plugin.json at the root, Codex cuts each skill at 8,000 bytes.
    manifests: (about) => ({
      '.codex-plugin/plugin.json': { ...about, skills: './skills/' },
      ...ownMarketplace(codexMarketplace, about),
    }),
    marketplace: codexMarketplace,
    install: 'codex plugin marketplace add {folder} && codex plugin add {plugin}@{marketplace}',
  },
  maxReadKilobytes: 40,
  tools: { Bash: 'exec_command', Write: 'apply_patch', Edit: 'apply_patch', Task: 'spawn_agent' },
};
