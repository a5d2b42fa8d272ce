// Keys inside a sentence: `… with options: "Rye" / "Spelt"`.
import { MAX_CALL_LENGTH, MAX_SENTENCE_LENGTH } from '../../core/limits.js';
import { lineEnd, lineStart } from '../../core/position.js';
import { nodeSource } from '../../markdown/nodes.js';
import type { Block, DraftQuestion, MentionScope, ParsedQuestions } from '../model.js';
import { namesTool } from '../name.js';
import { advance, endsInColon, isQuestionKey, isUnderMention } from '../scope.js';
import { splitEnclosed } from '../syntax/enclosed.js';
import { OPTIONS_WORD } from '../syntax/keys.js';
import { parseLabelRun } from '../syntax/label-run.js';
import { parseGroup } from '../syntax/literal.js';
import { parseChoices } from '../syntax/payload.js';
import { findCalls } from './call.js';
import { areFixed } from './items.js';

/** Stricter than a key elsewhere: with a number or a remark before the colon, a sentence only speaks of options. */
const KEY_IN_SENTENCE = new RegExp(String.raw`(?<![\w-])${OPTIONS_WORD}(?:\*\*|\`)? ?[:：=](?:\*\*|\`(?= ))?\s*`, 'gi');
/** It tells what to check, and orders nothing. */
const CHECKLIST_ITEM = /^\[[ x]\] /;
const MAX_PARAGRAPH = 50;
const LINE_BREAK = /\n[ \t>]*/g;

function sentenceQuestion(block: Block, scope: MentionScope, source: string): ParsedQuestions | undefined {
  if (block.end - block.start > MAX_SENTENCE_LENGTH || CHECKLIST_ITEM.test(block.text)) return undefined;
  const written = nodeSource(block.node, source);
  const [key, ...otherKeys] = written.matchAll(KEY_IN_SENTENCE);
  if (!key || otherKeys.length > 0) return undefined;
  if (advance(scope, block).mention !== block && !isQuestionKey(block) && !isUnderMention(scope)) return undefined;

  const start = key.index + key[0].length;
  const value = written.slice(start).replace(LINE_BREAK, ' ');
  const found = parseArray(value) ?? parseLabelRun(value);
  if (!found || found.isIncomplete || !areFixed(found.options)) return undefined;
  const parsed = {
    dialect: 'one-line',
    rule: 'keys',
    questions: [{ options: found.options, notes: [] }],
  } satisfies Partial<ParsedQuestions>;
  const endsSentence = /^[.。]?$/.test(found.rest);
  return endsSentence
    ? { ...parsed, start: block.start + start, end: block.end }
    : { ...parsed, start: block.start, end: block.end, beside: 'text' };
}

function parseArray(
  value: string,
): { options: DraftQuestion['options']; rest: string; isIncomplete?: boolean } | undefined {
  const code = splitEnclosed(value, /`/);
  const text = code?.inside ?? value;
  const array = text.startsWith('[') ? parseGroup(text) : undefined;
  if (!array || (code && array.text !== text)) return undefined;
  return { options: parseChoices(array, true).options, rest: code?.rest ?? value.slice(array.text.length) };
}

/**
 * A call, or keys, in a line of prose. Where the text goes on after them, the menu follows the paragraph.
 * A call may run on up to `limit`. Without one, calls are not looked for.
 */
export function statementQuestion(
  blocks: readonly Block[],
  index: number,
  scope: MentionScope,
  source: string,
  limit: number | undefined,
): ParsedQuestions | undefined {
  const block = blocks[index] as Block;
  const [call] = limit === undefined ? [] : findCalls(source, block, Math.min(limit, block.start + MAX_CALL_LENGTH));
  const parsed = call?.questions.length ? call : (sentenceQuestion(block, scope, source) ?? call);
  if (!parsed || parsed.problem) return parsed;
  let end = lineEnd(source, Math.max(parsed.end, block.end));
  const standsAlone =
    /(?:^|[:：.→] *)$/.test(source.slice(block.start, parsed.start)) && /^[\s;.]*$/.test(source.slice(parsed.end, end));
  if (!parsed.beside && (parsed !== call || standsAlone)) return { ...parsed, end };

  for (const { node, start, text, end: nextEnd } of blocks.slice(index + 1, index + MAX_PARAGRAPH)) {
    const goesOn = node.type === 'paragraph' && lineStart(source, start) === end + 1;
    if (goesOn && !text.startsWith('<') && !namesTool(text)) end = nextEnd;
  }
  const questions = parsed.questions.filter(({ options }) => options.length > 0);
  // A menu must not part a sentence from the block that it introduces.
  if (endsInColon(source.slice(block.start, end)) || questions.length === 0) return undefined;
  return { ...parsed, start: block.start, end, questions, beside: 'text' };
}
