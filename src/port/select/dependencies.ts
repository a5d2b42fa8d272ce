import type { Component } from '../../source/component.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { isAt } from '../../source/tree.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { knownNames } from '../names/names.js';
import type { NameReference } from '../names/references.js';

/** An agent preloads its `skills`, and a skill can run in an `agent`. */
const NAMING_KEYS = { skills: 'skill', agent: 'agent' } as const;
const LIST_ITEM = /[^\s,]+/g;

/** Gives the components that one refers to, in its own text or in any supporting file that it leads to. */
export function dependencyFinder(
  components: readonly ComponentFile[],
  scans: readonly FileReferences[],
): (component: Component) => Set<Component> {
  const ofComponent = new Map(scans.map((scan) => [scan.doc.component, scan]));
  const supporting = scans.filter(({ doc }) => !doc.component);
  const docsAt = (plugin: SourcePlugin, place: string): FileReferences[] =>
    supporting.filter(({ doc }) => doc.plugin === plugin && isAt(doc.file.path, place));

  function namedInFields({ doc }: FileReferences): Component[] {
    return Object.entries(NAMING_KEYS).flatMap(([key, kind]) => {
      const names: string[] = String(doc.fields.get(key)?.value ?? '').match(LIST_ITEM) ?? [];
      const others = names.length > 0 ? components.filter(({ component }) => component.kind === kind) : [];
      return others.flatMap((other) => {
        const known = knownNames(other).filter((name) => other.plugin === doc.plugin || name.includes(':'));
        return known.some((name) => names.includes(name)) ? other.component : [];
      });
    });
  }

  return (component) => {
    const start = ofComponent.get(component) as FileReferences;
    const { plugin } = start.doc;
    const needed = new Set(namedInFields(start));
    const reached = new Set([start, ...(component.folder === undefined ? [] : docsAt(plugin, component.folder))]);
    for (const { references, description, paths } of reached) {
      for (const each of references) if (isMeant(each)) needed.add(each.component);
      for (const each of description.references) if (isMeant(each)) needed.add(each.component);
      // The plugin's bare root leads to everything, and so tells nothing.
      for (const { path, sibling: owner = plugin } of paths.found.filter(
        (reference) => reference.path !== '' || reference.sibling,
      )) {
        const skill = enclosingSkill(owner, path);
        for (const other of skill ? [skill] : owner.components.filter((each) => isAt(each.path, path)))
          needed.add(other);
        for (const scan of skill ? [] : docsAt(plugin, path)) reached.add(scan);
      }
    }
    needed.delete(component);
    return needed;
  };
}

/** A bare `review` is an ordinary word, and a bare `code-reviewer` is not. */
function isMeant({ form }: NameReference): boolean {
  return form !== 'word';
}
