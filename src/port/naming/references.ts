import type { Edit, Range } from '../../core/edits.js';
import type { EntryKind } from '../../core/plan.js';
import type { Context } from '../../markdown/context.js';
import type { Bundle } from '../../source/bundles.js';
import type { Entry } from '../../source/entries.js';
import { named } from '../homes.js';
import type { EntryPage } from '../page.js';
import type { Site } from '../site.js';
import { indexNames } from './name-index.js';
import { type NameVerdict, nameRules } from './name-rules.js';
import { byTypedName, claudeName } from './names.js';
import { decide } from './rules.js';
import { slashRules } from './slash-rules.js';
import { isCoined, isMarked, isQuoted, type Token } from './token.js';

/** A place that names a skill, command or agent of the source. */
export interface Reference extends Range {
  entry: Entry;
  /**
   * Three forms are rewritten: `/name`, `@agent-name`, and a name that is surely meant. Three keep their text: `/name`
   * in a script, where the runtime's own spelling could run as something else; a name that is likely meant; and one
   * that is likely an ordinary word.
   */
  form: 'slash' | 'mention' | 'name' | 'script' | 'likely' | 'word';
  /** The text may have the model load it. */
  isLoaded: boolean;
  rule: string;
}

export type FindReferences = (text: string, context: Context, bundle: Bundle) => Reference[];

type Meaning = Omit<Reference, keyof Range>;

/** The name is only the start of a path, a file name, a glob, a query, an address or a longer name. */
const RUNS_ON = /^(?:[/\\=]|[.@]\w|[:-][{$<[]|[:-]?\*(?!\*)|\?\w)/;
const SLASH_FORMS = { invocation: 'slash', script: 'script', unsure: 'likely' } as const;
/** The kinds that a name may have, best first. */
const KINDS_MEANT: Record<Exclude<NameVerdict, 'other'>, EntryKind[]> = {
  agent: ['agent', 'skill', 'command'],
  load: ['skill', 'command', 'agent'],
  skill: ['skill', 'command', 'agent'],
  either: ['agent', 'skill', 'command'],
  unsure: ['agent', 'skill', 'command'],
};

/** Indexes every name by which the entries are known, and gives the function that finds them in a text. */
export function referenceFinder(pages: readonly EntryPage[]): FindReferences {
  const { tokensIn, lookUp, lookUpNear } = indexNames(pages);
  const isProgram = programTester();
  return (text, context, bundle) => {
    const references: Reference[] = [];
    for (const { name, index } of tokensIn(text)) {
      const exact = lookUp(name, bundle);
      const candidates = exact.length > 0 ? exact : lookUpNear(name, bundle);
      if (candidates.length === 0) continue;
      const end = index + name.length;
      const isSlash = text[index - 1] === '/';
      const start = index - Number(isSlash);
      const token = {
        name,
        before: text.slice(Math.max(0, start - 40), start),
        after: text.slice(end, end + 60),
        inScript: context.isScript(index),
        isProgramToo: () => candidates.some(isProgram),
      };
      if (RUNS_ON.test(token.after) && !(isSlash && token.after[0] === '*' && token.before.endsWith('*'))) continue;
      const found = isSlash ? asCommand(token, candidates) : asName(token, candidates, exact.length === 0);
      if (found) references.push({ start, end, ...found });
    }
    return references;
  };
}

function asCommand(token: Token, candidates: readonly EntryPage[]): Meaning | undefined {
  const [page] = candidates.filter(({ entry }) => entry.kind !== 'agent').sort(byTypedName);
  if (!page) return undefined;
  const { verdict, rule } = decide(slashRules, token);
  if (verdict === 'other') return undefined;
  return { entry: page.entry, form: SLASH_FORMS[verdict], isLoaded: verdict === 'invocation', rule };
}

function asName(token: Token, candidates: readonly EntryPage[], isNear: boolean): Meaning | undefined {
  const { name } = token;
  const { verdict, rule } = decide(nameRules, token);
  // A near spelling may as well be the plugin's program or package.
  if (verdict === 'other' || (isNear && (verdict === 'either' || verdict === 'unsure'))) return undefined;
  const kinds = KINDS_MEANT[verdict];
  const { entry } = candidates.toSorted(
    (a, b) => kinds.indexOf(a.entry.kind) - kinds.indexOf(b.entry.kind),
  )[0] as EntryPage;
  const isSure = verdict !== 'unsure' && fits(entry, verdict, name);
  if (isSure) {
    const isLoaded = entry.kind !== 'agent' && verdict !== 'agent';
    return { entry, form: name.startsWith('@') ? 'mention' : 'name', isLoaded, rule };
  }
  const isLikely = isCoined(name) || (entry.kind === 'agent' && (isMarked(token) || isQuoted(token)));
  return isLikely || entry.kind === 'agent'
    ? { entry, form: isLikely ? 'likely' : 'word', isLoaded: false, rule }
    : undefined;
}

/** Authors call a skill an agent and the other way round, but "the review agent" need not be the skill `review`. */
function fits({ kind }: Entry, verdict: NameVerdict, name: string): boolean {
  if (name.includes(':')) return true;
  // Commands are often named after what they run, such as `pre-commit`.
  if (verdict === 'either') return kind !== 'command';
  return (kind === 'agent') === (verdict === 'agent') || (kind !== 'command' && isCoined(name));
}

/** Whether a skill's own scripts run a program that has its name. */
function programTester(): (page: EntryPage) => boolean {
  const known = new Map<EntryPage, boolean>();
  const runsItsName = (page: EntryPage): boolean => {
    const { body, context } = page;
    const start = `\n${claudeName(page)} `;
    for (let at = body.indexOf(start); at >= 0; at = body.indexOf(start, at + 1)) {
      if (context.isScript(at + 1)) return true;
    }
    return false;
  };
  return (page) => {
    if (!known.has(page)) known.set(page, page.entry.kind === 'skill' && runsItsName(page));
    return known.get(page) === true;
  };
}

export function referenceEdits(references: readonly Reference[], site: Site): Edit[] {
  return references.flatMap(({ start, end, entry, form }) => {
    const { invocation, fullName } = site.homeOf(entry);
    if (form === 'slash') return { start, end, text: invocation };
    if (form === 'mention') return { start, end, text: named(site.target.agents?.mention ?? '@{name}', fullName) };
    return form === 'name' ? { start, end, text: fullName } : [];
  });
}

/** A script may print a command's old name, which the model then passes on to the user. */
export function scriptNotes(text: string, references: readonly Reference[], site: Site): string[] {
  const pairs = references
    .filter(({ form }) => form === 'script')
    .map(({ start, end, entry }) => `\`${text.slice(start, end)}\` is \`${site.homeOf(entry).invocation}\``);
  return pairs.length > 0
    ? [`Code below names commands as Claude Code does. Here ${[...new Set(pairs)].join(', ')}.`]
    : [];
}
