import type { PlannedFile, PlanOptions } from '../../core/plan.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { Fields } from '../../targets/fields.js';
import type { Target } from '../../targets/model.js';
import { pluginMetadata, requirePluginFormat } from '../layout/plugin.js';
import { shippedSource } from '../shipped.js';

/** The files that each output folder has once: a plugin's manifests and the question tool. `added` has more keys for JSON files. */
export function rootFiles(
  target: Target,
  plugin: SourcePlugin,
  options: PlanOptions,
  added: Record<string, Fields> = {},
): Pick<PlannedFile, 'path' | 'bytes' | 'isDeclaration'>[] {
  const manifests =
    options.layout === 'plugin' ? requirePluginFormat(target).manifests(pluginMetadata(plugin, options.prefix)) : {};
  for (const [path, keys] of Object.entries(added)) manifests[path] = { ...(manifests[path] as Fields), ...keys };
  const texts = Object.entries(manifests).map(([path, json]) => ({ path, text: `${JSON.stringify(json, null, 2)}\n` }));
  if (options.askTool && target.askTool)
    texts.push({ path: target.askTool.path, text: shippedSource(target.askTool.program) });
  return texts.map(({ path, text }) => ({
    path,
    bytes: Buffer.from(text),
    ...(path in added && { isDeclaration: true }),
  }));
}
