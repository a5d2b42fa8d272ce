import type { Component } from '../../source/component.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import type { NameReference } from './references.js';

/** What a file, and the files that it leads to, say of other components. */
export interface MentionedComponents {
  /** The names that are likely meant and keep their text, as they are written. */
  left: Map<string, Component>;
  /** The skills and commands that the model may be told to load. */
  loaded: Set<Component>;
  /** The agents that it may be told to start. */
  started: Set<Component>;
}

interface FileWithNames {
  doc: MarkdownFile;
  references: readonly NameReference[];
}

const MOST_PAIRS = 6;

/** The first of the files leads to the others. `inFolder` are a skill's, which the model may open with no path to them. */
export function findMentioned(docs: readonly FileWithNames[], inFolder: readonly FileWithNames[]): MentionedComponents {
  const mentioned: MentionedComponents = { left: new Map(), loaded: new Set(), started: new Set() };
  for (const { doc, references } of docs) {
    for (const { start, end, component, form, isLoaded } of references) {
      if (component === docs[0]?.doc.component) continue;
      // The first file's own scripts have a note of their own.
      if (form === 'likely' || (form === 'script' && doc !== docs[0]?.doc))
        mentioned.left.set(doc.body.slice(start, end), component);
      if (isLoaded) mentioned.loaded.add(component);
      if (component.kind === 'agent' && (form === 'name' || form === 'mention')) mentioned.started.add(component);
    }
  }
  for (const { doc, references } of inFolder) {
    for (const { start, end, component, form } of references) {
      if (form === 'script') mentioned.left.set(doc.body.slice(start, end), component);
    }
  }
  return mentioned;
}

/** Gives the new name of each that was left. Many that only gain one prefix are told by that rule. */
export function keptNamesNote({ left }: MentionedComponents, layout: TargetLayout): string | undefined {
  const pairs = [...left].flatMap(([written, component]) => {
    const { invocation, fullName } = layout.locate(component);
    const name = written.startsWith('/') ? invocation : fullName;
    return name === written ? [] : { written, name };
  });
  if (pairs.length === 0) return undefined;
  const example = pairs.find(({ written, name }) => name.endsWith(written));
  const prefix = example?.name.slice(0, -example.written.length);
  const others = pairs.filter((pair) => pair === example || pair.name !== prefix + pair.written);
  const isByRule = pairs.length > MOST_PAIRS && others.length < pairs.length;
  const listed = (isByRule ? others : pairs).map(({ written, name }) => `\`${written}\` is \`${name}\``).join(', ');
  const rest = isByRule ? `, and the others likewise start with \`${prefix}\`` : '';
  return `As the name of a skill, command or agent, ${listed}${rest}.`;
}
