import { posix } from 'node:path';
import type { Edit, Range } from '../../core/edits.js';
import type { ComponentKind } from '../../core/plan.js';
import type { Context } from '../../markdown/context.js';
import type { Component } from '../../source/component.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName } from '../layout/locations.js';
import { memoise } from '../memoise.js';
import { indexNames, type NamedComponent } from './name-index.js';
import { classifyName, type NameVerdict } from './name-rules.js';
import { byTypedName, claudeName } from './names.js';
import { classifySlash } from './slash-rules.js';
import { isIdentifier, isMarked, isQuoted, type NameToken } from './token.js';

/** A place that names a skill, command or agent of the source. */
export interface NameReference extends Range {
  component: Component;
  /** The name, with its slash if it has one. */
  written: string;
  /**
   * Three forms are rewritten: `/name`, `@agent-name`, and a name that is surely meant. The others keep their text:
   * `/name` in a script, where the runtime's own spelling could run as something else; a skill's folder in a glob or a
   * path that leads to no known file; a name that is likely meant; and one that is likely an ordinary word.
   */
  form: 'slash' | 'mention' | 'name' | 'script' | 'folder' | 'likely' | 'word';
  /** The text may have the model load it. */
  isLoaded: boolean;
}

export type FindReferences = (text: string, context: Context, plugin: SourcePlugin) => NameReference[];

type NameMeaning = Pick<NameReference, 'component' | 'form' | 'isLoaded'>;

/** The name is only the start of a path, a file name, a glob, a query, an address or a longer name. */
const RUNS_ON = /^(?:[/=]|\\(?!["'])|[.@]\w|[:-][{$<[]|[:-]?\*(?!\*)|\?\w)/;
/** As in `handler-{provider}`. */
const ENDS_IN_BLANK = /^-[{$<]/;
const IN_SKILLS_FOLDER = /\bskills$/;
const SAYS_SKILL = /\bskills?\b/i;
const SLASH_FORMS = { invocation: 'slash', script: 'script', unsure: 'likely' } as const;
/** The kinds that a name may have, best first. */
const KINDS_MEANT: Record<Exclude<NameVerdict, 'other'>, ComponentKind[]> = {
  agent: ['agent', 'skill', 'command'],
  load: ['skill', 'command', 'agent'],
  skill: ['skill', 'command', 'agent'],
  either: ['agent', 'skill', 'command'],
  unsure: ['agent', 'skill', 'command'],
};

/** Indexes every name by which the components are known, and gives the function that finds them in a text. */
export function referenceFinder(docs: readonly ComponentFile[]): FindReferences {
  const { tokensIn, lookUp, lookUpNear, startingWith } = indexNames(docs);
  const isProgram = memoise(
    (doc: ComponentFile) => doc.component.kind === 'skill' && runs(doc.body, doc.context, claudeName(doc)),
  );
  return (text, context, plugin) => {
    const isRunHere = memoise((name: string) => runs(text, context, name));
    const stems = new Set<string>();
    const references: NameReference[] = [];
    for (const { name, index } of tokensIn(text)) {
      const end = index + name.length;
      if (ENDS_IN_BLANK.test(text.slice(end, end + 2)) && !stems.has(name)) {
        stems.add(name);
        references.push(...asStem({ start: index, end }, startingWith(`${name}-`, plugin)));
      }
      const exact = lookUp(name, plugin);
      const candidates = exact.length > 0 ? exact : lookUpNear(name, plugin);
      if (candidates.length === 0) continue;
      const isSlash = text[index - 1] === '/';
      const start = index - Number(isSlash);
      const token = {
        name,
        before: text.slice(Math.max(0, start - 40), start),
        after: text.slice(end, end + 60),
        inScript: context.isScript(index),
        isProgramToo: () => candidates.some(isProgram) || isRunHere(name),
      };
      const found = isSlash
        ? (asFolder(token, exact) ?? asCommand(token, candidates))
        : asName(token, candidates, exact.length === 0);
      if (!found) continue;
      const from = found.form === 'name' ? withPluginName(text, start, plugin) : start;
      const isFree = from >= (references.at(-1)?.end ?? 0);
      references.push({ start: isFree ? from : start, end, written: text.slice(start, end), ...found });
    }
    return references;
  };
}

/** In "the kit setup skill", the new name takes the place of both words. */
function withPluginName(text: string, start: number, { pluginName }: SourcePlugin): number {
  return pluginName && text.endsWith(` ${pluginName} `, start) ? start - pluginName.length - 1 : start;
}

/** A blank that only one name fits is more likely part of a file's name. */
function asStem(range: Range, fitting: readonly NamedComponent[]): NameReference[] {
  if (fitting.length < 2) return [];
  return fitting.map(({ name, component }) => ({
    ...range,
    component,
    written: name,
    form: 'likely',
    isLoaded: false,
  }));
}

function asFolder({ name, before, after }: NameToken, candidates: readonly ComponentFile[]): NameMeaning | undefined {
  const isFolder = IN_SKILLS_FOLDER.test(before) || (before.endsWith('**') && after.startsWith('/'));
  const skill = isFolder && candidates.find(({ component }) => posix.basename(component.folder ?? '') === name);
  return skill ? { component: skill.component, form: 'folder', isLoaded: false } : undefined;
}

function asCommand(token: NameToken, candidates: readonly ComponentFile[]): NameMeaning | undefined {
  const [doc] = candidates.filter(({ component }) => component.kind !== 'agent').sort(byTypedName);
  const isInItalics = token.before.endsWith('*') && token.after.startsWith('*');
  if (!doc || (RUNS_ON.test(token.after) && !isInItalics)) return undefined;
  const verdict = classifySlash(token);
  if (verdict === 'other') return undefined;
  return { component: doc.component, form: SLASH_FORMS[verdict], isLoaded: verdict === 'invocation' };
}

function asName(token: NameToken, candidates: readonly ComponentFile[], isNear: boolean): NameMeaning | undefined {
  const { name } = token;
  if (RUNS_ON.test(token.after)) return undefined;
  const verdict = classifyName(token);
  // A near spelling may as well be the plugin's program or package.
  if (verdict === 'other' || (isNear && (verdict === 'either' || verdict === 'unsure'))) return undefined;
  const kinds = KINDS_MEANT[verdict];
  const { component } = candidates.toSorted(
    (a, b) => kinds.indexOf(a.component.kind) - kinds.indexOf(b.component.kind),
  )[0] as ComponentFile;
  const isSure = verdict !== 'unsure' && fits(component, verdict, token);
  if (isSure) {
    const isLoaded = component.kind !== 'agent' && verdict !== 'agent';
    return { component, form: name.startsWith('@') ? 'mention' : 'name', isLoaded };
  }
  const isLikely = isIdentifier(name) || isSetApart(component, token);
  return isLikely || component.kind === 'agent'
    ? { component, form: isLikely ? 'likely' : 'word', isLoaded: false }
    : undefined;
}

/** A name of one word. Bold and quotes are mostly for a label or a value, and a command is named with its slash. */
function isSetApart({ kind }: Component, token: NameToken): boolean {
  if (kind === 'agent') return isMarked(token) || isQuoted(token);
  return kind === 'skill' && !token.inScript && isMarked(token) && token.after.startsWith('`');
}

/** Authors call a skill an agent and the other way round, but "the review agent" need not be the skill `review`. */
function fits({ kind }: Component, verdict: NameVerdict, { name, before, after }: NameToken): boolean {
  if (name.includes(':')) return true;
  // Skills and commands are often named after what they are about, such as `pre-commit`.
  if (verdict === 'either') return kind === 'agent' || (kind === 'skill' && SAYS_SKILL.test(before + after));
  return (kind === 'agent') === (verdict === 'agent') || (kind !== 'command' && isIdentifier(name));
}

/** Whether a script in the text runs a program of this name. */
function runs(text: string, context: Context, program: string): boolean {
  const start = `\n${program} `;
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
    if (context.isScript(at + 1)) return true;
  }
  return false;
}

export function referenceEdits(references: readonly NameReference[], layout: TargetLayout): Edit[] {
  return references.flatMap(({ start, end, component, form }) => {
    const { invocation, fullName } = layout.locate(component);
    if (form === 'slash') return { start, end, text: invocation };
    if (form === 'mention') return { start, end, text: fillName(layout.target.agents?.mention ?? '@{name}', fullName) };
    return form === 'name' ? { start, end, text: fullName } : [];
  });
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
