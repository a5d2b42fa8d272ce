import { toText } from '../../core/bytes.js';
import { groupBy } from '../../core/order.js';
import { findFrontmatter } from '../../markdown/frontmatter.js';
import type { Page } from '../../port/page.js';
import type { Site } from '../../port/site.js';
import type { Bundle } from '../../source/bundles.js';
import type { TreeFile } from '../../source/tree.js';

/** A planned file, with the source file that it is the port of. */
export interface Written {
  bundle: Bundle;
  file: TreeFile;
  path: string;
  bytes: Uint8Array;
}

/** A page and its port. */
export interface Output {
  page: Page;
  path: string;
  /** Its body, decoded only when asked for, since many pages have nothing to check. */
  text(): string;
}

/** Something that a page's body spells. */
export interface Spelt {
  start: number;
  text: string;
}

const CONTEXT = 12;

export function outputsOf(pages: readonly Page[], written: readonly Written[], site: Site): Output[] {
  const byFile = groupBy(written, ({ file }) => file);
  // Pages are checked one by one, and all their bodies together would be a tenth of a run's memory.
  let last: { page: Page; text: string } | undefined;
  return pages.flatMap((page) => {
    const port = byFile.get(page.file)?.find(({ bundle }) => bundle === page.bundle);
    if (!port) return [];
    const text = (): string => {
      if (last?.page !== page) {
        last = { page, text: bodyOf(toText(port.bytes), page.entry && site.homeOf(page.entry).format.tomlKey) };
      }
      return last.text;
    };
    return { page, path: port.path, text };
  });
}

function bodyOf(text: string, tomlKey: string | undefined): string {
  return text.slice(tomlKey ? text.indexOf(`\n${tomlKey} = `) : findFrontmatter(text)?.bodyStart);
}

/** Of the places that spell one thing, the first that the port still has, going by the text before it. */
export function firstLeft<T extends Spelt>(places: readonly T[], { page, text }: Output): T | undefined {
  const isLeft = ({ start, text: spelling }: T, lineBreak: string): boolean => {
    const line = page.context.lineAt(start).start;
    const from = Math.max(line, start - CONTEXT);
    return text().includes((from === line ? lineBreak : '') + page.body.slice(from, start + spelling.length));
  };
  // What starts a line has no text before it, and would match anywhere. A menu may have indented it, though.
  return places.find((place) => isLeft(place, '\n')) ?? places.find((place) => isLeft(place, ''));
}
