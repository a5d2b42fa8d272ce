import { standardSkill } from './formats.js';
import { qwenHooks } from './hooks/qwen.js';
import { qwenMcp } from './mcp/qwen.js';
import type { Target } from './model.js';
import { bracedAgent, bracedCommand } from './templates.js';

const agentTools = {
  Read: 'read_file',
  Write: 'write_file',
  Edit: 'edit',
  MultiEdit: 'edit',
  Bash: 'run_shell_command',
  Grep: 'grep_search',
  Glob: 'glob',
  WebFetch: 'web_fetch',
  WebSearch: 'web_search',
  TodoWrite: 'todo_write',
  Skill: 'skill',
};

const BUILT_IN_COMMANDS = `
  advisor agents approval-mode arena auth branch btw bug cd clear compress compress-fast config context coordinate
  copy curator delete diff directory docs doctor dream editor effort export extensions forget fork goal goal-draft
  help history hooks ide import-config init insight language learn log loop lsp mcp memory model output-style
  peers permissions plan qc-helper quit recap reload-plugins remember rename restore resume review rewind settings
  setup-github simplify skills stats status statusline summary tasks terminal-setup theme tools trust vim voice
  workflows`;

export const qwen: Target = {
  id: 'qwen',
  name: 'Qwen Code',
  evidence: 'run',
  asking: { id: 'qwen', tool: 'ask_user_question' },
  agentTypes: { general: 'general-purpose', explorer: 'Explore' },
  instructions: { file: 'QWEN.md', userFile: 'QWEN.md', loadsClaudeFile: 'never' },
  projectFolder: '.qwen',
  userFolder: { path: '.qwen', variable: 'QWEN_HOME' },
  skills: { ...standardSkill, anyScript: 'letters', keys: [...standardSkill.keys, 'disable-model-invocation'] },
  // It offers commands to the model too, unless they are marked.
  commands: {
    path: 'commands/{name}.md',
    invocation: '/{name}',
    keys: ['disable-model-invocation'],
    isOffered: true,
    anyScript: 'letters',
    template: bracedCommand,
  },
  agents: {
    path: 'agents/{name}.md',
    invocation: 'use the {name} agent',
    keys: ['name', 'model', 'color'],
    own: { keys: { tools: 'list', disallowedTools: 'list' } },
    anyScript: 'letters',
    template: bracedAgent,
    enforces: 'tools',
    tools: agentTools,
    mcpTool: (server, tool) => (tool.includes('*') ? undefined : qwenMcp.toolName?.(server, tool)),
    // An empty list would give the agent every tool.
    fields: ({ tools }) => ({ tools: tools?.length === 0 ? [agentTools.TodoWrite] : tools }),
  },
  builtInCommands: BUILT_IN_COMMANDS.trim().split(/\s+/),
  hooks: qwenHooks,
  mcp: qwenMcp,
  tools: { ...agentTools, Task: 'agent' },
};
