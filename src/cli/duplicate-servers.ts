import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { showInside } from '../core/disk.js';
import type { Plan } from '../core/plan.js';
import type { Destination } from '../install/destination.js';
import { asFile, createInspector } from '../install/disk-entry.js';
import { SettingsDocument } from '../install/settings/document.js';
import { type Keys, SettingsError } from '../install/settings/syntax.js';
import { unprefixedName } from '../port/mcp/names.js';
import { targetById } from '../targets/index.js';

/** Where a server is ported under a longer name, it does not conflict with the user's own entry, so both would start. */
export function findDuplicateServers(destination: Destination, { settings = [] }: Plan): Diagnostic[] {
  return settings.flatMap(({ target, file, keys: [key = '', portedName = ''] }) => {
    const { name: runtime, mcp } = targetById(target);
    const name = mcp?.mergesByName && destination.targets.includes(target) ? unprefixedName(portedName) : undefined;
    if (name === undefined || !hasEntry(destination, file.path, [key, name])) return [];
    const place = { path: showInside(destination.shownAs, file.path) };
    return diagnose('duplicate-server', place, { name, portedName, runtime });
  });
}

function hasEntry(destination: Destination, path: string, keys: Keys): boolean {
  const file = asFile(createInspector(destination)(path));
  try {
    return file !== undefined && new SettingsDocument(path, file.read()).valueAt(keys) !== undefined;
  } catch (error) {
    // The comparison reports a file that cannot be parsed.
    if (error instanceof SettingsError) return false;
    throw error;
  }
}
