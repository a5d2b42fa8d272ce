import { addToGroup } from '../../core/order.js';
import type { Component } from '../../source/component.js';
import { scalarText } from '../../source/frontmatter.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { memoiseWeakly } from '../memoise.js';
import { claudeName } from './names.js';

/** In a frontmatter, the name of a plugin's component needs the plugin's before it. Only a skill's own `name` does not. */
function fullNames(doc: ComponentFile): string[] {
  const { plugin, component } = doc;
  const names = [claudeName(doc), component.alias ?? []].flat();
  const written = component.kind === 'agent' ? undefined : scalarText(field(doc, 'name'));
  return names.map((name) => (plugin.pluginName ? `${plugin.pluginName}:${name}` : name)).concat(written || []);
}

type LookupKind = 'agent' | 'skill';
type LookupIndex = Record<LookupKind, Map<string, Component[]>>;

/** Most runs have no name in a frontmatter, so the index is made when first needed. */
const indexFor = memoiseWeakly(buildIndex);

/** The agents, or the skills and commands together, by each name that Claude Code has for them. */
export function componentsByName(kind: LookupKind, layout: TargetLayout): ReadonlyMap<string, readonly Component[]> {
  return indexFor(layout.components)[kind];
}

export function componentNamed(name: string, kind: LookupKind, layout: TargetLayout): Component | undefined {
  return componentsByName(kind, layout).get(name)?.[0];
}

function buildIndex(docs: readonly ComponentFile[]): LookupIndex {
  const index: LookupIndex = { agent: new Map(), skill: new Map() };
  for (const doc of docs) {
    const known = index[doc.component.kind === 'agent' ? 'agent' : 'skill'];
    for (const name of new Set(fullNames(doc))) addToGroup(known, name, doc.component);
  }
  return index;
}
