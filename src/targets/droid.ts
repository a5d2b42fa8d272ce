import { agentsFile } from './equivalents.js';
import { standardSkill } from './formats.js';
import { droidHooks } from './hooks/droid.js';
import { droidMcp } from './mcp/droid.js';
import type { Target } from './model.js';

const agentTools = {
  Read: 'Read',
  LS: 'LS',
  Write: 'Create',
  Edit: 'Edit',
  MultiEdit: 'Edit',
  Bash: 'Execute',
  Grep: 'Grep',
  Glob: 'Glob',
  WebFetch: 'FetchUrl',
  WebSearch: 'WebSearch',
  TodoWrite: 'TodoWrite',
};

export const droid: Target = {
  id: 'droid',
  name: 'Droid',
  evidence: 'run',
  asking: { id: 'droid' },
  agentTypes: { general: 'worker', explorer: 'explorer' },
  instructions: { ...agentsFile, loadsClaudeFile: 'always' },
  projectFolder: '.factory',
  userFolder: { path: '.factory' },
  skills: {
    ...standardSkill,
    keys: [...standardSkill.keys, 'disable-model-invocation', 'user-invocable'],
    // In characters, with a custom model.
    list: {
      folders: [['.factory/skills'], ['.agents/skills'], ['~/.factory/skills'], ['~/.agents/skills']],
      room: 9610,
      reserved: (name) => `${name}\n`.length,
      cost: (_, description) => `: ${description}`.length,
      effect: 'lose their descriptions, so the model cannot tell when to use them',
      remedy: 'shorten the descriptions',
    },
  },
  commands: {
    path: 'commands/{name}.md',
    invocation: '/{name}',
    keys: ['argument-hint'],
    // It attaches `@path` too, but not from the home folder.
    template: { allArguments: '$ARGUMENTS', dropsArguments: true, hazards: [] },
  },
  agents: {
    path: 'droids/{name}.md',
    invocation: 'use the {name} droid',
    keys: ['name', 'model'],
    own: { effort: 'reasoningEffort', keys: { reasoningEffort: 'text', tools: 'list', mcpServers: 'list' } },
    maxDescription: 500,
    enforces: 'tools',
    tools: agentTools,
    alwaysHas: ['Skill'],
    fields: ({ tools }) => ({ tools }),
  },
  hooks: droidHooks,
  mcp: droidMcp,
  tools: { ...agentTools, Task: 'Task', Skill: 'Skill' },
};
