import { standardSkill } from './formats.js';
import type { Target } from './model.js';

export const kiro: Target = {
  id: 'kiro',
  name: 'Kiro',
  evidence: 'read',
  asking: { id: 'kiro' },
  projectFolder: '.kiro',
  userFolder: { path: '.kiro' },
  skills: standardSkill,
  // The IDE's form. Its tool names are not established, so no list is written.
  agents: {
    path: 'agents/{name}.md',
    invocation: 'use the {name} agent',
    keys: ['name', 'model'],
    enforces: 'nothing',
  },
};
