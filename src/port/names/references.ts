import type { Edit, Range } from '../../core/edits.js';
import type { ComponentKind } from '../../core/plan.js';
import type { Context } from '../../markdown/context.js';
import type { Component } from '../../source/component.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName } from '../layout/locations.js';
import { memoise } from '../memoise.js';
import { indexNames } from './name-index.js';
import { classifyName, type NameVerdict } from './name-rules.js';
import { byTypedName, claudeName } from './names.js';
import { classifySlash } from './slash-rules.js';
import { isIdentifier, isMarked, isQuoted, type NameToken } from './token.js';

/** A place that names a skill, command or agent of the source. */
export interface NameReference extends Range {
  component: Component;
  /**
   * Three forms are rewritten: `/name`, `@agent-name`, and a name that is surely meant. Three keep their text: `/name`
   * in a script, where the runtime's own spelling could run as something else; a name that is likely meant; and one
   * that is likely an ordinary word.
   */
  form: 'slash' | 'mention' | 'name' | 'script' | 'likely' | 'word';
  /** The text may have the model load it. */
  isLoaded: boolean;
}

export type FindReferences = (text: string, context: Context, plugin: SourcePlugin) => NameReference[];

type NameMeaning = Omit<NameReference, keyof Range>;

/** The name is only the start of a path, a file name, a glob, a query, an address or a longer name. */
const RUNS_ON = /^(?:[/=]|\\(?!["'])|[.@]\w|[:-][{$<[]|[:-]?\*(?!\*)|\?\w)/;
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
  const { tokensIn, lookUp, lookUpNear } = indexNames(docs);
  const isProgram = programTester();
  return (text, context, plugin) => {
    const isRunHere = memoise((name: string) => runs(text, context, name));
    const references: NameReference[] = [];
    for (const { name, index } of tokensIn(text)) {
      const exact = lookUp(name, plugin);
      const candidates = exact.length > 0 ? exact : lookUpNear(name, plugin);
      if (candidates.length === 0) continue;
      const end = index + name.length;
      const isSlash = text[index - 1] === '/';
      const start = index - Number(isSlash);
      const token = {
        name,
        before: text.slice(Math.max(0, start - 40), start),
        after: text.slice(end, end + 60),
        inScript: context.isScript(index),
        isProgramToo: () => candidates.some(isProgram) || isRunHere(name),
      };
      if (RUNS_ON.test(token.after) && !(isSlash && token.after[0] === '*' && token.before.endsWith('*'))) continue;
      const found = isSlash ? asCommand(token, candidates) : asName(token, candidates, exact.length === 0);
      if (found) references.push({ start, end, ...found });
    }
    return references;
  };
}

function asCommand(token: NameToken, candidates: readonly ComponentFile[]): NameMeaning | undefined {
  const [doc] = candidates.filter(({ component }) => component.kind !== 'agent').sort(byTypedName);
  if (!doc) return undefined;
  const verdict = classifySlash(token);
  if (verdict === 'other') return undefined;
  return { component: doc.component, form: SLASH_FORMS[verdict], isLoaded: verdict === 'invocation' };
}

function asName(token: NameToken, candidates: readonly ComponentFile[], isNear: boolean): NameMeaning | undefined {
  const { name } = token;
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

/** Whether a skill's own scripts run a program that has its name. */
function programTester(): (doc: ComponentFile) => boolean {
  const known = new Map<ComponentFile, boolean>();
  return (doc) => {
    if (!known.has(doc)) known.set(doc, doc.component.kind === 'skill' && runs(doc.body, doc.context, claudeName(doc)));
    return known.get(doc) === true;
  };
}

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
export function scriptNotes(text: string, references: readonly NameReference[], layout: TargetLayout): string[] {
  const pairs = references
    .filter(({ form }) => form === 'script')
    .map(({ start, end, component }) => `\`${text.slice(start, end)}\` is \`${layout.locate(component).invocation}\``);
  return pairs.length > 0
    ? [`Code below names commands as Claude Code does. Here ${[...new Set(pairs)].join(', ')}.`]
    : [];
}
