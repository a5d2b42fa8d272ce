// Which of the components that have a name is meant, and what becomes of the name.

import { posix } from 'node:path';
import type { ComponentKind } from '../../core/plan.js';
import type { Component } from '../../source/component.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { classifyName, type NameVerdict } from './name-rules.js';
import { byTypedName } from './names.js';
import { classifySlash } from './slash-rules.js';
import { isIdentifier, isMarked, isQuoted, type NameToken } from './token.js';

export interface NameMeaning {
  component: Component;
  /**
   * Three forms are rewritten: `/name`, `@agent-name`, and a name that is surely meant. The others keep their text:
   * `/name` in a script, where the runtime's own spelling could run as something else; a skill's folder in a glob or a
   * path that leads to no known file; a name that is likely meant; and one that is likely an ordinary word.
   */
  form: 'slash' | 'mention' | 'name' | 'script' | 'folder' | 'likely' | 'word';
  /** The text may have the model load it. */
  isLoaded: boolean;
}

/** The name is only the start of a path, a file name, a glob, a query, an address or a longer name. */
const RUNS_ON = /^(?:[/=]|\\(?!["'])|[.@]\w|[:-][{$<[]|[:-]?\*(?!\*)|\?\w)/;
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

export function asFolder(
  { name, before, after }: NameToken,
  candidates: readonly ComponentFile[],
): NameMeaning | undefined {
  const isFolder = IN_SKILLS_FOLDER.test(before) || (before.endsWith('**') && after.startsWith('/'));
  const skill = isFolder && candidates.find(({ component }) => posix.basename(component.folder ?? '') === name);
  return skill ? { component: skill.component, form: 'folder', isLoaded: false } : undefined;
}

export function asCommand(token: NameToken, candidates: readonly ComponentFile[]): NameMeaning | undefined {
  const [doc] = candidates.filter(({ component }) => component.kind !== 'agent').sort(byTypedName);
  const isInItalics = token.before.endsWith('*') && token.after.startsWith('*');
  if (!doc || (RUNS_ON.test(token.after) && !isInItalics)) return undefined;
  const verdict = classifySlash(token);
  if (verdict === 'other') return undefined;
  return { component: doc.component, form: SLASH_FORMS[verdict], isLoaded: verdict === 'invocation' };
}

export function asName(
  token: NameToken,
  candidates: readonly ComponentFile[],
  isNear: boolean,
): NameMeaning | undefined {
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
  // `@name` reaches only an agent, and is also the scope of a package.
  if (before.endsWith('@')) return kind === 'agent';
  // Skills and commands are often named after what they are about, such as `pre-commit`.
  if (verdict === 'either') return kind === 'agent' || (kind === 'skill' && SAYS_SKILL.test(before + after));
  return (kind === 'agent') === (verdict === 'agent') || (kind !== 'command' && isIdentifier(name));
}
