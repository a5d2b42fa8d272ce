// A fenced message that holds a question is one message: the lines around its options go into the menu with them.
import { hasLetter } from '../core/letters.js';
import { pattern } from '../core/pattern.js';
import { type Question, TOOL_NAME } from '../core/question.js';
import { inCodeFence, opensItem } from '../markdown/blocks.js';
import type { Cursor } from '../markdown/cursor.js';
import { above, below } from '../markdown/leaves.js';
import { linesOf } from '../markdown/margins.js';
import { isQuestion, namesTool, type Reading, word } from '../questions/index.js';

const MAX_OPENING_LINES = 20;
const MAX_CLOSING_LINES = 3;
const QUOTATION = /^["“](?<inside>[^"“”]*)["”]$/;
const RULED_LINE = /^[-=_\u2500-\u257f]+$/;
const INVITES_REPLY = pattern`^${word('invitesReply')}`;

/** `floor` is the end of the edit before. */
export function asWholeMessage(reading: Reading, floor: number): Reading {
  const { first, last, questions, start } = reading;
  const [question] = questions;
  if (!question || questions.length > 1 || start !== undefined) return reading;
  if (!first.fence?.pairing.closed || namesTool(first.text)) return reading;

  const opening = openingOf(reading, question, floor);
  const closing = inCodeFence(first) ? [] : closingOf(reading);
  const invitation = closing.map(({ text }) => text).filter(hasLetter);
  const text = [opening?.text, question.text, ...invitation].filter(Boolean).join('\n');
  const whole = { first: opening?.first ?? first, last: closing.at(-1) ?? last };
  return { ...reading, ...whole, questions: [text ? { ...question, text } : question] };
}

/** The lines above the options, up to the mention or the top of the fence, if they are what is asked. */
function openingOf(
  { first, lead }: Reading,
  question: Question,
  floor: number,
): { first: Cursor; text: string } | undefined {
  const lines = linesUpTo(first, above, MAX_OPENING_LINES);
  const [nearest, top] = [lines?.[0], lines?.at(-1)];
  if (!nearest || !top || top.start < Math.max(floor, lead?.from ?? 0) || question.text) return undefined;
  const mention = above(top);
  const isKey = inCodeFence(first) && mention?.text === `${TOOL_NAME}:`;
  if (inCodeFence(first) ? !isKey : !lead) return undefined;
  const written = linesOf(top, nearest).join('\n');
  const text =
    QUOTATION.exec(written)?.groups?.inside ?? (top === nearest && isQuestion(written) ? written : undefined);
  return text === undefined ? undefined : { first: isKey ? mention : top, text };
}

/** The rest of the fence, if it only invites the reply or rules the message off. It must not come after the wait. */
function closingOf({ last }: Reading): Cursor[] {
  const lines = linesUpTo(last, below, MAX_CLOSING_LINES) ?? [];
  const closes = ({ text }: Cursor): boolean => RULED_LINE.test(text) || isQuestion(text) || INVITES_REPLY.test(text);
  const endsFence = below(lines.at(-1) ?? last) === undefined;
  return endsFence && lines.every((line) => closes(line) && !opensItem(line)) ? lines : [];
}

/** The leaves from one to a mention or to the edge of the fence, or undefined if there are more than `most`. */
function linesUpTo(from: Cursor, step: typeof above, most: number): Cursor[] | undefined {
  const lines: Cursor[] = [];
  for (let at = step(from); at && !namesTool(at.text); at = step(at)) if (lines.push(at) > most) return undefined;
  return lines;
}
