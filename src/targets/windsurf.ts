import { standardSkill } from './formats.js';
import type { Target } from './model.js';

export const windsurf: Target = {
  id: 'windsurf',
  name: 'Windsurf',
  evidence: 'read',
  asking: { id: 'windsurf' },
  projectFolder: '.windsurf',
  userFolder: { path: '.codeium/windsurf' },
  skills: { ...standardSkill, invocation: '@{name}' },
  commands: { path: 'workflows/{name}.md', invocation: '/{name}', keys: [], projectOnly: true },
};
