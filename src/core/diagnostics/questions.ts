import type { Problem } from '../question.js';
import { kind } from './kind.js';

const MARK = '<!-- askconv-question -->';
const NONE = 'put <!-- askconv-question none --> above it';
const IGNORE = 'put <!-- askconv-ignore --> above it';

const CAUSES: Record<Problem, string> = {
  unclosed: `a bracket, quote or tag in it is never closed. Close it, or ${NONE}`,
  'unknown-shape': `a part of it is neither a question nor an option. Take that part out of the block, or ${NONE}`,
  numbering: `its options do not count up from 1, and later text may use their numbers. Renumber them, or ${NONE}`,
  'too-large': `the text here is too long or too deeply nested to parse. Split it with blank lines, or ${IGNORE}`,
  'too-many': 'the file has too many questions and mentions to parse, so the rest of it was kept too. Split the file',
  'unclear-label': `one of its labels is empty or appears twice. Give each option its own, or ${NONE}`,
  'options-go-on': `more options seem to follow it. Join them in one list, or ${NONE}`,
  'would-lose-text': `a menu has no place for some of its words. Write it with "question:" and "options:" keys, or ${NONE}`,
};

type MarkFault = { lacks: string } | { unknown: 'mark' | 'target'; name: string; suggestion: string };

function markRemedy(fault: MarkFault): string {
  if ('lacks' in fault) return `It needs ${fault.lacks}`;
  return `askconv has no ${fault.unknown} "${fault.name}".${fault.suggestion}`;
}

export const questionKinds = {
  /** A question did not parse, and was kept. */
  'unreadable-question': kind<{ problem: Problem }>(
    'warning',
    'differs',
    'a question is kept as written',
    ({ problem }) => `this question was kept as written: ${CAUSES[problem]}`,
  ),
  /** An unconverted list may hold options. */
  'possible-question': kind(
    'note',
    'advice',
    'a list may contain options',
    () => `this list was kept as written. If it lists options, put ${MARK} above it`,
  ),
  /** An `askconv-` comment is misspelled or misplaced. */
  'unused-mark': kind<MarkFault>(
    'warning',
    'advice',
    'a mark does nothing',
    (fault) => `this mark does nothing. ${markRemedy(fault)}`,
  ),
  /** `askconv-ignore-start` has no end. */
  'unclosed-ignore': kind(
    'warning',
    'advice',
    'an ignored part has no end',
    () => 'nothing after this comment was converted. Put <!-- askconv-ignore-end --> where the ignored part ends',
  ),
};
