import { InputError } from '../../core/errors.js';
import { textOf } from '../../source/frontmatter.js';
import { asObject, type JsonObject, peekJson } from '../../source/json.js';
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
  return plugin.pluginName || prefix || textOf(describing(plugin).name);
}

/** Only keys that every installer takes. */
export function pluginMetadata(plugin: SourcePlugin, prefix: string | undefined): PluginMetadata {
  const json = describing(plugin);
  const name = packageSlug(plugin, prefix);
  const author = textOf(json.author);
  return {
    name,
    version: textOf(json.version) || '0.0.0',
    description: textOf(json.description) || `The skills of ${name}`,
    author: author ? { name: author } : asObject(json.author),
    homepage: textOf(json.homepage),
    repository: textOf(json.repository) ?? textOf(asObject(json.repository)?.url),
    license: textOf(json.license),
    keywords: Array.isArray(json.keywords) ? json.keywords.flatMap((word) => textOf(word) ?? []) : undefined,
  };
}

function describing(plugin: SourcePlugin): JsonObject {
  return plugin.manifest ?? peekJson(plugin.files.get('package.json')) ?? {};
}
