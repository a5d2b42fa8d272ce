import type { Bundle } from '../source/bundles.js';
import type { Entry } from '../source/entries.js';
import { textOf } from '../source/frontmatter.js';
import type { Edit, Range } from '../text/edits.js';
import type { Context } from './context.js';
import { claudeName } from './names.js';
import { type EntryPage, field } from './page.js';
import type { Site } from './site.js';

/** A place that names a skill, command or agent of the source. */
export interface Reference extends Range {
  entry: Entry;
  /** `/name`; a name that is surely meant; or one that may be an ordinary word, and is left. */
  form: 'slash' | 'name' | 'word';
  /** A slash command in a script, where the runtime's own spelling could run as something else. */
  inScript?: boolean;
}

export type FindReferences = (text: string, context: Context, bundle: Bundle) => Reference[];

const ROUTE_BEFORE =
  /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|cd|ls|route|endpoint|path|folder|directory|url|URL|href)[\s:=`"']+$/;
const ROUTE_AFTER = /^[`"']? (?:route|endpoint|page|path|folder|directory|URL)\b/;
const AGENT_KEY = /(?:subagent_type|agent_type|skill)["']?[ \t]*[:=][ \t]*["'`]?$|Skill\(["']$/;

/** Indexes every name by which the entries are known, and gives the function that finds them in a text. */
export function referenceFinder(pages: readonly EntryPage[]): FindReferences {
  const known = new Map<string, EntryPage[]>();
  for (const page of pages) {
    for (const name of new Set(namesOf(page))) known.set(name, [...(known.get(name)?.slice(0, 20) ?? []), page]);
  }
  return (text, context, bundle) => {
    const lookUp = (name: string, kinds: (entry: Entry) => boolean): Entry | undefined => {
      const fitting = known.get(name)?.filter((page) => kinds(page.entry));
      return (fitting?.find((page) => page.bundle === bundle) ?? (name.includes(':') ? fitting?.[0] : undefined))
        ?.entry;
    };
    const references: Reference[] = [];
    for (const { 0: name, index } of text.matchAll(/[\w\u00c0-\u024f]+(?:[:-][\w\u00c0-\u024f]+)*/g)) {
      if (!known.has(name)) continue;
      const end = index + name.length;
      const before = text.slice(Math.max(0, index - 40), index);
      const after = text.slice(end, end + 20);
      if (/^(?:[/\\=]|\.\w|[:-][*{$<[]|\*(?!\*)|\?\w)/.test(after) && !(after[0] === '*' && before.includes('*/')))
        continue;
      if (before.endsWith('/')) {
        const entry = lookUp(name, ({ kind }) => kind !== 'agent');
        if (!entry || !isCommandPosition(before.slice(0, -1), after, name)) continue;
        references.push({ start: index - 1, end, entry, form: 'slash', inScript: context.isScript(index) });
      } else if (!/[.\\$:-]$/.test(before.replace(/@agent-$/, ''))) {
        const noun = /^[`"'*]{0,2} (?:sub-?)?(agent|skill)\b/.exec(after)?.[1];
        const key = AGENT_KEY.exec(before)?.[0];
        const wantsSkill = noun === 'skill' || /^skill/i.test(key ?? '');
        const entry =
          lookUp(name, ({ kind }) => (kind === 'agent') !== wantsSkill) ??
          lookUp(name, ({ kind }) => name.includes(':') || (kind === 'skill' && name.includes('-')));
        const isQuoted = /[`"'*]$/.test(before) && before.at(-1) === after[0] && name.includes('-');
        const isSure = key || (!context.isScript(index) && (name.includes(':') || noun || isQuoted));
        if (entry) references.push({ start: index, end, entry, form: isSure ? 'name' : 'word' });
      }
    }
    return references;
  };
}

function namesOf(page: EntryPage): string[] {
  const { bundle, entry } = page;
  const written = textOf(field(page, 'name'));
  const own = claudeName(page);
  // The files of a plain folder were no commands, so `/health` in them is not `health.md`.
  if (bundle.isPlain && entry.folder === undefined) return written?.includes(':') ? [written] : [];
  const names = written ? [own, written] : [own];
  return bundle.pluginName ? [...names, ...names.map((name) => `${bundle.pluginName}:${name}`)] : names;
}

/** The slash starts a token, and nothing near it says that the token is a path or a route. */
function isCommandPosition(before: string, after: string, name: string): boolean {
  if (!/(?:^|[\s`"'([|,>*_]|\\n|[^\p{ASCII}\p{sc=Latin}])$/u.test(before)) return false;
  if (/(?:\]\(|\S>|[\w/]\*+|\w_|[\w})]["'`])$/.test(before)) return name.includes(':');
  return name.includes(':') || !(ROUTE_BEFORE.test(before) || ROUTE_AFTER.test(after));
}

export function referenceEdits(references: readonly Reference[], site: Site): Edit[] {
  return references.flatMap(({ start, end, entry, form, inScript }) => {
    if (form === 'word' || inScript) return [];
    const home = site.homeOf(entry);
    return { start, end, text: form === 'slash' ? home.invocation : home.fullName };
  });
}
