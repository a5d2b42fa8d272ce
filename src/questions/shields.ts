import type { Range } from '../core/edits.js';
import { countWhile, rangeAt } from '../core/search.js';
import { holdsWord } from '../core/words.js';
import { isHeading, opensItem } from '../markdown/blocks.js';
import type { Document } from '../markdown/cursor.js';
import { type Cursor, isFence } from '../markdown/cursor.js';
import { below, leafAt, touches } from '../markdown/leaves.js';
import { indentOf, lastIndented } from '../markdown/margins.js';
import { readField } from './phrases/keys.js';
import { endsWithColon } from './rules/cues.js';
import { isReplyLine, readClosing } from './wording/menu.js';

export const MENU_MARK = '<!-- askconv:menu -->';
export const MENU_END_MARK = '<!-- /askconv:menu -->';

const MARK_NAME = /(?<name>askconv-ignore(?:-start|-end)?|\/?askconv:[\w-]+)/;
const MARK = new RegExp(String.raw`(?<!\`)<!--[ \t]*${MARK_NAME.source}(?: [^>\n]{0,80})?[ \t]*-->`, 'g');

/** A part of a file in which no question is read. `own` is askconv's earlier output. */
export interface Shield extends Range {
  kind: 'frontmatter' | 'ignored' | 'own';
  /** It has no end mark, and so runs to the end of the file. */
  isOpen?: boolean;
}

/** A comment of askconv's, with the range of its whole line. */
interface Mark extends Range {
  name: string;
  written: string;
  offset: number;
}

export function findShields(document: Document): Shield[] {
  const { text, bodyStart } = document;
  const shields: Shield[] = bodyStart > 0 ? [{ kind: 'frontmatter', start: 0, end: bodyStart }] : [];
  const marks = holdsWord(text, 'askconv') ? findMarks(document) : [];
  const ends = marks.filter(({ name }) => name === 'askconv-ignore-end');
  for (const [index, mark] of marks.entries()) {
    const { name, start } = mark;
    if (start < (shields.at(-1)?.end ?? 0)) continue;
    const next = marks[index + 1];
    if (name === 'askconv-ignore') {
      shields.push({ kind: 'ignored', start, end: ignoredEnd(document, mark) });
    } else if (name === 'askconv-ignore-start') {
      const closing = ends[countWhile(ends, (each) => each.start < start)];
      shields.push({ kind: 'ignored', start, end: closing?.end ?? text.length, isOpen: !closing });
    } else if (next?.name === `/${name}`) {
      shields.push({ kind: 'own', start, end: next.end });
    }
  }
  return shields;
}

/** Whether a leaf is the last of a menu's options, so that the menu is already done. */
export function endsMenu(last: Cursor): boolean {
  const reply = below(last);
  // The line under the reply may be in a section that is not parsed yet.
  return (
    reply !== undefined && isReplyLine(reply.text) && readClosing(reply.text, below(reply)?.text ?? '') !== undefined
  );
}

function findMarks({ text, fences, locate }: Document): Mark[] {
  const marks: Mark[] = [];
  for (const { 0: written, index: offset, groups } of text.matchAll(MARK)) {
    if (rangeAt(fences, offset) || offset < (marks.at(-1)?.end ?? 0)) continue;
    const line = { start: offset - locate(offset).column + 1, end: text.indexOf('\n', offset) + 1 || text.length };
    marks.push({ ...line, name: groups?.name ?? '', written, offset });
  }
  return marks;
}

/** A mark that has a line to itself is about the next block, and any other about the block that it is in. */
function ignoredEnd(document: Document, { written, offset, end }: Mark): number {
  const own = leafAt(document, offset);
  return own ? Math.max(end, blockEnd((own.text === written && below(own)) || own).end) : end;
}

/** The last leaf of a block, with the list, fence or fields to which it leads. */
function blockEnd(first: Cursor): Cursor {
  let last = first;
  for (let next = below(last); next && !isHeading(first) && !isHeading(next); next = below(last)) {
    const isLedTo =
      endsWithColon(last.text) || readField(next.text) !== undefined || (opensItem(next) && opensItem(last));
    const goesOn = !isFence(last) && (touches(last, next) || isLedTo);
    if (!goesOn && indentOf(next) <= indentOf(first)) break;
    last = isFence(next) ? next : lastIndented(next, indentOf(next));
  }
  return last;
}
