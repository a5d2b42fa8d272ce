import type { Component } from '../../source/component.js';
import type { FileReferences } from '../analyse/scan.js';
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

type FileWithNames = Pick<FileReferences, 'doc' | 'references' | 'description'>;

const MOST_PAIRS = 6;

/** The first of the files leads to the others. `inFolder` are a skill's, which the model may open with no path to them. */
export function findMentioned(docs: readonly FileWithNames[], inFolder: readonly FileWithNames[]): MentionedComponents {
  const [first] = docs as [FileWithNames];
  const mentioned: MentionedComponents = { left: new Map(), loaded: new Set(), started: new Set() };
  const addLeft = (text: string, references: readonly NameReference[]): void => {
    for (const { start, end, component, form } of references) {
      // The first file's own scripts have a note of their own.
      const isLeft = form === 'likely' || (form === 'script' && references !== first.references);
      if (isLeft && (component !== first.doc.component || form === 'script'))
        mentioned.left.set(text.slice(start, end), component);
    }
  };
  for (const { doc, references } of [...docs, ...inFolder]) addLeft(doc.body, references);
  addLeft(first.description.text, first.description.references);
  for (const { references } of docs) {
    for (const { component, form, isLoaded } of references) {
      if (component === first.doc.component) continue;
      if (isLoaded) mentioned.loaded.add(component);
      if (component.kind === 'agent' && (form === 'name' || form === 'mention')) mentioned.started.add(component);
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
