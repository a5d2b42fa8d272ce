import type { Diagnostic, Place } from '../core/diagnostics/index.js';
import { applyEdits, type Edit, offsetsBefore } from '../core/edits.js';
import { locator } from '../core/position.js';
import { type Context, contextOf } from '../markdown/context.js';
import { findFrontmatter } from '../markdown/frontmatter.js';
import type { ForTarget } from '../questions/for-target.js';
import type { Rewrite } from '../questions/rewrite.js';
import { type Bundle, skillAround } from '../source/bundles.js';
import type { Entry } from '../source/entries.js';
import { type Frontmatter, readFrontmatter } from '../source/frontmatter.js';
import type { TreeFile } from '../source/tree.js';
import type { Kept } from './kept.js';

export type Report = (diagnostic: Diagnostic) => void;

/** A markdown file as one target gets it, and its questions. */
export interface Read {
  decoded: ForTarget<Uint8Array>;
  rewrite: Rewrite;
}

/** A markdown file with its questions converted, as the port's passes see it. */
export interface Page extends Read {
  bundle: Bundle;
  file: TreeFile;
  /** Undefined for a supporting file. */
  entry?: Entry;
  kept: Kept;
  /** What turned the source's text into `head` and `body`. */
  edits: readonly Edit[];
  fields: Frontmatter;
  /** The frontmatter as written, with its fences. */
  head: string;
  body: string;
  context: Context;
  /** Where an offset of `body` is in the source. */
  placeAt(offset: number): Place;
  placeOfKey(key: string): Place;
}

export type EntryPage = Page & { entry: Entry };

export function pageOf(bundle: Bundle, file: TreeFile, read: Read, kept: Kept): Page {
  const edits = kept.has('questions') ? read.rewrite.markEdits : read.rewrite.edits;
  const text = applyEdits(read.decoded.text, edits);
  const bodyStart = findFrontmatter(text)?.bodyStart ?? 0;
  const body = text.slice(bodyStart);
  const fields = readFrontmatter(text);
  const before = offsetsBefore(edits);
  const locate = locator(read.decoded.text);
  const placeOf = (offset: number): Place => read.decoded.inSource({ path: file.shownAs, ...locate(before(offset)) });
  return {
    ...read,
    bundle,
    file,
    kept,
    edits,
    fields,
    head: text.slice(0, bodyStart),
    body,
    context: contextOf(body),
    placeAt: (offset) => placeOf(bodyStart + offset),
    placeOfKey: (key) => placeOf(fields.get(key)?.offset ?? 0),
  };
}

/** The page with the keys that its plugin's manifest sets for it. */
export function withOverrides(page: EntryPage): EntryPage {
  const { overrides } = page.entry;
  if (!overrides) return page;
  const set = Object.entries(overrides).map(([key, value]) => [key, { value, offset: 0 }] as const);
  return { ...page, fields: new Map([...page.fields, ...set]) };
}

export function field(page: Page, key: string): unknown {
  return page.fields.get(key)?.value;
}

/** The skill, command or agent that a page is, or is part of. */
export function ownerOf({ bundle, file, entry }: Page): Entry | undefined {
  return entry ?? skillAround(bundle, file.path);
}
