// The checks that a menu must pass before it replaces its source.
import { ALPHABETIC, CJK } from '../core/letters.js';
import type { Option, Problem, Question } from '../core/question.js';
import { marginAt } from '../markdown/nodes.js';
import type { FoundQuestions } from './model.js';
import { withoutNames } from './name.js';
import { KEYS } from './syntax/keys.js';
import { unescapeString } from './syntax/literal.js';
import { RECOMMENDED } from './syntax/option.js';

const WORD = new RegExp(`[${CJK}]|[${ALPHABETIC}\\d]{2,}`, 'g');
/** Words that only spell a call, and go with it. */
const SYNTAX = new Set(
  `askuserquestion use call invoke await with using the these this following exact tool name parameters params input arguments args payload
   json yaml option choice text message value select selection single or and true false yes no on off null none
   undefined`.split(/\s+/),
);
const FENCE_MARKS = /^[ \t>]*(?:`{3,}|~{3,}).*/gm;
const EMPTY_FIELD = /\b\w+["']? ?[:=] ?(?:null|None|undefined|~|""|''|\[\s*\]|\{\s*\})/g;
const CJK_KEYS = [...KEYS.keys(), 'はい', 'いいえ', '不可', '[可是否예]', '아니[오요]'].filter(
  (key) => !/^[a-zа-я]/.test(key),
);
const CJK_SYNTAX = new RegExp(
  [RECOMMENDED, ...CJK_KEYS.sort((a, b) => b.length - a.length)].join('|').replaceAll('선택', ' ?선택'),
  'gi',
);
const LOOK_BELOW = 400;

/** Why the options are not fit for a menu, if they are not. */
export function checkOptions(
  found: FoundQuestions,
  questions: readonly Question[],
  source: string,
): Problem | undefined {
  const labels = questions.map(({ options }) => options.map(({ label, letter }) => `${letter} ${label}`));
  if (labels.some((each) => new Set(each).size < each.length)) return 'unclear-label';
  if (questions.some(({ options }) => options.some(({ label }) => label === ''))) return 'unclear-label';
  // The options stand inside a quotation, which a menu would cut in half.
  if (questions.some(({ options }) => /^[^"]*"$/.test(lastWords(options.at(-1))))) return 'unknown-shape';
  return !found.beside && goesOn(found, questions.at(-1), source) ? 'options-go-on' : undefined;
}

function lastWords(option: Option | undefined): string {
  return option?.description ?? option?.label ?? '';
}

/** Whether the next option stands further down, under some other text. */
function goesOn({ start, end }: FoundQuestions, question: Question | undefined, source: string): boolean {
  const options = question?.options ?? [];
  const letter = options.at(-1)?.letter;
  const [first, last, next] = letter
    ? ['A', letter, String.fromCharCode(letter.charCodeAt(0) + 1)]
    : [1, options.length, options.length + 1];
  const indent = itemStart(last).exec(marginAt(source, start) + source.slice(start, end))?.[1];
  if (indent === undefined) return false;
  const headingOrNewList = new RegExp(`^#|${itemStart(first).source}`, 'm');
  const [below = ''] = source.slice(end, end + LOOK_BELOW).split(headingOrNewList);
  return itemStart(next).exec(below)?.[1] === indent;
}

/** Matches the item that has this letter or number. Its group is the indent. */
function itemStart(count: string | number): RegExp {
  return new RegExp(String.raw`^([ \t>]*)(?:[-*] )?\**(?:Option )?[([]?${count}[.):\]]`, 'm');
}

/** Whether every word of the author's in `source` is still in `menu`. */
export function keepsEveryWord(source: string, menu: string): boolean {
  const kept = new Set(toWords(menu.includes('\\') ? `${menu} ${unescapeString(menu)}` : menu));
  const authored = withoutNames(source).replace(FENCE_MARKS, ' ').replace(EMPTY_FIELD, ' ').replace(CJK_SYNTAX, ' ');
  return toWords(unescapeString(authored)).every(
    (word) => kept.has(word) || SYNTAX.has(word) || KEYS.has(word.replace(/\d+$/, '')) || /^\d\d$/.test(word),
  );
}

function toWords(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}
