// Which names of the source's skills, commands and agents the port still spells, although it has none of that name.

import { groupBy } from '../../core/order.js';
import { findMarked } from '../../questions/own-blocks.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { memoise, memoiseWeakly } from '../memoise.js';
import { firstRemaining, type PortedText, type Spelling } from './ported-text.js';
import { SourceNames } from './source-names.js';
import type { WrittenName } from './written-names.js';

/** Targets that share an analysis share the result. */
const sourceNames = memoiseWeakly((components: readonly ComponentFile[]) => new SourceNames(components));

export function deadNameFinder(ports: readonly PortedText[], layout: TargetLayout): (port: PortedText) => Spelling[] {
  const names = sourceNames(layout.components);
  const locations = layout.components.map(({ component }) => layout.locate(component));
  const portedNames = new Set(locations.flatMap(({ fullName, invocation }) => [fullName, invocation]));
  const pluginNotes = memoise((plugin: SourcePlugin) =>
    ports
      .filter(({ doc }) => doc.component && doc.plugin === plugin)
      .map(notesBlock)
      .join('\n'),
  );

  /** A supporting file has no notes of its own. Those of the components that lead to it speak for it. */
  function isExplained({ text, name }: WrittenName, port: PortedText): boolean {
    const { doc } = port;
    const notes = doc.component ? notesBlock(port) : pluginNotes(doc.plugin);
    const newNames = names.called(name, doc).map((component) => layout.locate(component).fullName);
    const prefixes = newNames.flatMap((each) => (each.endsWith(text) ? each.slice(0, -text.length) : []));
    return [text, ...prefixes].some((each) => notes.includes(`\`${each}\``));
  }

  return (port) => {
    const remaining = [...groupBy(names.usedBy(port.doc), ({ text }) => text)]
      .filter(([text]) => !portedNames.has(text) && port.text().includes(text))
      .flatMap(([, uses]) => firstRemaining(uses, port) ?? []);
    if (remaining.length === 0) return [];
    const inPort = new Set(names.findIn(port.text(), port.doc).map(({ text }) => text));
    return remaining.filter((name) => inPort.has(name.text) && !isExplained(name, port));
  };
}

function notesBlock({ text }: PortedText): string {
  const { start = 0, end = 0 } = findMarked(text(), 'notes') ?? {};
  return text().slice(start, end);
}
