import type { Diagnostic } from '../../core/diagnostics/index.js';
import { hasConsent, howToConsent, type PlanOptions } from '../../core/plan.js';
import { declaresServers, heldBackServers } from '../../source/code.js';
import { heldBackWarnings } from '../../source/held-back.js';
import type { RequiredFile } from '../files/shipping.js';
import { withoutWithheld } from '../project/servers.js';
import type { Choice } from '../select/choice.js';
import { findDeclarations, notPorted } from './declarations.js';
import { checkServerPaths, filesForServer } from './paths.js';
import { type FoundServer, readServer } from './read.js';

export interface FoundServers {
  found: FoundServer[];
  /** The plugins' files that they run. */
  required: RequiredFile[];
  diagnostics: Diagnostic[];
}

/** The servers to port. Without consent there are none, and each file that declares some is reported. */
export function findServers({ plugins, components }: Choice, options: PlanOptions): FoundServers {
  const isApproved = hasConsent('mcp', options);
  const found: FoundServer[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const plugin of plugins.filter(declaresServers)) {
    const { shownAs, heldBack } = heldBackServers(plugin);
    // In a project, an ignored file holds one person's own servers.
    if (plugin.manifest || isApproved) diagnostics.push(...heldBackWarnings(shownAs, heldBack));
    const declared = withoutWithheld(findDeclarations(plugin), plugin, options);
    diagnostics.push(...declared.diagnostics);
    if (!isApproved) {
      diagnostics.push(...notPorted('MCP servers', declared.servers, howToConsent('mcp')));
      continue;
    }
    for (const declaration of declared.servers) {
      const read = readServer(declaration, plugin);
      if (read.server) found.push(read.server);
      diagnostics.push(...read.diagnostics);
    }
  }
  return {
    found,
    required: found.flatMap(filesForServer),
    diagnostics: [...diagnostics, ...found.flatMap((server) => [...checkServerPaths(server, components, options)])],
  };
}
