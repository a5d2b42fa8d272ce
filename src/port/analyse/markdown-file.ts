import type { Place } from '../../core/diagnostics/index.js';
import { applyEdits, type Edit, offsetsBefore } from '../../core/edits.js';
import { locator } from '../../core/position.js';
import { rangeAt } from '../../core/search.js';
import { type Context, createContext } from '../../markdown/context.js';
import { findFrontmatter } from '../../markdown/frontmatter.js';
import type { Component } from '../../source/component.js';
import { type Frontmatter, readFrontmatter, type ValueCache } from '../../source/frontmatter.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { ConvertedText } from './convert.js';

/** A markdown file with its questions converted, split into frontmatter and body. */
export interface MarkdownFile extends ConvertedText {
  plugin: SourcePlugin;
  file: TreeFile;
  /** Undefined for a supporting file. */
  component?: Component;
  /** The target is Claude Code, which still fills in its variables and includes. */
  isForClaude: boolean;
  /** What turned the source's text into `head` and `body`. */
  edits: readonly Edit[];
  /** Empty for a supporting file, whose frontmatter no runtime reads. */
  fields: Frontmatter;
  /** The frontmatter as written, with its fences. */
  head: string;
  body: string;
  context: Context;
  /** Where an offset of `body` is in the source. */
  placeAt(offset: number): Place;
  placeOfKey(key: string): Place;
  /** Whether an offset of `body` is in a menu that the conversion wrote. */
  isInMenu(offset: number): boolean;
}

export type ComponentFile = MarkdownFile & { component: Component };

export function parseMarkdownFile(
  plugin: SourcePlugin,
  file: TreeFile,
  converted: ConvertedText,
  isForClaude: boolean,
  values: ValueCache,
  component?: Component,
): MarkdownFile {
  const edits = isForClaude ? converted.rewrite.markEdits : converted.rewrite.edits;
  const text = applyEdits(converted.decoded.text, edits);
  const bodyStart = findFrontmatter(text)?.bodyStart ?? 0;
  const body = text.slice(bodyStart);
  const fields: Frontmatter = component ? readFields(text, component, values) : new Map();
  const before = offsetsBefore(edits);
  const locate = locator(converted.decoded.text);
  const sourcePlace = (offset: number): Place =>
    converted.decoded.inSource({ path: file.shownAs, ...locate(before(offset)) });
  return {
    ...converted,
    plugin,
    file,
    component,
    isForClaude,
    edits,
    fields,
    head: text.slice(0, bodyStart),
    body,
    context: createContext(body),
    placeAt: (offset) => sourcePlace(bodyStart + offset),
    isInMenu: (offset) => rangeAt(edits, before(bodyStart + offset))?.text.includes('\n') === true,
    placeOfKey: (key) => sourcePlace(fields.get(key)?.offset ?? 0),
  };
}

/** With the keys that its plugin's manifest sets for it. */
function readFields(text: string, { overrides = {} }: Component, values: ValueCache): Frontmatter {
  const set = Object.entries(overrides).map(([key, value]) => [key, { value, offset: 0 }] as const);
  return new Map([...readFrontmatter(text, values), ...set]);
}

export function field(doc: MarkdownFile, key: string): unknown {
  return doc.fields.get(key)?.value;
}

/** The skill, command or agent that a file is, or is part of. */
export function owningComponent({ plugin, file, component }: MarkdownFile): Component | undefined {
  return component ?? enclosingSkill(plugin, file.path);
}
