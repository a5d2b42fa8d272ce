// `askconv-only` and `askconv-insert`: text that the author wrote for some targets.
import { type Diagnostic, diagnose, type Place } from '../core/diagnostics/index.js';
import type { Range } from '../core/edits.js';
import { didYouMean } from '../core/nearest.js';
import { locator } from '../core/position.js';
import { type Comment, findComments, findLoneCommentEnd } from '../markdown/comments.js';
import { targets } from '../targets/index.js';
import { KNOWN_MARKS, MARK_PREFIX, TARGET_MARKS, unknownMark } from './marks.js';

/** A stretch of text between two marks. */
export interface Passage {
  opening: Range;
  closing: Range;
  targets: readonly string[];
}

interface TargetPassages {
  passages: Passage[];
  diagnostics: Diagnostic[];
}

const { only: ONLY, onlyEnd: ONLY_END, insert: INSERT } = TARGET_MARKS;

/** The passages in the order of their openings. A mark with a fault gives none, so its text stays as it is. */
export function findPassages(text: string, path: string): TargetPassages {
  const found: TargetPassages = { passages: [], diagnostics: [] };
  const marks = findComments(text, MARK_PREFIX);
  const locate = locator(text);
  const placeAt = ({ start }: Range): Place => ({ path, ...locate(start) });
  const incomplete = (mark: Comment, lacks: string): void => {
    found.diagnostics.push(diagnose('unused-mark', placeAt(mark), { lacks }));
  };
  const add = (opening: Comment, closing: Range): void => {
    const named = opening.words.slice(1).flatMap((word) => word.split(',').filter(Boolean));
    const faults = targetFaults(named, placeAt(opening));
    found.diagnostics.push(...faults);
    if (faults.length === 0) found.passages.push({ opening, closing, targets: named });
  };

  const open: Comment[] = [];
  const inserts = marks.filter(({ words: [name] }) => name === INSERT);
  let insertsSeen = 0;
  for (const mark of marks) {
    const [name] = mark.words;
    if (name === INSERT) {
      const next = inserts[++insertsSeen];
      const closing = !mark.isClosed && findLoneCommentEnd(text, mark.end, next?.start);
      if (closing) add(mark, closing);
      else incomplete(mark, 'its text on the lines below it, and then --> on a line of its own');
    } else if (!mark.isClosed) found.diagnostics.push(unclosedFault(mark, placeAt(mark)));
    else if (name === ONLY) open.push(mark);
    else if (name === ONLY_END) {
      const opening = open.pop();
      if (opening) add(opening, mark);
      else incomplete(mark, `<!-- ${ONLY} TARGET --> above it`);
    }
  }
  for (const mark of open) incomplete(mark, `<!-- ${ONLY_END} --> below it`);
  found.passages.sort((a, b) => a.opening.start - b.opening.start);
  return found;
}

function targetFaults(named: readonly string[], place: Place): Diagnostic[] {
  const ids = targets.map(({ id }) => id);
  if (named.length === 0) return [diagnose('unused-mark', place, { lacks: 'the targets that it is for' })];
  return named
    .filter((target) => !ids.includes(target))
    .map((target) => {
      const suggestion = didYouMean(target, ids) || ` The targets are ${ids.join(', ')}.`;
      return diagnose('unused-mark', place, { unknown: 'target', name: target, suggestion });
    });
}

/** Only an insert runs over several lines. */
function unclosedFault({ words: [mark = ''] }: Comment, place: Place): Diagnostic {
  return KNOWN_MARKS.includes(mark)
    ? diagnose('unused-mark', place, { lacks: '--> on the same line' })
    : unknownMark(mark, place);
}
