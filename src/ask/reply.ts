import type { Option, Question } from '../core/question.js';
import { cleanLine } from './clean.js';
import { fold, withoutRecommendedMark } from './labels.js';
import { type Answer, type Answered, answered, type Retry, retry, type Turn } from './model.js';
import { canSkip } from './wording.js';

const NUMBER = /^#?(?<digits>-?\d+)[.)]?$/;
const MARK_AFTER_LETTER = /[.)]$/;
const COMMA = /[,、]/;
const SPACES_OR_COMMAS = /[ ,、]+/;
/** Not of a script such as Chinese, in which two are a word. */
const ONE_OR_TWO_LETTERS = /^[\p{Cased}\p{P}]{1,2}$/u;

/** Reads the typed replies to one question. An empty reply is asked again once, unless it is a skip. */
export function replyReader(turn: Turn): (reply: string) => Answer | Retry {
  let hadEmpty = false;
  return (reply) => {
    const text = cleanLine(reply);
    if (text) return readReply(text, turn.question);
    if (canSkip(turn)) return { status: 'skipped' };
    if (hadEmpty) return { status: 'cancelled' };
    hadEmpty = true;
    return retry('An answer is needed. Another empty reply cancels.');
  };
}

/** What a reply that is not empty means: some options, the user's own answer, or too little to go on. */
export function readReply(text: string, { options, multiple }: Question): Answered | Retry {
  const own = answered([], text);
  if (options.length === 0) return own;

  const items = splitItems(fold(withoutRecommendedMark(text)), options);
  const matches = items.map((item) => matchItem(item, options));
  if (matches.length === 0 || matches.includes(undefined)) return own;
  const unclear = matches.find((match) => typeof match === 'object');
  if (unclear) return unclear;
  const answer = answered(matches.filter((match) => typeof match === 'number'));
  return answer.picks.length > 1 && !multiple ? retry('Choose only one option.') : answer;
}

function splitItems(reply: string, options: readonly Option[]): string[] {
  const words = reply.split(SPACES_OR_COMMAS).filter(Boolean);
  if (options.some(({ label }) => fold(label) === reply)) return [reply];
  if (words.every((word) => NUMBER.test(word))) return [...new Set(words)];
  // A label may hold commas of its own.
  if (options.some(({ label }) => fold(label).includes(reply))) return [reply];
  return [...new Set(reply.split(COMMA).map((item) => item.trim()))].filter(Boolean);
}

/** The index of the option that one item of a reply names; undefined if it is about none of them. */
function matchItem(item: string, options: readonly Option[]): number | Retry | undefined {
  const where = (test: (label: string, option: Option, index: number) => boolean): number[] =>
    options.flatMap((option, index) => (test(fold(option.label), option, index) ? [index] : []));
  const digits = NUMBER.exec(item)?.groups?.digits;
  const number = digits === undefined ? undefined : Number(digits);
  const isPosition = number !== undefined && item.startsWith('#');

  let found = where(
    (label, { letter }, index) =>
      index + 1 === number ||
      (!isPosition && label === item) ||
      letter?.toLowerCase() === item.replace(MARK_AFTER_LETTER, ''),
  );
  if (found.length === 0 && !isPosition) {
    found = where((label) => (number === undefined ? abbreviates(item, label) : label.split(' ').includes(item)));
  }
  if (found.length > 1) {
    const names = found.map((index) => `#${index + 1} (${options[index]?.label})`);
    return retry(`"${item}" could mean ${names.join(' or ')}. Type one of these, with its #.`);
  }
  if (found.length === 0 && number !== undefined) {
    return retry(`There is no option ${item}. Type a number from 1 to ${options.length}.`);
  }
  return found[0];
}

const NEGATION = /\b(?:un|non-?|dis|de|in|im|anti-?|(?:no|not|don['’]t|never|without) (?:\w+ )?)$/;

/** A part must not choose its opposite: "safe" is not "Unsafe", and "no" is not "Run it now". */
function abbreviates(part: string, label: string): boolean {
  const isShort = ONE_OR_TWO_LETTERS.test(part);
  if (isShort) return (part !== 'no' && label.startsWith(part)) || label.split(/[ ,]+/).includes(part);
  return label.includes(part) && !NEGATION.test(label.slice(0, label.indexOf(part)));
}
