import type { Component } from './component.js';
import { peekField } from './frontmatter.js';
import type { Tree } from './tree.js';

/** With a space in it, a `name` is only a title. */
const CAN_BE_TYPED = /^\S+$/;

/** In a plugin, the `name` of a skill or command replaces the last part of its command, unless another has that. */
export function withDeclaredNames(tree: Tree, components: readonly Component[], plugin: string): Component[] {
  const taken = new Set(components.flatMap(({ kind, segments }) => (kind === 'agent' ? [] : segments.join(':'))));
  return components.map((component) => {
    const written = component.kind !== 'agent' && peekField(tree.files.get(component.path), 'name');
    if (!written || !CAN_BE_TYPED.test(written)) return component;
    const name = written.startsWith(`${plugin}:`) ? written.slice(plugin.length + 1) : written;
    const folders = component.segments.slice(0, -1);
    // `name: git:tidy` in `git/tidy.md` would be `git:git:tidy`. The path's name works too, and is the one meant.
    if (folders.length > 0 && [':', '-'].some((mark) => name.startsWith(folders.join(mark) + mark))) return component;
    const segments = [...folders, ...name.split(':')];
    if (name === '' || taken.has(segments.join(':'))) return component;
    taken.add(segments.join(':'));
    // The folder of a skill that is the whole plugin has whatever name it was checked out under.
    return { ...component, segments, alias: component.folder === '' ? undefined : component.segments.join(':') };
  });
}
