import { agents } from './agents.js';
import type { Target } from './model.js';

export const antigravity: Target = {
  ...agents,
  id: 'antigravity',
  name: 'Antigravity',
  userFolder: { path: '.gemini/antigravity' },
  commands: { path: 'workflows/{name}.md', invocation: '/{name}', keys: [], projectOnly: true },
  agents: {
    path: 'agents/{name}.md',
    invocation: 'use the {name} agent',
    keys: ['name'],
    enforces: 'nothing',
    projectOnly: true,
  },
};
