// A menu keeps the indent and the quote marks of its place.
import { type Document, type Line, outerLine } from '../questions/document.js';

export function prefixOf({ quote }: Line, column: number): string {
  return (quote && !quote.endsWith(' ') ? `${quote} ` : quote) + ' '.repeat(column);
}

/** Where a block starts that replaces `line`. An indent under a mere paragraph would turn a menu into code. */
export function columnOf(document: Document, line: Line): number {
  if (line.fence && !line.edge) return line.indent;
  const outer = outerLine(document, line);
  if (!outer || outer.depth !== line.depth || outer.content.startsWith('<')) return line.indent;
  return outer.marker ? outer.column : outer.indent;
}

export function blankLine({ quote }: Line): string {
  return quote.trimEnd();
}

/** Gives every line but the first the quote marks of `place`, and an indent. */
export function contain(text: string, place: Line, column: number): string {
  return text.replace(
    /\n(.?)/g,
    (_break, next: string) => `\n${next ? prefixOf(place, column) + next : blankLine(place)}`,
  );
}

/** A blank line, where the text after `last` would otherwise run on from the menu. */
export function gapAfter({ lines }: Document, last: Line, place: Line): string {
  const next = lines[last.index + 1];
  if (!next?.content || next.edge === 'close') return '';
  return `\n${blankLine(next.depth < place.depth ? next : place)}`;
}
