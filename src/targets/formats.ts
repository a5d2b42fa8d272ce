import type { SkillFormat } from './model.js';

/** A skill as the Agent Skills specification has it. */
export const standardSkill: SkillFormat = {
  path: 'skills/{name}/SKILL.md',
  invocation: '/{name}',
  keys: ['name', 'license', 'compatibility', 'metadata'],
  maxDescription: 1024,
};
