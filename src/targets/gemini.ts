import { geminiAskRules } from './ask-rules.js';
import { standardSkill } from './formats.js';
import { geminiHooks } from './hooks/gemini.js';
import { geminiInstructions } from './instructions.js';
import { geminiMcp, listedOnGemini } from './mcp/gemini.js';
import type { Target } from './model.js';
import { bracedAgent, bracedCommand } from './templates.js';

const agentTools = {
  Read: 'read_file',
  LS: 'list_directory',
  Write: 'write_file',
  Edit: 'replace',
  MultiEdit: 'replace',
  Bash: 'run_shell_command',
  Grep: 'grep_search',
  Glob: 'glob',
  WebFetch: 'web_fetch',
  WebSearch: 'google_web_search',
  TodoWrite: 'write_todos',
  AskUserQuestion: 'ask_user',
};

const BUILT_IN_COMMANDS = `
  about agents auth bashes bug chat clear commands compress copy dir directory docs editor exit extensions help
  hooks ide init mcp memory model permissions plan policies privacy quit restore resume rewind settings
  setup-github shells skills stats terminal-setup theme tools upgrade vim`;

export const gemini: Target = {
  id: 'gemini',
  name: 'Gemini CLI',
  evidence: 'run',
  asking: { id: 'gemini', tool: 'ask_user' },
  hooks: geminiHooks,
  mcp: geminiMcp,
  agentTypes: { general: 'generalist', explorer: 'codebase_investigator' },
  instructions: { file: 'GEMINI.md', userFile: 'GEMINI.md', loadsClaudeFile: 'never' },
  askRules: geminiAskRules,
  takesInstructions: geminiInstructions,
  projectFolder: '.gemini',
  userFolder: { path: '.gemini', parentVariable: 'GEMINI_CLI_HOME' },
  skills: { ...standardSkill, anyScript: 'letters-and-marks' },
  commands: {
    path: 'commands/{name}.toml',
    invocation: '/{name}',
    keys: [],
    tomlKey: 'prompt',
    template: bracedCommand,
  },
  agents: {
    path: 'agents/{name}.md',
    invocation: '@{name}',
    keys: ['name', 'model'],
    own: {
      keys: {
        display_name: 'text',
        tools: 'list',
        mcp_servers: 'map',
        temperature: 'number',
        max_turns: 'number',
        timeout_mins: 'number',
      },
    },
    builtIn: ['generalist'],
    template: bracedAgent,
    enforces: 'tools',
    tools: { ...agentTools, Skill: 'activate_skill', 'mcp__*': 'mcp_*' },
    mcpTool: listedOnGemini,
    fields: ({ tools }) => ({ tools }),
  },
  plugin: {
    noun: 'extension',
    install: 'gemini extensions install {folder}',
    holds: ['commands', 'agents'],
    namespaces: ['skills'],
    installedAt: 'extensions/{name}',
    manifests: ({ name, version, description }) => ({ 'gemini-extension.json': { name, version, description } }),
  },
  builtInCommands: BUILT_IN_COMMANDS.trim().split(/\s+/),
  tools: { ...agentTools, Task: 'invoke_agent', Skill: 'activate_skill' },
  addFolder: 'gemini --include-directories',
  shadowedBy: ['.agents/skills'],
};
