// What every planned file, entry and command takes from its plugin.

import type { PlannedFile } from '../../core/plan.js';
import { pluginIdentity } from '../../source/identity.js';
import type { PluginFile, SourcePlugin } from '../../source/plugins.js';
import { findSetup } from '../../source/project/settings.js';
import type { TargetLayout } from '../layout/index.js';
import type { WithOrigin } from '../output.js';
import { joinPath } from '../paths/resolve.js';

export function ownership({ plugin, file }: PluginFile): Pick<PlannedFile, 'source' | 'plugin'> {
  return { source: file.source, plugin: pluginIdentity(plugin.manifest) };
}

/** `path` starts at the plugin's root on the target. */
export function plannedPath(layout: TargetLayout, plugin: SourcePlugin, path: string): string {
  return joinPath(layout.root(plugin), path);
}

/** `file.path` starts at the plugin's root on the target. */
export function plannedFile(
  from: PluginFile,
  file: Pick<PlannedFile, 'path' | 'bytes'> & Partial<PlannedFile>,
  layout: TargetLayout,
): WithOrigin<PlannedFile> {
  const path = plannedPath(layout, from.plugin, file.path);
  return { executable: false, ...file, path, target: layout.target.id, ...ownership(from), origin: from.file.shownAs };
}

/** Stands for a plugin that has no file of its own to name. */
export function anyFile(plugin: SourcePlugin): PluginFile | undefined {
  const setup = findSetup(plugin);
  const [file = setup?.settings[0] && { ...setup.settings[0], source: setup.source }] = plugin.files.values();
  return file && { plugin, file };
}
