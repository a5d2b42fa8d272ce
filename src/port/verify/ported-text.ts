import { toText } from '../../core/bytes.js';
import { groupBy } from '../../core/order.js';
import { findFrontmatter } from '../../markdown/frontmatter.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { EmittedFile } from '../emit/index.js';
import type { TargetLayout } from '../layout/index.js';

/** A file and its port. */
export interface PortedText {
  doc: MarkdownFile;
  path: string;
  /** Its body, decoded only when asked for, since many files have nothing to check. */
  text(): string;
}

/** Something that a file's body spells. */
export interface Spelling {
  start: number;
  text: string;
}

const CONTEXT = 12;

export function readPorts(
  docs: readonly MarkdownFile[],
  written: readonly EmittedFile[],
  layout: TargetLayout,
): PortedText[] {
  const byFile = groupBy(written, ({ file }) => file);
  // Files are checked one by one, and all their bodies together would be a tenth of a run's memory.
  let last: { doc: MarkdownFile; text: string } | undefined;
  return docs.flatMap((doc) => {
    const port = byFile.get(doc.file)?.find(({ plugin }) => plugin === doc.plugin);
    if (!port) return [];
    const tomlKey = doc.component && layout.locate(doc.component).format.tomlKey;
    const text = (): string => {
      if (last?.doc !== doc) last = { doc, text: extractBody(toText(port.bytes), tomlKey) };
      return last.text;
    };
    return { doc, path: port.path, text };
  });
}

function extractBody(text: string, tomlKey: string | undefined): string {
  return text.slice(tomlKey ? text.indexOf(`\n${tomlKey} = `) : findFrontmatter(text)?.bodyStart);
}

/** Of the places that spell one thing, the first that the port still has, going by the text before it. */
export function firstRemaining<T extends Spelling>(places: readonly T[], { doc, text }: PortedText): T | undefined {
  const remains = ({ start, text: spelling }: T, lineBreak: string): boolean => {
    const line = doc.context.lineAt(start).start;
    const from = Math.max(line, start - CONTEXT);
    return text().includes((from === line ? lineBreak : '') + doc.body.slice(from, start + spelling.length));
  };
  // What starts a line has no text before it, and would match anywhere. A menu may have indented it, though.
  return places.find((place) => remains(place, '\n')) ?? places.find((place) => remains(place, ''));
}
