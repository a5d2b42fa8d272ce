// The names that the adapter translates between Claude Code's and the port's.
import type { HookTable } from '../../core/hooks/table.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { claudeName } from '../names/names.js';

export function originalName(doc: ComponentFile): string {
  return [doc.plugin.pluginName, claudeName(doc)].filter(Boolean).join(':');
}

export function originalNames(docs: readonly ComponentFile[], layout: TargetLayout): HookTable['names'] {
  const pairs = docs.flatMap((doc) => {
    const { name, fullName } = layout.locate(doc.component);
    const original = originalName(doc);
    return [name, fullName].flatMap((each) => (each === original ? [] : [[each, original]]));
  });
  return Object.fromEntries(pairs);
}

export function portNames(docs: readonly ComponentFile[], layout: TargetLayout): HookTable['portNames'] {
  const pairs = docs.flatMap((doc) => {
    const { fullName, invocation } = layout.locate(doc.component);
    const original = originalName(doc);
    // A name alone, with no plugin's before it, is an ordinary word.
    return [
      ...(original.includes(':') ? [[original, fullName]] : []),
      ...(doc.component.kind === 'agent' ? [] : [[`/${original}`, invocation]]),
    ];
  });
  return Object.fromEntries(pairs.filter(([original, ported]) => original !== ported));
}

/** A plugin's skills and commands, as they are typed in Claude Code. */
export function originalInvocations(plugin: SourcePlugin, { components }: TargetLayout): string[] {
  const docs = components.filter((doc) => doc.plugin === plugin && doc.component.kind !== 'agent');
  return docs.map((doc) => `/${originalName(doc)}`);
}
