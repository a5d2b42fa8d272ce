import { asObject, type JsonObject } from '../core/json.js';
import type { PluginIdentity } from '../core/plan.js';

/** What a plugin's manifest says of who it is. */
export function pluginIdentity(manifest: JsonObject | undefined): PluginIdentity | undefined {
  const { name, version, repository, author } = manifest ?? {};
  const pluginName = nonEmptyText(name);
  if (pluginName === undefined) return undefined;
  return {
    name: pluginName,
    version: nonEmptyText(version),
    repository: nonEmptyText(repository) ?? nonEmptyText(asObject(repository)?.url),
    author: nonEmptyText(author) ?? nonEmptyText(asObject(author)?.name),
  };
}

function nonEmptyText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined;
}
