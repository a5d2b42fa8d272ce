// Scripts are copied as they are, so a path by which one leaves its skill holds only if both ends move alike.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { locator } from '../../core/position.js';
import type { Component } from '../../source/component.js';
import { enclosingSkill, type PluginFile } from '../../source/plugins.js';
import type { TargetLayout } from '../layout/index.js';

/** A path by which a skill's script leads to something else of its plugin. */
export interface ScriptPath extends PluginFile {
  line: number;
  written: string;
  /** From the plugin's folder. */
  path: string;
}

const PATH_UPWARDS = /(?:\.\.\/){1,20}[\w-][\w.-]*/g;

/** The first for each thing that the script leads to. */
export function findScriptPaths({ plugin, file }: PluginFile): ScriptPath[] {
  const skill = enclosingSkill(plugin, file.path);
  if (!skill) return [];
  const text = toText(file.bytes);
  const found = new Map<string, ScriptPath>();
  for (const { 0: written, index } of text.matchAll(PATH_UPWARDS)) {
    const path = posix.join(file.path, '..', written);
    const exists = plugin.files.has(path) || plugin.folders.has(path);
    // After the script's own name, it is a sample argument in the script's help.
    const isArgument = text.endsWith(`${posix.basename(file.path)} `, index);
    if (!exists || isArgument || found.has(path) || enclosingSkill(plugin, path) === skill) continue;
    found.set(path, { plugin, file, written, path, line: locator(text)(index).line });
  }
  return [...found.values()];
}

/** Once for each skill and each thing that its scripts no longer find, since one move fixes them all. */
export function* checkScriptPaths(
  paths: readonly ScriptPath[],
  chosen: ReadonlySet<Component>,
  layout: TargetLayout,
): Generator<Diagnostic> {
  const dead = paths.filter((each) => !stillHolds(each, chosen, layout));
  const causeKey = ({ plugin, file, path }: ScriptPath): string =>
    JSON.stringify([plugin.shownAs, enclosingSkill(plugin, file.path)?.folder, path]);
  for (const group of groupBy(dead, causeKey).values()) {
    const { file, line, path } = group[0] as ScriptPath;
    yield diagnose('script-path', { path: file.shownAs, line }, { path, count: group.length });
  }
}

/** Only another skill's folder is sure to ship whole, and only if that skill is ported. */
function stillHolds(
  { plugin, file, written, path }: ScriptPath,
  chosen: ReadonlySet<Component>,
  layout: TargetLayout,
): boolean {
  const skill = enclosingSkill(plugin, path);
  if (!skill || !chosen.has(skill)) return false;
  return posix.join(layout.outputPath(plugin, file.path), '..', written) === layout.outputPath(plugin, path);
}
