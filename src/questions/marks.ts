// `<!-- askconv-question -->`: the author's last word on a list.
import type { Edit, Range } from '../core/edits.js';
import { rangeAt } from '../core/search.js';
import { holdsWord } from '../core/words.js';
import { isHeading, opensItem } from '../markdown/blocks.js';
import { type Comment, findComments, joinAdjacent, withoutComment } from '../markdown/comments.js';
import { type Cursor, type Document, is, isFence } from '../markdown/cursor.js';
import { firstLeaf, leafFromOffset, leavesBelow } from '../markdown/leaves.js';
import { namesTool } from './name.js';

const QUESTION_MARK = 'askconv-question';
const OWN_PREFIX = 'askconv-';
const FORMS = { '': 'single', multiple: 'multiple', none: 'none' } as const;
const IGNORE_MARKS = ['askconv-ignore', 'askconv-ignore-start', 'askconv-ignore-end'];
export const TARGET_MARKS = { only: 'askconv-only', onlyEnd: 'askconv-only-end', insert: 'askconv-insert' };
const OTHER_MARKS = [...IGNORE_MARKS, ...Object.values(TARGET_MARKS)];
/** Every mark that an author may write. */
export const KNOWN_MARKS = [...Object.keys(FORMS).map((form) => `${QUESTION_MARK} ${form}`.trim()), ...OTHER_MARKS];
/** How many lines of other text may stand between a mark and its list. */
const MAX_LEAVES = 20;

export interface QuestionMark extends Comment {
  form: (typeof FORMS)[keyof typeof FORMS];
}

/** A mark with the text that it decides: from itself to the first line of the next list or table. */
export interface Ruling extends Range {
  form: QuestionMark['form'];
  /** That first line, if there is one. */
  list?: Cursor;
}

export function findMarks(text: string): { marks: QuestionMark[]; unknown: Comment[] } {
  const comments = holdsWord(text, OWN_PREFIX) ? findComments(text, OWN_PREFIX) : [];
  const formOf = ({ words: [name, ...rest] }: Comment): QuestionMark['form'] | undefined =>
    name === QUESTION_MARK && Object.hasOwn(FORMS, rest.join(' ')) ? FORMS[rest.join(' ') as 'none'] : undefined;
  return {
    marks: comments.flatMap((comment) => {
      const form = formOf(comment);
      return form ? { ...comment, form } : [];
    }),
    unknown: comments.filter((comment) => !formOf(comment) && !OTHER_MARKS.includes(comment.words[0] ?? '')),
  };
}

/** The edits that leave blanks of equal length, so that no mark stands between a sentence and its list. */
export function blanks(marks: readonly QuestionMark[]): Edit[] {
  return marks.map(({ start, end }) => ({ start, end, text: ' '.repeat(end - start) }));
}

/** The edits that take the marks out. Above a menu, a blank line stays. */
export function removals(text: string, marks: readonly QuestionMark[], menus: readonly Range[]): Edit[] {
  return joinAdjacent(
    text,
    marks.filter(({ start }) => !rangeAt(menus, start)),
  ).map((mark) => withoutComment(text, mark, rangeAt(menus, mark.line.end + 1) !== undefined));
}

export function rulingOf(document: Document, { start, end, form }: QuestionMark): Ruling {
  const next = leafFromOffset(document, end);
  let [mentions, last] = [0, next];
  for (const at of next ? following(next) : []) {
    if (opensItem(at) || is(at, 'tableRow')) {
      // A mention may be an item itself, with its options under it.
      if (!(namesTool(at.text) && mentions === 0)) return { start, end: at.end, form, list: at };
    }
    if (isHeading(at) || (namesTool(at.text) && ++mentions > 1)) break;
    last = at;
  }
  return { start, end: last?.end ?? end, form };
}

function* following(first: Cursor): Generator<Cursor, void> {
  let left = MAX_LEAVES;
  for (const at of withRest(first)) {
    const inner = isFence(at) ? firstLeaf(at) : undefined;
    for (const each of inner ? withRest(inner) : [at]) {
      if (left-- === 0) return;
      yield each;
    }
  }
}

function* withRest(first: Cursor): Generator<Cursor, void> {
  yield first;
  yield* leavesBelow(first);
}
