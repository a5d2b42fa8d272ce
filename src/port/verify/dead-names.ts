// Which names of the source's skills, commands and agents the port still spells, although it has none of that name.

import { groupBy } from '../../core/order.js';
import { findMarked } from '../../questions/own-blocks.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { type ComponentFile, type MarkdownFile, owningComponent } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { SOMEONE_ELSES } from '../names/name-rules.js';
import { knownNames } from '../names/names.js';
import { isInSample } from '../paths/usage.js';
import { firstLeft, type PortedText, type Spelling } from './ported-text.js';
import { findWrittenNames, type WrittenName } from './written-names.js';

/** Files serve all targets that read the source alike. */
const known = new WeakMap<MarkdownFile, WrittenName[]>();

export function deadNameFinder(
  components: readonly ComponentFile[],
  outputs: readonly PortedText[],
  layout: TargetLayout,
): (output: PortedText) => Spelling[] {
  const byName = groupBy(
    components.flatMap((doc) => knownNames(doc).map((name) => ({ name, doc }))),
    ({ name }) => name,
  );
  const locations = components.map(({ component }) => layout.locate(component));
  const alive = new Set(locations.flatMap(({ fullName, invocation }) => [fullName, invocation]));

  /** Another plugin's component is known only by its full name. */
  const componentsCalled = (name: string, { plugin }: MarkdownFile): ComponentFile[] =>
    (byName.get(name) ?? []).flatMap(({ doc }) => (doc.plugin === plugin || name.includes(':') ? doc : []));

  function isMeant({ name, form, start }: WrittenName, doc: MarkdownFile): boolean {
    if (!owningComponent(doc) && isInSample(doc, start)) return false;
    if (!name.includes(':') && SOMEONE_ELSES.test(doc.body.slice(Math.max(0, start - 40), start))) return false;
    const meant = componentsCalled(name, doc).map(({ component }) => component);
    // A file that gives its own name or its skill's, as in a title or a log, sends nobody anywhere.
    if (form === 'plain') return !meant.some((component) => component === owningComponent(doc));
    // No slash reaches an agent, and no `@` a skill.
    if (!meant.some(({ kind }) => (kind === 'agent') === (form === 'mentioned'))) return false;
    if (name.includes(':')) return true;
    // `/build` may be a route or a folder.
    return !doc.context.isScript(start) && (form === 'mentioned' || name.includes('-'));
  }

  const notesByPlugin = new Map<SourcePlugin, string>();
  function pluginNotes(plugin: SourcePlugin): string {
    const isSpeaker = ({ doc }: PortedText): boolean => doc.component !== undefined && doc.plugin === plugin;
    const notes = notesByPlugin.get(plugin) ?? outputs.filter(isSpeaker).map(notesBlock).join('\n');
    notesByPlugin.set(plugin, notes);
    return notes;
  }

  /** A supporting file has no notes of its own. Those of the components that lead to it speak for it. */
  function isExplained({ text, name }: WrittenName, output: PortedText): boolean {
    const { doc } = output;
    const notes = doc.component ? notesBlock(output) : pluginNotes(doc.plugin);
    const newNames = componentsCalled(name, doc).map(({ component }) => layout.locate(component).fullName);
    const prefixes = newNames.flatMap((each) => (each.endsWith(text) ? each.slice(0, -text.length) : []));
    return [text, ...prefixes].some((each) => notes.includes(`\`${each}\``));
  }

  return (output) => {
    const { doc } = output;
    const isKnown = (name: string): boolean => byName.has(name) && componentsCalled(name, doc).length > 0;
    const inSource = known.get(doc) ?? findWrittenNames(doc.body, isKnown).filter((each) => isMeant(each, doc));
    known.set(doc, inSource);
    let inPort: Set<string> | undefined;
    return [...groupBy(inSource, ({ text }) => text)].flatMap(([text, uses]) => {
      const left = !alive.has(text) && output.text().includes(text) && firstLeft(uses, output);
      if (!left) return [];
      inPort ??= new Set(findWrittenNames(output.text(), isKnown).map((each) => each.text));
      return inPort.has(text) && !isExplained(left, output) ? left : [];
    });
  };
}

function notesBlock({ text }: PortedText): string {
  const { start = 0, end = 0 } = findMarked(text(), 'notes') ?? {};
  return text().slice(start, end);
}
