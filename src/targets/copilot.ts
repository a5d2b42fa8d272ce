import { standardSkill } from './formats.js';
import type { Target } from './model.js';
import { dollarDigit } from './templates.js';

/** Copilot resolves these of Claude's names itself, to whichever tools the model has. */
const ALIASES = 'Read Write Edit MultiEdit NotebookEdit Bash Grep Glob WebFetch WebSearch Task TodoWrite'.split(' ');

export const copilot: Target = {
  id: 'copilot',
  name: 'Copilot CLI',
  evidence: 'run',
  asking: { id: 'copilot', tool: 'ask_user' },
  projectFolder: '.github',
  userFolder: { path: '.copilot', variable: 'COPILOT_HOME' },
  skills: {
    ...standardSkill,
    keys: [...standardSkill.keys, 'argument-hint', 'disable-model-invocation', 'user-invocable'],
    manualCaveat: 'its `skill` tool cannot find a manual skill, which may make it unreachable, as under `copilot -p`',
    template: {
      allArguments: '$ARGUMENTS',
      firstArgument: 0,
      onlyWhenTyped: true,
      hazards: [
        {
          ...dollarDigit,
          pattern: /(?<!\\)\$\d+/g,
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
    maxCharacters: 30_000,
    enforces: 'tools',
    // No question tool: a subagent is never offered one, even if it is listed.
    tools: { ...Object.fromEntries(ALIASES.map((name) => [name, name])), Skill: 'skill' },
    mcpTool: (server, tool) => `${server}/${tool}`,
    fields: ({ tools }) => ({ tools }),
  },
  plugin: {
    noun: 'plugin',
    holds: ['agents'],
    namespaces: ['skills', 'agents'],
    manifests: (about) => ({ 'plugin.json': about }),
  },
  tools: { Read: 'view', Bash: 'bash', Glob: 'glob', WebFetch: 'web_fetch', Task: 'task', Skill: 'skill' },
};
