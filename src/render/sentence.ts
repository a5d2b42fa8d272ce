// The author's sentence before a question, and what it does for the menu.
import { pattern } from '../core/pattern.js';
import { TOOL_NAME } from '../core/question.js';
import { inCodeFence, markerOf } from '../markdown/blocks.js';
import { type Cursor, is } from '../markdown/cursor.js';
import { above } from '../markdown/leaves.js';
import { indentOf } from '../markdown/margins.js';
import {
  anyOf,
  clip,
  decide,
  endsWithColon,
  findCall,
  isQuestion,
  namesTool,
  POINTS_AT_CALL,
  proseNamesAt,
  proseNamesIn,
  type Rules,
  textWrappedInto,
} from '../questions/index.js';
import { isEnglish } from './english.js';
import { rewordLine } from './reword.js';

/** It orders the asking, says when to ask, or only names the question, as "**Size:**" does. */
export type Role = 'order' | 'condition' | 'caption';

export interface Sentence {
  line: Cursor;
  /** As it was written, but ending in a colon and without the words that point at the call. */
  written: string;
  /** The same, reworded. */
  text: string;
  role: Role;
}

const EARLIER_SENTENCES = /^.*[.!?][*_]* /;
const ORDERS_ASKING = pattern`(?:^|[,:;→>—]|\b(?:then|and|or|now))[\s*_]*${anyOf('putsQuestion')}\b(?![*_]*:[*_]* )`;
const SAYS_ASK = /(?<!\b(?:not|never|without) |n['’]t )\bask(?:s|ing)?\b/i;
const OPENS_CONDITION = pattern`^[*_]*(?:${anyOf('opensCondition')}\b[^,]*|${anyOf('linksStep')}[*_:]*)$`;
const BARE_ORDER = /^[*_]*(?:ask the user|(?:use|call|invoke) the question tool|the question tool)[*_]*[:.]?[*_]*$/i;
const ASK_AT_END = /\bask the user[*_]*\.?[*_]*$/i;
const DANGLING_END = /[,;(（—–→.-]$|(?:[,;:]| with) (?:question|prompt)[:=]?$/;
const CLOSING_POINTER = pattern`${POINTS_AT_CALL}(?=[*_]*:[*_]*$)`;
const OPTIONS_KEY = /^(?:options|choices)\b/;
const BARE_OBJECT = / with (?=(?:options|choices)[*_]{0,2}:[*_]{0,2}$)/;
const LEADING_COMMENT = /^(?:#|\/\/) (?<sentence>[A-Z].*:)$/;
const GOES_ON = /\w $/;
/** "Presented with options" is not whole without them. */
const NEEDS_OBJECT = /\wed$/;

export const ROLE_RULES: Rules<string, Role> = [
  { name: 'names-tool', when: namesTool, verdict: 'order', example: 'Settle it via AskUserQuestion:' },
  { name: 'orders-asking', when: ordersAsking, verdict: 'order', example: 'If it is late, offer a lift:' },
  {
    name: 'condition',
    when: (text) => OPENS_CONDITION.test(lastSentence(text)),
    verdict: 'condition',
    example: 'If it is late:',
  },
  { name: 'caption', verdict: 'caption', example: '**Size:**' },
];

export function roleOf(text: string): Role {
  return decide(ROLE_RULES, text).verdict;
}

export function ordersAsking(text: string): boolean {
  const sentence = lastSentence(text);
  return SAYS_ASK.test(sentence) || ORDERS_ASKING.test(sentence);
}

/** Whether a sentence says no more than "Ask the user:". */
export function isBareOrder({ text }: Sentence): boolean {
  return BARE_ORDER.test(text);
}

/** The part of a line that comes before the question in it. */
export function sentenceBefore(line: Cursor, start: number): Sentence {
  const written = line.text.slice(0, start - line.start);
  const rest = line.text.slice(written.length);
  if ((findCall(rest)?.start ?? Infinity) <= 1) return sentenceOf(line, written + TOOL_NAME);
  // In "offer three options:", the key is also a word of the sentence.
  return sentenceOf(line, written + ((GOES_ON.test(written) && OPTIONS_KEY.exec(rest)?.[0]) || ''));
}

/** The line above a question, where that leads to it. `floor` is the end of the edit before. */
export function sentenceAbove(first: Cursor, floor: number): Sentence | undefined {
  const line = above(first);
  if (!line || line.start < floor) return undefined;
  if (inCodeFence(line)) return indentOf(line) === indentOf(first) ? sentenceInComment(line) : undefined;
  if (!is(line, 'text')) return undefined;
  if (line.quoteDepth !== first.quoteDepth || indentOf(line) > indentOf(first)) return undefined;
  const names = proseNamesAt(line).length;
  if (names !== proseNamesIn(line.text).length) return undefined;

  const sentence = sentenceOf(line, line.text);
  if (ASK_AT_END.test(clip(sentence.text.slice(0, -1)))) return sentence;
  if (!endsWithColon(line.text)) return undefined;
  if (names > 0 || line.fence) return names > 0 ? sentence : undefined;
  return isEnglish(line.text) && !namesTool(line.text) ? sentence : undefined;
}

/** A comment on top of a call, if it is a whole sentence that says when to ask. It leaves the fence with the call. */
function sentenceInComment(line: Cursor): Sentence | undefined {
  const { sentence: text } = LEADING_COMMENT.exec(line.text)?.groups ?? {};
  const sentence = text === undefined ? undefined : sentenceOf(line, text);
  return sentence?.role === 'caption' ? undefined : sentence;
}

/** The order above a bare "Use the tool:", which would only say it again. */
export function orderAbove(sentence: Sentence, top: Cursor, floor: number): Sentence | undefined {
  const upper = isBareOrder(sentence) && !markerOf(sentence.line) ? sentenceAbove(top, floor) : undefined;
  return upper?.role === 'order' ? upper : undefined;
}

function sentenceOf(line: Cursor, text: string): Sentence {
  const written = withColon(withoutPointer(withColon(text)));
  const before = textWrappedInto(line);
  return { line, written, text: withColon(rewordLine(written, { above: before })), role: roleOf(before + written) };
}

function withoutPointer(text: string): string {
  const cut = text.replace(CLOSING_POINTER, (pointer, at: number) =>
    NEEDS_OBJECT.test(text.slice(0, at)) ? pointer : '',
  );
  return cut.replace(BARE_OBJECT, ' with these ');
}

function withColon(sentence: string): string {
  const cut = sentence.trimEnd().replace(DANGLING_END, '').trimEnd();
  return endsWithColon(cut) || isQuestion(cut) ? cut : `${cut}:`;
}

function lastSentence(text: string): string {
  return clip(text).replace(EARLIER_SENTENCES, '');
}
