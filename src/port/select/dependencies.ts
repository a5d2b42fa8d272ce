import { addToGroup, groupBy } from '../../core/order.js';
import type { Component } from '../../source/component.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove } from '../../source/tree.js';
import { type ComponentFile, field, type MarkdownFile } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { scriptPaths } from '../files/script-paths.js';
import { memoise } from '../memoise.js';
import { knownNames } from '../names/names.js';
import type { NameReference } from '../names/references.js';

/** An agent preloads its `skills`, and a skill can run in an `agent`. */
const NAMING_KEYS = { skills: 'skill', agent: 'agent' } as const;
const LIST_ITEM = /[^\s,]+/g;

/** Gives the components that one refers to, in its own text, its scripts or any supporting file that it leads to. */
export function dependencyFinder(
  components: readonly ComponentFile[],
  scans: readonly FileReferences[],
): (component: Component) => Set<Component> {
  const byComponent = new Map(scans.map((scan) => [scan.doc.component, scan]));
  const supporting = groupBy(
    scans.filter(({ doc }) => !doc.component),
    ({ doc }) => doc.plugin,
  );
  const contents = memoise((plugin: SourcePlugin) => ({
    files: indexByPath(supporting.get(plugin) ?? [], ({ doc }) => doc.file.path),
    components: indexByPath(plugin.components, ({ path }) => path),
  }));

  const direct = memoise(({ doc, references, description, paths }: FileReferences) => {
    const needs = new Set([...references, ...description.references].filter(isMeant).map(({ component }) => component));
    const leadsTo = new Set<FileReferences>();
    for (const { path, sibling } of paths.found) {
      // The plugin's bare root leads to everything, and so tells nothing.
      if (path === '' && !sibling) continue;
      const owner = sibling ?? doc.plugin;
      const skill = enclosingSkill(owner, path);
      for (const other of skill ? [skill] : (contents(owner).components.get(path) ?? [])) needs.add(other);
      for (const scan of skill ? [] : (contents(doc.plugin).files.get(path) ?? [])) leadsTo.add(scan);
    }
    return { needs, leadsTo };
  });

  return (component) => {
    const start = byComponent.get(component) as FileReferences;
    const inFolder = component.folder === undefined ? [] : contents(start.doc.plugin).files.get(component.folder);
    const needed = new Set(namedInFields(start.doc, components));
    const reached = new Set([start, ...(inFolder ?? [])]);
    for (const scan of reached) {
      const { needs, leadsTo } = direct(scan);
      for (const other of needs) needed.add(other);
      for (const next of leadsTo) reached.add(next);
    }
    const { plugin } = start.doc;
    for (const [script, paths] of scriptPaths(plugin)) {
      if (enclosingSkill(plugin, script.path) !== component) continue;
      for (const { path } of paths) needed.add(enclosingSkill(plugin, path) ?? component);
    }
    needed.delete(component);
    return needed;
  };
}

/** Each item under its own path, and under each folder that holds it. */
function indexByPath<Item>(items: readonly Item[], path: (item: Item) => string): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) for (const key of [...foldersAbove(path(item)), path(item)]) addToGroup(index, key, item);
  return index;
}

function namedInFields(doc: MarkdownFile, components: readonly ComponentFile[]): Component[] {
  return Object.entries(NAMING_KEYS).flatMap(([key, kind]) => {
    const names: string[] = String(field(doc, key) ?? '').match(LIST_ITEM) ?? [];
    const others = names.length > 0 ? components.filter(({ component }) => component.kind === kind) : [];
    return others.flatMap((other) => {
      const known = knownNames(other).filter((name) => other.plugin === doc.plugin || name.includes(':'));
      return known.some((name) => names.includes(name)) ? other.component : [];
    });
  });
}

/** A bare `review` is an ordinary word, and a bare `code-reviewer` is not. */
function isMeant({ form }: NameReference): boolean {
  return form !== 'word';
}
