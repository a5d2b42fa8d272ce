// What a project or a user has set up in Claude Code besides skills, commands, agents, hooks and servers.

import type { PluginAnalysis } from '../analyse/index.js';
import type { PluginRule } from '../hooks/rules.js';
import type { TargetLayout } from '../layout/index.js';
import type { PortOutput } from '../output.js';
import type { Choice } from '../select/choice.js';
import { emitInstructions } from './instructions.js';
import { checkEnabledPlugins } from './plugins.js';
import { portRules } from './rules.js';
import { keepServersOff } from './servers.js';
import { checkSettings } from './settings.js';

export interface PortedSetups {
  /** For the hook adapter. */
  rules: PluginRule[];
  outputs: PortOutput[];
}

export function portSetups({ plugins }: Choice, analysis: PluginAnalysis, layout: TargetLayout): PortedSetups {
  const ports = plugins
    .filter(({ isProject }) => isProject)
    .map((project) => {
      const permissions = portRules(project, layout);
      const diagnostics = [...checkSettings(project), ...checkEnabledPlugins(project, layout.options)];
      return {
        rules: permissions.rules,
        outputs: [
          permissions,
          emitInstructions(project, analysis, layout),
          keepServersOff(project, layout),
          { diagnostics },
        ],
      };
    });
  return { rules: ports.flatMap(({ rules }) => rules), outputs: ports.flatMap(({ outputs }) => outputs) };
}
