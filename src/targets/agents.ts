import { agentPlugin } from './agent-plugins.js';
import { standardSkill } from './formats.js';
import type { Target } from './model.js';

/** Many runtimes read this folder, so nothing in it names one runtime's tools or syntax. */
export const agents: Target = {
  id: 'agents',
  name: 'Agent Skills',
  evidence: 'read',
  notInAll: true,
  isCommonWord: true,
  asking: { id: 'agents' },
  projectFolder: '.agents',
  userFolder: { path: '.agents' },
  skills: standardSkill,
  plugin: agentPlugin,
};
