// Which names of the source's skills, commands and agents the port still spells, although it has none of that name.
import { groupBy } from '../../core/order.js';
import { namesOf } from '../../port/naming/names.js';
import { type EntryPage, ownerOf, type Page } from '../../port/page.js';
import { isInSample } from '../../port/paths/words.js';
import type { Site } from '../../port/site.js';
import { findMarked } from '../../questions/marked.js';
import type { Bundle } from '../../source/bundles.js';
import { firstLeft, type Output, type Spelt } from './output.js';
import { findWrittenNames, type WrittenName } from './written-names.js';

/** Pages serve all targets that read the source alike. */
const known = new WeakMap<Page, WrittenName[]>();

export function deadNameFinder(
  entries: readonly EntryPage[],
  outputs: readonly Output[],
  site: Site,
): (output: Output) => Spelt[] {
  const byName = groupBy(
    entries.flatMap((page) => namesOf(page).map((name) => ({ name, page }))),
    ({ name }) => name,
  );
  const homes = entries.map(({ entry }) => site.homeOf(entry));
  const alive = new Set(homes.flatMap(({ fullName, invocation }) => [fullName, invocation]));

  /** Another plugin's entry is known only by its full name. */
  const entriesCalled = (name: string, { bundle }: Page): EntryPage[] =>
    (byName.get(name) ?? []).flatMap(({ page }) => (page.bundle === bundle || name.includes(':') ? page : []));

  function isMeant({ name, form, start }: WrittenName, page: Page): boolean {
    if (!ownerOf(page) && isInSample(page, start)) return false;
    const meant = entriesCalled(name, page).map(({ entry }) => entry);
    // A page that gives its own name or its skill's, as in a title or a log, sends nobody anywhere.
    if (form === 'plain') return !meant.some((entry) => entry === ownerOf(page));
    if (name.includes(':')) return true;
    if (page.context.isScript(start)) return false;
    if (form === 'mentioned') return meant.some(({ kind }) => kind === 'agent');
    // `/build` may be a route or a folder.
    return name.includes('-') && meant.some(({ kind }) => kind !== 'agent');
  }

  const notesByBundle = new Map<Bundle, string>();
  function allNotesOf(bundle: Bundle): string {
    const isSpeaker = ({ page }: Output): boolean => page.entry !== undefined && page.bundle === bundle;
    const notes = notesByBundle.get(bundle) ?? outputs.filter(isSpeaker).map(notesOf).join('\n');
    notesByBundle.set(bundle, notes);
    return notes;
  }

  /** A supporting file has no notes of its own. Those of the entries that lead to it speak for it. */
  function isExplained({ text, name }: WrittenName, output: Output): boolean {
    const { page } = output;
    const notes = page.entry ? notesOf(output) : allNotesOf(page.bundle);
    const newNames = entriesCalled(name, page).map(({ entry }) => site.homeOf(entry).fullName);
    const prefixes = newNames.flatMap((each) => (each.endsWith(text) ? each.slice(0, -text.length) : []));
    return [text, ...prefixes].some((each) => notes.includes(`\`${each}\``));
  }

  return (output) => {
    const { page } = output;
    const isKnown = (name: string): boolean => byName.has(name) && entriesCalled(name, page).length > 0;
    const inSource = known.get(page) ?? findWrittenNames(page.body, isKnown).filter((each) => isMeant(each, page));
    known.set(page, inSource);
    let inPort: Set<string> | undefined;
    return [...groupBy(inSource, ({ text }) => text)].flatMap(([text, uses]) => {
      const left = !alive.has(text) && output.text().includes(text) && firstLeft(uses, output);
      if (!left) return [];
      inPort ??= new Set(findWrittenNames(output.text(), isKnown).map((each) => each.text));
      return inPort.has(text) && !isExplained(left, output) ? left : [];
    });
  };
}

function notesOf({ text }: Output): string {
  const { start = 0, end = 0 } = findMarked(text(), 'notes') ?? {};
  return text().slice(start, end);
}
