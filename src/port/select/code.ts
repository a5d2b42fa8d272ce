import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { PlanOptions } from '../../core/plan.js';
import type { Target } from '../../targets/model.js';
import type { RequiredFile } from '../files/shipping.js';
import { type FoundHooks, findHooks } from '../hooks/index.js';
import { type FoundLanguageServers, findLanguageServers } from '../lsp/find.js';
import { type FoundServers, findServers } from '../mcp/find.js';
import type { Choice } from './choice.js';

/** The hooks and servers to port, which are the same for every target. */
export interface PluginCode {
  servers: FoundServers;
  hooks: FoundHooks;
  languageServers: FoundLanguageServers;
  diagnostics: Diagnostic[];
}

export function findCode(choice: Choice, options: PlanOptions): PluginCode {
  const servers = findServers(choice, options);
  const hooks = findHooks(choice.plugins, options);
  const languageServers = findLanguageServers(choice, options);
  const diagnostics = [servers, hooks, languageServers].flatMap((each) => each.diagnostics);
  return { servers, hooks, languageServers, diagnostics };
}

/** The files that are run by the hooks and servers which a target takes. */
export function requiredFiles({ servers, hooks, languageServers }: PluginCode, target: Target): RequiredFile[] {
  return [
    ...(target.mcp ? servers.required : []),
    ...(target.hooks ? hooks.required : []),
    ...(target.lsp ? languageServers.required : []),
  ];
}
