import { addToGroup, groupBy } from '../../core/order.js';
import type { Component } from '../../source/component.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove } from '../../source/tree.js';
import { type ComponentFile, field, type MarkdownFile } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { scriptPaths } from '../files/script-paths.js';
import { memoise } from '../memoise.js';
import { knownNames } from '../names/names.js';

/** An agent preloads its `skills`, and a skill can run in an `agent`. */
const NAMING_KEYS = { skills: 'skill', agent: 'agent' } as const;
const LIST_ITEM = /[^\s,]+/g;

/** A plugin's supporting pages and its components, each under its path and under every folder that holds it. */
interface PluginIndex {
  pages: Map<string, FileReferences[]>;
  components: Map<string, Component[]>;
}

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
  const index = memoise((plugin: SourcePlugin) => ({
    pages: indexByPath(supporting.get(plugin) ?? [], ({ doc }) => doc.file.path),
    components: indexByPath(plugin.components, ({ path }) => path),
  }));
  const direct = memoise((scan: FileReferences) => directReferences(scan, index));

  return (component) => {
    const start = byComponent.get(component) as FileReferences;
    const { plugin } = start.doc;
    const inFolder = component.folder === undefined ? [] : index(plugin).pages.get(component.folder);
    const reached = new Set([start, ...(inFolder ?? [])]);
    for (const scan of reached) for (const page of direct(scan).pages) reached.add(page);
    const needed = new Set([
      ...namedInFields(start.doc, components),
      ...[...reached].flatMap((scan) => direct(scan).components),
      ...namedInScripts(plugin, component),
    ]);
    needed.delete(component);
    return needed;
  };
}

/** The components and supporting pages that one file names or has a path to. */
function directReferences(
  { doc, references, description, paths }: FileReferences,
  index: (plugin: SourcePlugin) => PluginIndex,
): { components: Component[]; pages: FileReferences[] } {
  // A bare `review` is an ordinary word, and a bare `code-reviewer` is not.
  const names = [...references, ...description.references].filter(({ form }) => form !== 'word');
  const components = new Set(names.map(({ component }) => component));
  const pages = new Set<FileReferences>();
  // The plugin's bare root leads to everything, and so tells nothing.
  for (const { path, sibling } of paths.found.filter(({ path, sibling }) => path !== '' || sibling)) {
    const owner = sibling ?? doc.plugin;
    const skill = enclosingSkill(owner, path);
    if (skill) {
      components.add(skill);
      continue;
    }
    for (const other of index(owner).components.get(path) ?? []) components.add(other);
    for (const page of index(doc.plugin).pages.get(path) ?? []) pages.add(page);
  }
  return { components: [...components], pages: [...pages] };
}

function namedInScripts(plugin: SourcePlugin, skill: Component): Component[] {
  return [...scriptPaths(plugin)]
    .filter(([script]) => enclosingSkill(plugin, script.path) === skill)
    .flatMap(([, paths]) => paths.flatMap(({ path }) => enclosingSkill(plugin, path) ?? []));
}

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
