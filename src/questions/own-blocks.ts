// askconv's own blocks stand between two comments, by which a later run finds them.
import type { Edit, Range } from '../core/edits.js';
import { findTitle } from '../markdown/title.js';

const CLOSE_MARKS = { preamble: '<!-- /askconv:preamble -->', notes: '<!-- /askconv:notes -->' };

type BlockName = keyof typeof CLOSE_MARKS;

/** `stamp` says what the block was written for. */
export function marked(name: BlockName, stamp: string, text: string): string {
  return `<!-- askconv:${name} ${stamp} -->\n${text}\n${CLOSE_MARKS[name]}`;
}

export function findMarked(text: string, name: BlockName): (Range & { stamp: string }) | undefined {
  const closeMark = CLOSE_MARKS[name];
  if (!text.includes(closeMark)) return undefined;
  const opening = new RegExp(`^<!-- askconv:${name} (?<stamp>[^\\n>]*) -->[ \\t]*$`, 'm').exec(text);
  const closing = opening ? text.indexOf(closeMark, opening.index) : -1;
  if (!opening || closing < 0) return undefined;
  return { start: opening.index, end: closing + closeMark.length, stamp: opening.groups?.stamp ?? '' };
}

/** Inserts a block after the frontmatter and the opening title, with a blank line on each side. */
export function insertAtOpening(text: string, block: string): Edit {
  const at = findTitle(text).end;
  const before = at === 0 ? '' : text[at - 1] === '\n' ? '\n' : '\n\n';
  const after = at === text.length || text[at] === '\n' ? '\n' : '\n\n';
  return { start: at, end: at, text: before + block + after };
}
