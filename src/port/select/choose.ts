import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { InputError } from '../../core/errors.js';
import { suggestOrList } from '../../core/nearest.js';
import type { PluginCandidate } from '../../source/candidates.js';
import type { Component } from '../../source/component.js';
import { globMatcher } from '../../source/globs.js';
import type { PluginAnalysis } from '../analyse/index.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { allSpellings, claudeName, SIGIL } from '../names/names.js';
import { dependencyFinder } from './dependencies.js';
import { allScans, type PluginFiles } from './files.js';

export function choosePlugins(candidates: readonly PluginCandidate[], globs: readonly string[]): Set<PluginCandidate> {
  const named = candidates.filter(({ names }) => names.length > 0);
  if (named.length === 0) {
    throw new InputError('--plugin chooses among plugins, and the sources contain none. Drop it, or use --only');
  }
  return matching(new Map(named.map((plugin) => [plugin, plugin.names])), globs, 'plugin');
}

/** The components that the globs name, or all without globs, and the collected ones that they depend on. */
export function chooseComponents(
  analysis: PluginAnalysis,
  collected: readonly PluginFiles[],
  globs: readonly string[],
): { components: Set<Component>; diagnostics: Diagnostic[] } {
  const docs = new Map(analysis.components.map((doc) => [doc.component, doc]));
  const plugins = new Set(collected.map(({ plugin }) => plugin));
  const offered = analysis.components.filter(({ plugin }) => plugins.has(plugin));
  const names = new Map(offered.map((doc) => [doc, allSpellings(doc)]));
  const chosen = new Set(globs.length > 0 ? matching(names, globs, 'skill, command or agent') : offered);
  const findDependencies = dependencyFinder(analysis.components, allScans(collected));
  const diagnostics: Diagnostic[] = [];
  for (const doc of chosen) {
    const needed = [...findDependencies(doc.component)].flatMap((component) => docs.get(component) ?? []);
    const added = needed.filter((other) => names.has(other) && !chosen.has(other));
    for (const other of added) chosen.add(other);
    const place = { path: doc.file.shownAs };
    if (added.length > 0) diagnostics.push(diagnose('brought-along', place, { names: added.map(described) }));
    for (const other of needed.filter((each) => !names.has(each))) {
      diagnostics.push(
        diagnose('plugin-not-chosen', place, { name: described(other), plugin: other.plugin.pluginName ?? '' }),
      );
    }
  }
  return { components: new Set([...chosen].map(({ component }) => component)), diagnostics };
}

function described(doc: ComponentFile): string {
  return `the ${doc.component.kind} ${claudeName(doc)}`;
}

/** Each glob must match something. */
function matching<Item>(
  items: ReadonlyMap<Item, readonly string[]>,
  globs: readonly string[],
  noun: string,
): Set<Item> {
  const found = new Set<Item>();
  for (const glob of globs) {
    const matches = globMatcher([glob.replace(SIGIL, '').toLowerCase()]);
    const named = [...items].filter(([, names]) => matches(...names.map((name) => name.toLowerCase())));
    if (named.length === 0) throw unknown(glob, noun, [...new Set([...items.values()].map(([name = '']) => name))]);
    for (const [item] of named) found.add(item);
  }
  return found;
}

function unknown(glob: string, noun: string, choices: string[]): InputError {
  return new InputError(`no ${noun} is named "${glob}".${suggestOrList(glob, choices)}`);
}
