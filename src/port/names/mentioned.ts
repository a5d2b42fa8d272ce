import { posix } from 'node:path';
import type { Component } from '../../source/component.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { joinPath } from '../paths/resolve.js';
import { rootPath } from '../paths/rewrite.js';
import type { NameReference } from './references.js';

/** What a file, and the files that it leads to, say of other components. */
export interface MentionedComponents {
  /** The names that are likely meant and keep their text, as they are written. */
  kept: Map<string, Component>;
  /** The skills whose folders stand in a path that keeps its text. */
  folders: Set<Component>;
  /** The skills and commands that the model may be told to load. */
  loaded: Set<Component>;
  /** The agents that it may be told to start. */
  started: Set<Component>;
}

interface FileWithNames {
  doc: MarkdownFile;
  references: readonly NameReference[];
  namesInData: readonly NameReference[];
  description: { references: readonly NameReference[] };
}

const MOST_PAIRS = 6;
const MOST_FOLDERS = 3;

/** The first of the files leads to the others. `inFolder` are a skill's, which the model may open with no path to them. */
export function findMentioned(
  scans: readonly FileWithNames[],
  inFolder: readonly FileWithNames[],
): MentionedComponents {
  const [{ doc, references: own, description }] = scans as [FileWithNames];
  const inText = [...scans, ...inFolder].flatMap(({ references, namesInData }) => [references, namesInData]);
  const lists = [...inText, description.references];
  const folders = lists.flat().filter(({ form }) => form === 'folder');
  // The first file's own scripts have a note of their own.
  const kept = lists.flatMap((list) =>
    list.filter(({ form, component }) =>
      form === 'script' ? list !== own : form === 'likely' && component !== doc.component,
    ),
  );
  const others = scans.flatMap(({ references }) => references).filter(({ component }) => component !== doc.component);
  return {
    kept: new Map(kept.map(({ written, component }) => [written, component])),
    folders: componentsIn(folders),
    loaded: componentsIn(others.filter(({ isLoaded }) => isLoaded)),
    started: componentsIn(others.filter(startsAgent)),
  };
}

function startsAgent({ component, form }: NameReference): boolean {
  return component.kind === 'agent' && (form === 'name' || form === 'mention');
}

function componentsIn(references: readonly NameReference[]): Set<Component> {
  return new Set(references.map(({ component }) => component));
}

/** For the paths that could not be rewritten, such as globs and those from a variable of the author's own. */
export function skillFoldersNote({ folders }: MentionedComponents, layout: TargetLayout): string | undefined {
  const pairs = [...folders].flatMap((skill) => {
    const { doc, name } = layout.locate(skill);
    const { folder = '' } = skill;
    const written = posix.basename(folder);
    const path = joinPath(rootPath(doc, layout) ?? '', layout.outputPath(doc.plugin, folder));
    return name === written ? [] : `\`skills/${written}\` is \`${path}\``;
  });
  if (pairs.length === 0) return undefined;
  const rest = pairs.length > MOST_FOLDERS ? ', and the others likewise' : '';
  return `In a path or a glob that leads to a skill of this plugin, ${pairs.slice(0, MOST_FOLDERS).join(', ')}${rest}.`;
}

/** Gives the new name for each that kept its text. Where many only gain a prefix, one example stands for them. */
export function keptNamesNote({ kept }: MentionedComponents, layout: TargetLayout): string | undefined {
  const pairs = [...kept].flatMap(([written, component]) => {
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

/** A script may print a command's old name, which the model then passes on to the user. */
export function scriptNotes(references: readonly NameReference[], layout: TargetLayout): string[] {
  const pairs = references
    .filter(({ form }) => form === 'script')
    .map(({ written, component }) => `\`${written}\` is \`${layout.locate(component).invocation}\``);
  return pairs.length > 0
    ? [`Code below names commands as Claude Code does. Here ${[...new Set(pairs)].join(', ')}.`]
    : [];
}
