// What every planned file, entry and command takes from its plugin.
import { posix } from 'node:path';
import type { PlannedFile } from '../../core/plan.js';
import { pluginIdentity } from '../../source/identity.js';
import type { PluginFile, SourcePlugin } from '../../source/plugins.js';
import type { TargetLayout } from '../layout/index.js';

export function ownership({ plugin, file }: PluginFile): Pick<PlannedFile, 'source' | 'plugin'> {
  return { source: file.source, plugin: pluginIdentity(plugin.manifest) };
}

/** `path` starts at the plugin's root on the target. */
export function plannedPath(layout: TargetLayout, plugin: SourcePlugin, path: string): string {
  return posix.join(layout.root(plugin), path);
}
