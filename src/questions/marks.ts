// `<!-- askconv-question -->`: the author's own decision on whether a list is a menu.
import { type Diagnostic, diagnose, type Place } from '../core/diagnostics/index.js';
import type { Edit, Range } from '../core/edits.js';
import { didYouMean } from '../core/nearest.js';
import { rangeAt } from '../core/search.js';
import { type Comment, findComments, joinAdjacent, withoutComment } from '../markdown/comments.js';

const QUESTION_MARK = 'askconv-question';
export const MARK_PREFIX = 'askconv-';
const FORMS = new Map<string, QuestionMark['form']>([
  [QUESTION_MARK, 'single'],
  [`${QUESTION_MARK} multiple`, 'multiple'],
  [`${QUESTION_MARK} none`, 'none'],
]);
const IGNORE_MARKS = ['askconv-ignore', 'askconv-ignore-start', 'askconv-ignore-end'];
export const TARGET_MARKS = { only: 'askconv-only', onlyEnd: 'askconv-only-end', insert: 'askconv-insert' };
const OTHER_MARKS = [...IGNORE_MARKS, ...Object.values(TARGET_MARKS)];
/** Every mark that an author may write. */
export const KNOWN_MARKS = [...FORMS.keys(), ...OTHER_MARKS];
const HEADING = /^#{1,6} /m;
const MAX_REACH = 5000;

export interface QuestionMark extends Comment {
  form: 'single' | 'multiple' | 'none';
  /** Its list starts before this offset, which is that of the next heading. */
  reach: number;
}

export function findMarks(text: string): { marks: QuestionMark[]; unknown: Comment[] } {
  const comments = findComments(text, MARK_PREFIX).filter(({ isClosed }) => isClosed);
  const marks = comments.flatMap((comment) => {
    const form = FORMS.get(comment.words.join(' '));
    const below = text.slice(comment.end, comment.end + MAX_REACH);
    return form ? { ...comment, form, reach: comment.end + (HEADING.exec(below)?.index ?? below.length) } : [];
  });
  const unknown = comments.filter(({ words }) => !FORMS.has(words.join(' ')) && !OTHER_MARKS.includes(words[0] ?? ''));
  return { marks, unknown };
}

export function unknownMark(name: string, place: Place): Diagnostic {
  return diagnose('unused-mark', place, { unknown: 'mark', name, suggestion: didYouMean(name, KNOWN_MARKS) });
}

/** The edits that leave blanks of equal length, so that no mark stands between a sentence and its list. */
export function blankMarks(marks: readonly QuestionMark[]): Edit[] {
  return marks.map(({ start, end }) => ({ start, end, text: ' '.repeat(end - start) }));
}

/** The edits that take the marks out. Above a menu, a blank line stays. */
export function removeMarks(text: string, marks: readonly QuestionMark[], menus: readonly Range[]): Edit[] {
  return joinAdjacent(
    text,
    marks.filter(({ start }) => !rangeAt(menus, start)),
  ).map((mark) => withoutComment(text, mark, rangeAt(menus, mark.line.end + 1) !== undefined));
}
