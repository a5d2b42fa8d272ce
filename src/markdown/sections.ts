// A text is cut where no block can run across, so that remark is given only the parts that matter.
import type { Range } from '../core/edits.js';
import { PARSING } from '../core/limits.js';
import { rangeAt } from '../core/search.js';
import type { Fence } from './fences.js';
import { LETTERING, LIST_MARKER } from './markers.js';

const GOES_ON = String.raw`\s|\||</|${LIST_MARKER.source}\s|${LETTERING.source}`;
/** The line ends before a heading, or a blank line and then unindented text that is no list, table or closing tag. */
const CUT = new RegExp(String.raw`\n(?:[ \t]*\n(?!${GOES_ON})|(?=#{1,6} ))`, 'gm');

/** The sections of a part of a text: each a block with the lists and tables under it. There is no gap between them. */
export function cutSections(text: string, { start, end }: Range, fences: readonly Fence[]): Range[] {
  const cuts: number[] = [];
  for (const { 0: lineEnds, index } of text.slice(start, end).matchAll(CUT)) {
    const cut = start + index + lineEnds.length;
    if (!rangeAt(fences, cut - 1)) cuts.push(cut);
    if (cuts.length === PARSING.sections) break;
  }
  return [start, ...cuts].map((from, index) => ({ start: from, end: cuts[index] ?? end }));
}
