// The marks with which authors open an item of a list.
import type { Range } from '../core/edits.js';
import { lineEnd } from '../core/position.js';

/** The last six come with text that is pasted from a word processor. */
const BULLET = /[-*+•◦▪○●☐□]/;
const NUMBER = /\d{1,9}[.)]/;

/** One bullet or number, without the space after it. */
export const LIST_MARKER = new RegExp(`(?:${BULLET.source}|${NUMBER.source})`);

const LETTER = /[A-Z][).:]|[a-z][).]|\([A-Za-z\d]\)|\[[A-Z\d]\]/;
const NAMED_OPTION = /Option [A-Z\d]\b[^:\n]{0,40}:/;

/** How authors count items where CommonMark sees only a paragraph: `A) `, `(b) `, `**Option 2:** `. */
export const LETTERING = new RegExp(
  String.raw`(?:\*\*)?(?:${LETTER.source}|${NAMED_OPTION.source})(?:\*\*)? +\S|Option \d:[ \t]*$`,
);

const LINE = new RegExp(String.raw`^(?<margin>[ \t>]*)(?:(?<marker>${LIST_MARKER.source})[ \t]+(?=\S))?(?<words>.*)`);

export interface Line extends Range {
  /** Its indent and quote marks. */
  margin: string;
  /** Empty unless it opens a list item. */
  marker: string;
  words: string;
}

export function readLine(text: string, start: number): Line {
  const end = lineEnd(text, start);
  const { margin = '', marker = '', words = '' } = LINE.exec(text.slice(start, end))?.groups ?? {};
  return { start, end, margin, marker, words };
}
