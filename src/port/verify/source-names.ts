// Where the source's files name its skills, commands and agents.

import { addToGroup } from '../../core/order.js';
import type { Component } from '../../source/component.js';
import { type ComponentFile, type MarkdownFile, owningComponent } from '../analyse/markdown-file.js';
import { memoise } from '../memoise.js';
import { SOMEONE_ELSES } from '../names/name-rules.js';
import { knownNames } from '../names/names.js';
import { isInSample } from '../paths/usage.js';
import { findWrittenNames, type WrittenName } from './written-names.js';

export class SourceNames {
  private readonly byName = new Map<string, ComponentFile[]>();

  constructor(components: readonly ComponentFile[]) {
    for (const doc of components) for (const name of knownNames(doc)) addToGroup(this.byName, name, doc);
  }

  /** The names in a file that send its reader to a component. */
  readonly usedBy = memoise((doc: MarkdownFile) =>
    this.findIn(doc.body, doc).filter((name) => this.isMeant(name, doc)),
  );

  /** `text` is the body of `doc`, or of its port. */
  findIn(text: string, doc: MarkdownFile): WrittenName[] {
    return findWrittenNames(text, (name) => this.byName.has(name) && this.called(name, doc).length > 0);
  }

  /** Another plugin's component is known only by its full name. */
  called(name: string, { plugin }: MarkdownFile): Component[] {
    return (this.byName.get(name) ?? []).flatMap((doc) =>
      doc.plugin === plugin || name.includes(':') ? doc.component : [],
    );
  }

  private isMeant({ name, form, start }: WrittenName, doc: MarkdownFile): boolean {
    const owner = owningComponent(doc);
    if (!owner && isInSample(doc, start)) return false;
    if (!name.includes(':') && SOMEONE_ELSES.test(doc.body.slice(Math.max(0, start - 40), start))) return false;
    const meant = this.called(name, doc);
    // A file that gives its own name or its skill's, as in a title or a log, sends nobody anywhere.
    if (form === 'plain') return !owner || !meant.includes(owner);
    // No slash reaches an agent, and no `@` a skill.
    if (!meant.some(({ kind }) => (kind === 'agent') === (form === 'mentioned'))) return false;
    if (name.includes(':')) return true;
    // `/build` may be a route or a folder.
    return !doc.context.isScript(start) && (form === 'mentioned' || name.includes('-'));
  }
}
