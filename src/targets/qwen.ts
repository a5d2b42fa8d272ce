import { standardSkill } from './formats.js';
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

export const qwen: Target = {
  id: 'qwen',
  name: 'Qwen Code',
  evidence: 'run',
  asking: { id: 'qwen', tool: 'ask_user_question' },
  projectFolder: '.qwen',
  userFolder: { path: '.qwen', variable: 'QWEN_HOME' },
  skills: { ...standardSkill, keys: [...standardSkill.keys, 'disable-model-invocation'] },
  // It offers commands to the model too, unless they are marked.
  commands: {
    path: 'commands/{name}.md',
    invocation: '/{name}',
    keys: ['disable-model-invocation'],
    template: bracedCommand,
  },
  agents: {
    path: 'agents/{name}.md',
    invocation: 'use the {name} agent',
    keys: ['name', 'model', 'color'],
    template: bracedAgent,
    enforces: 'tools',
    tools: agentTools,
    // An empty list would give the agent every tool.
    fields: ({ tools }) => ({ tools: tools?.length === 0 ? [agentTools.TodoWrite] : tools }),
  },
  tools: { ...agentTools, Task: 'agent' },
};
