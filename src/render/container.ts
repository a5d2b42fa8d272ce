// A menu keeps the indent and the quote marks of its place.
import type { Document, Line } from '../questions/document.js';

export function prefixOf({ quote }: Line, column: number): string {
  return (quote && !quote.endsWith(' ') ? `${quote} ` : quote) + ' '.repeat(column);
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
