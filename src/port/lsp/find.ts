import type { Diagnostic } from '../../core/diagnostics/index.js';
import { hasConsent, type PlanOptions } from '../../core/plan.js';
import { PLACES } from '../../source/code.js';
import type { RequiredFile } from '../files/shipping.js';
import { type DeclaredServer, findDeclarations } from '../mcp/declarations.js';
import { checkServerPaths, filesForServer } from '../mcp/paths.js';
import type { Choice } from '../select/choice.js';
import { type FoundLanguageServer, readLanguageServer } from './read.js';

export interface FoundLanguageServers {
  declared: DeclaredServer[];
  /** None without consent. */
  found: FoundLanguageServer[];
  /** The plugins' files that they run. */
  required: RequiredFile[];
  diagnostics: Diagnostic[];
}

/** Only a plugin has language servers: Claude Code ignores a project's `.lsp.json`. */
export function findLanguageServers({ plugins, components }: Choice, options: PlanOptions): FoundLanguageServers {
  const { key, file } = PLACES.lsp;
  const declarations = plugins
    .filter(({ isProject, files, manifest }) => !isProject && (files.has(file) || manifest?.[key]))
    .map((plugin) => ({ plugin, ...findDeclarations(plugin, { key, usual: plugin.files.get(file) }) }));
  const read = hasConsent('lsp', options)
    ? declarations.flatMap(({ plugin, servers }) => servers.map((each) => readLanguageServer(each, plugin)))
    : [];
  const found = read.flatMap(({ server }) => server ?? []);
  return {
    declared: declarations.flatMap(({ servers }) => servers),
    found,
    required: found.flatMap(filesForServer),
    diagnostics: [
      ...[...declarations, ...read].flatMap(({ diagnostics }) => diagnostics),
      ...found.flatMap((server) => [...checkServerPaths(server, components, options)]),
    ],
  };
}
