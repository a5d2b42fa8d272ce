// What a conversion says of a file: its mentions and its diagnostics.
import { type Diagnostic, diagnose, type Place } from '../core/diagnostics/index.js';
import type { Range } from '../core/edits.js';
import type { Position } from '../core/position.js';
import type { Mention, Question } from '../core/question.js';
import { countWhile } from '../core/search.js';
import type { Findings } from './find.js';
import type { IgnoredRange } from './ignored.js';
import type { QuestionMark } from './marks.js';
import type { PlacedQuestions } from './place.js';

/** One name, and what became of it if it owns no question. */
export type NameReport = Range & Pick<Mention, 'dialect' | 'outcome' | 'rule'>;

/** One entry for each name, and one for each question that no name owns. */
export function listMentions(
  names: readonly NameReport[],
  placed: readonly PlacedQuestions[],
  locate: (offset: number) => Position,
): Mention[] {
  const owned = new Map<NameReport, PlacedQuestions>();
  const mentions: Mention[] = [];
  for (const each of placed) {
    const owner = findOwner(each, names);
    if (owner && !owned.has(owner)) owned.set(owner, each);
    else mentions.push({ ...locate(each.found.start), ...describe(each) });
  }
  for (const name of names) {
    const { start, dialect, outcome, rule } = name;
    const questions = owned.get(name);
    mentions.push({
      ...locate(start),
      ...(questions ? describe(questions) : { dialect, outcome, rule, questions: [] }),
    });
  }
  return mentions.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** The first name in the block, or else the last one in its mention. */
function findOwner({ found }: PlacedQuestions, names: readonly NameReport[]): NameReport | undefined {
  const first = names[countWhile(names, ({ start }) => start < found.start)];
  const holdsCall = found.beside || found.block.node.type === 'code' || first?.start === found.start;
  if (first && first.start < found.end && holdsCall) return first;
  const { mention } = found.scope;
  return mention && names[countWhile(names, ({ start }) => start < mention.end) - 1];
}

function describe({ found, questions }: PlacedQuestions): Omit<Mention, keyof Position> {
  const { dialect, problem, rule } = found;
  if (problem) return { dialect, outcome: 'unreadable', rule: problem, questions };
  return { dialect, outcome: outcomeOf(questions), rule, questions };
}

function outcomeOf(questions: readonly Question[]): Mention['outcome'] {
  if (questions.some(({ options }) => options.length > 0)) return 'menu';
  return questions.some(({ runtimeOptions }) => runtimeOptions) ? 'runtime-options' : 'reworded';
}

export function listProblems(
  placed: readonly PlacedQuestions[],
  { leftLists, unparsed, usedMarks }: Findings,
  marks: readonly QuestionMark[],
  ignored: readonly IgnoredRange[],
  placeAt: (offset: number) => Place,
): Diagnostic[] {
  // Past the file's limit, one warning stands for all the rest.
  const pastLimit = unparsed.findIndex(({ limit }) => limit === 'file');
  return [
    ...placed.flatMap(({ found: { problem, start } }) =>
      problem ? diagnose('unreadable-question', placeAt(start), { problem }) : [],
    ),
    ...unparsed
      .slice(0, pastLimit < 0 ? undefined : pastLimit + 1)
      .map(({ start, limit }) =>
        diagnose('unreadable-question', placeAt(start), { problem: limit === 'file' ? 'too-many' : 'too-large' }),
      ),
    ...leftLists.map(({ start }) => diagnose('possible-question', placeAt(start), undefined)),
    ...marks
      .filter((mark) => mark.form !== 'none' && !usedMarks.has(mark))
      .map(({ start }) =>
        diagnose('unused-mark', placeAt(start), { lacks: 'a list or table of options right under it' }),
      ),
    ...ignored
      .filter(({ isOpen }) => isOpen)
      .map(({ start }) => diagnose('unclosed-ignore', placeAt(start), undefined)),
  ];
}
