// Where CommonMark would not see what the author meant, remark is given a spelling in which it does. Words that
// have no part in the structure are left out, since remark takes its time over each character.
import type { Edit, Range } from '../core/edits.js';
import { rangeAt } from '../core/search.js';
import type { Fence } from './fences.js';
import { type Counting, countingOf, LETTERING, LIST_MARKER } from './markers.js';
import { standInFor } from './paragraph.js';
import { mayHoldTable } from './table.js';

/** Each is two columns wide, so that whatever is indented under "10." is nested too, as it looks to be. */
const BULLETS: Record<Counting, string> = { bullets: '- ', numbers: '* ', letters: '+ ' };

const MARGIN = /(?<margin>[ \t>]*)/;
const MARKER = new RegExp(String.raw`(?<marker>${LIST_MARKER.source})(?:[ \t]+|$)`);
const UNMARKED = new RegExp(`(?=(?<unmarked>${LETTERING.source}|\`{3}|~{3}))`);
const OPENING = new RegExp(`^${MARGIN.source}(?:${MARKER.source}|${UNMARKED.source}|)`, 'gm');
const THEMATIC_BREAK = /^(?<mark>[-*])(?:[ \t]*\k<mark>){2,40}[ \t]*$/;
const BLOCK_OPENING = new RegExp(String.raw`^(?:[>#]|${LIST_MARKER.source}(?:\s|$)|---|\*\*\*|___|\`{3}|~{3})`);
const FENCE_MARK = /^(?:`{3}|~{3})/;
const HEADING_MARKS = /^#{1,6} (?=.)/;
const MAY_BE_RULE = /^[-*_ \t]*$/;
/** A longer section goes to budget.ts as it is, since that bounds what the rules read too. */
const LONGEST_ABRIDGED = 20_000;

/** The edits of a section's own text that respell its lines and fences. `fences` are those of the whole source. */
export function respell(source: string, section: Range, fences: readonly Fence[]): Edit[] {
  const text = source.slice(section.start, section.end);
  // A table needs its cells.
  const isAbridged = text.length <= LONGEST_ABRIDGED && !mayHoldTable(text);
  const edits: Edit[] = [];
  OPENING.lastIndex = 0;
  for (let match = OPENING.exec(text); match; match = OPENING.exec(text)) {
    const { margin = '', marker = '', unmarked } = match.groups ?? {};
    const opening = { start: match.index + margin.length, end: match.index + match[0].length };
    const opens = marker !== '' || unmarked !== undefined;
    const lineEnd = (text.indexOf('\n', opening.end) + 1 || text.length + 1) - 1;
    const fence = opens ? rangeAt(fences, section.start + opening.end) : undefined;
    const end = fence ? Math.min(fence.end - section.start, text.length) : lineEnd;
    if (fence && marker) edits.push(bullet(opening, marker), emptyFence(opening.end, end, `${margin}  `));
    else if (fence) edits.push(emptyFence(opening.end, end, margin));
    else if (opens) edits.push(...respellLine(text.slice(opening.start, lineEnd), opening, marker));
    const words = isAbridged && !fence && abridged(text.slice(opening.end, lineEnd).trimEnd(), opening.end, opens);
    if (words) edits.push(words);
    OPENING.lastIndex = end + 1;
  }
  return edits;
}

/** `words` are what a line holds after its margin and its marker. */
function abridged(words: string, start: number, isInItem: boolean): Edit | undefined {
  const end = start + words.length;
  if (!BLOCK_OPENING.test(words)) return MAY_BE_RULE.test(words) ? undefined : { start, end, text: standInFor(words) };
  const marks = isInItem ? undefined : HEADING_MARKS.exec(words)?.[0];
  return marks === undefined ? undefined : { start, end, text: `${marks}A` };
}

function respellLine(line: string, opening: Range, marker: string): Edit[] {
  if (THEMATIC_BREAK.test(line)) return [];
  const rest = line.slice(opening.end - opening.start);
  // A marker with no text is no item, and a fence that was left unpaired is no fence.
  if (rest === '' || (!marker && FENCE_MARK.test(rest))) return [escaped(opening.start)];
  // "- > 10 people" is an option's label. Nesting within one line is also what remark is slowest at.
  return [bullet(opening, marker), ...(BLOCK_OPENING.test(rest) ? [escaped(opening.end)] : [])];
}

function bullet(opening: Range, marker: string): Edit {
  return { ...opening, text: BULLETS[countingOf(marker)] };
}

function escaped(at: number): Edit {
  return { start: at, end: at, text: '\\' };
}

/** What a fence holds is parsed by itself, so neither a fence in it nor a line with too little indent ends it early. */
function emptyFence(start: number, end: number, margin: string): Edit {
  return { start, end, text: `\`\`\`\n${margin}\`\`\`` };
}
