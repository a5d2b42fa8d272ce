// The third stage: the name and the place of everything on one target.

import { posix } from 'node:path';
import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { ComponentKind, PlanOptions } from '../../core/plan.js';
import { declaredCode } from '../../source/code.js';
import type { Component } from '../../source/component.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { topFolder } from '../../source/tree.js';
import { SUPPORT_FOLDER } from '../../targets/folders.js';
import type { Target } from '../../targets/model.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { slug } from '../names/names.js';
import { isOutside, joinPath, withoutStepsUp } from '../paths/resolve.js';
import { assignLocations, formatFor, KINDS, type OutputLocation } from './locations.js';
import { packageSlug } from './plugin.js';

export interface NamedServer {
  plugin: SourcePlugin;
  name: string;
  portedName: string;
}

/** Where everything goes on one target, and under which name. */
export interface TargetLayout {
  target: Target;
  options: PlanOptions;
  /** Every skill, command and agent of the run, chosen or not. */
  components: readonly ComponentFile[];
  /** The MCP servers that are ported to it. */
  servers: readonly NamedServer[];
  /** The name of the package that a plugin is written into, in the plugin layout. */
  packageName(plugin: SourcePlugin): string | undefined;
  /** What comes before a path from the target's root to make it a planned path. */
  root(plugin: SourcePlugin): string;
  locate(component: Component): OutputLocation;
  /** What a component of this kind becomes. Undefined if the run has none. */
  sample(kind: ComponentKind): OutputLocation | undefined;
  /** Where a plugin's files go that are part of no skill, from the target's root. */
  supportFolder(plugin: SourcePlugin): string;
  /** Where a file or folder of a plugin goes, from the target's root. */
  outputPath(plugin: SourcePlugin, path: string): string;
  /** About the names that changed. */
  diagnostics: Diagnostic[];
}

export function layOut(
  { plugins, components: docs }: { plugins: readonly SourcePlugin[]; components: readonly ComponentFile[] },
  target: Target,
  options: PlanOptions,
): TargetLayout {
  const hasPort = (plugin: SourcePlugin): boolean =>
    plugin.components.length > 0 || declaredCode(plugin).some((kind) => target[kind]);
  const packaged = options.layout === 'plugin' ? plugins.filter(hasPort) : [];
  const packageNames = new Map(packaged.map((plugin) => [plugin, packageSlug(plugin, options.prefix)]));
  const hasSeveral = new Set(packageNames.values()).size > 1 || packaged.some(({ hasSiblings }) => hasSiblings);
  const { locations, diagnostics } = assignLocations(target, docs, (doc) => packageNames.get(doc.plugin), options);
  const samples = new Map([...locations].map(([component, location]) => [component.kind, location]));
  const locate = (component: Component): OutputLocation => locations.get(component) as OutputLocation;
  const kindFolder = (kind: ComponentKind): string => topFolder(formatFor(target, kind).path);
  const supportFolder = (plugin: SourcePlugin): string => {
    const owner = packageNames.has(plugin) ? undefined : (plugin.pluginName ?? plugin.scope ?? options.prefix);
    return owner ? `${SUPPORT_FOLDER}/${slug(owner)}` : SUPPORT_FOLDER;
  };
  return {
    target,
    options,
    diagnostics,
    components: docs,
    servers: [],
    locate,
    supportFolder,
    packageName: (plugin) => packageNames.get(plugin),
    sample: (kind) => samples.get(kind),
    root(plugin) {
      if (packageNames.has(plugin)) return hasSeveral ? `${target.id}/${packageNames.get(plugin)}` : target.id;
      return options.global ? '' : target.projectFolder;
    },
    outputPath(plugin, path) {
      const component = plugin.componentFiles.get(path);
      if (component) return locate(component).path;
      const skill = isOutside(path) ? undefined : enclosingSkill(plugin, path);
      if (skill) return posix.join(kindFolder('skill'), locate(skill).name, path.slice(skill.folder?.length));
      const kind = KINDS.find((each) => path === `${each}s`);
      if (kind) return kindFolder(kind);
      return joinPath(supportFolder(plugin), withoutStepsUp(path));
    },
  };
}
