import type { CodeKind, PlanOptions } from '../core/plan.js';
import { declaredCode, declaresServers, PLACES } from '../source/code.js';
import type { SourcePlugin } from '../source/plugins.js';
import { readHooks } from './hooks/read.js';
import { findDeclarations } from './mcp/declarations.js';
import { withoutWithheld } from './project/servers.js';

/** Whether consent to `kind` would port anything. */
export function hasCode(plugin: SourcePlugin, kind: CodeKind, options: PlanOptions): boolean {
  if (kind === 'mcp')
    return declaresServers(plugin) && withoutWithheld(findDeclarations(plugin), plugin, options).servers.length > 0;
  if (!declaredCode(plugin).includes(kind)) return false;
  if (kind === 'hooks') return readHooks(plugin).hooks.length > 0;
  const { key, file } = PLACES.lsp;
  return findDeclarations(plugin, { key, usual: plugin.files.get(file) }).servers.length > 0;
}
