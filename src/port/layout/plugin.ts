import { InputError } from '../../core/errors.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { scalarText } from '../../source/frontmatter.js';
import { peekJson } from '../../source/json.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { targets } from '../../targets/index.js';
import type { PluginMetadata } from '../../targets/marketplaces.js';
import type { PluginFormat, Target } from '../../targets/model.js';
import { slug } from '../names/names.js';

export function requirePluginFormat(target: Target): PluginFormat {
  if (target.plugin) return target.plugin;
  const others = targets.flatMap((each) => (each.plugin ? each.id : []));
  throw new InputError(
    `--layout plugin has nothing to write for ${target.name}: it works for ${others.join(', ')}. Use --layout project, or --layout mirror to keep the source's own shape.`,
  );
}

export function packageSlug(plugin: SourcePlugin, prefix: string | undefined): string {
  return slug(declaredName(plugin, prefix) || plugin.name || 'skills');
}

export function declaredName(plugin: SourcePlugin, prefix: string | undefined): string | undefined {
  return plugin.pluginName || prefix || scalarText(manifestOrPackage(plugin).name);
}

/** Only keys that every installer takes. */
export function pluginMetadata(plugin: SourcePlugin, prefix: string | undefined): PluginMetadata {
  const json = manifestOrPackage(plugin);
  const name = packageSlug(plugin, prefix);
  const author = scalarText(json.author);
  return {
    name,
    version: scalarText(json.version) || '0.0.0',
    description: scalarText(json.description) || `The skills of ${name}`,
    author: author ? { name: author } : asObject(json.author),
    homepage: scalarText(json.homepage),
    repository: scalarText(json.repository) ?? scalarText(asObject(json.repository)?.url),
    license: scalarText(json.license),
    keywords: Array.isArray(json.keywords) ? json.keywords.flatMap((word) => scalarText(word) ?? []) : undefined,
  };
}

function manifestOrPackage(plugin: SourcePlugin): JsonObject {
  return plugin.manifest ?? peekJson(plugin.files.get('package.json')) ?? {};
}
