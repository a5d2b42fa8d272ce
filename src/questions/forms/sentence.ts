// Keys inside a sentence: `… with options: "Rye" / "Spelt"`.
import { MAX_CALL_LENGTH, MAX_SENTENCE_LENGTH } from '../../core/limits.js';
import { lineEnd, lineStart } from '../../core/position.js';
import { nodeSource } from '../../markdown/nodes.js';
import type { Block, MentionScope, ParsedQuestions } from '../model.js';
import { namesTool } from '../name.js';
import { advance, endsInColon, isQuestionKey, isUnderMention } from '../scope.js';
import { splitEnclosed } from '../syntax/enclosed.js';
import { OPTIONS_WORD } from '../syntax/keys.js';
import { endsSentence, type LabelRun, parseLabelRun } from '../syntax/label-run.js';
import { parseGroup } from '../syntax/literal.js';
import { parseChoices } from '../syntax/payload.js';
import { findCalls } from './call.js';
import { areFixed } from './items.js';

/** Stricter than a key elsewhere: with a number or a remark before the colon, a sentence only speaks of options. */
const KEY_IN_SENTENCE = new RegExp(String.raw`(?<![\w-])${OPTIONS_WORD}(?:\*\*|\`)? ?[:：=](?:\*\*|\`(?= ))?\s*`, 'gi');
/** It tells what to check, and orders nothing. */
const CHECKLIST_ITEM = /^\[[ x]\] /;
const BEFORE_LONE_CALL = /(?:^|[:：.→] *)$/;
const AFTER_LONE_CALL = /^[\s;.]*$/;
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
  const found = parseLeadingArray(value) ?? parseLabelRun(value);
  if (!found || found.isIncomplete || !areFixed(found.options)) return undefined;
  const parsed = {
    dialect: 'one-line',
    rule: 'keys',
    questions: [{ options: found.options, notes: [] }],
  } satisfies Partial<ParsedQuestions>;
  return endsSentence(found)
    ? { ...parsed, start: block.start + start, end: block.end }
    : { ...parsed, start: block.start, end: block.end, beside: 'text' };
}

/** The array with which a text opens, bare or as inline code. */
function parseLeadingArray(value: string): LabelRun | undefined {
  const code = splitEnclosed(value, /`/);
  const text = code?.inside ?? value;
  const array = text.startsWith('[') ? parseGroup(text) : undefined;
  if (!array || (code && array.text !== text)) return undefined;
  const rest = code?.rest ?? value.slice(array.text.length);
  return { options: parseChoices(array, true).options, rest, isIncomplete: false };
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
  const lastLineEnd = lineEnd(source, Math.max(parsed.end, block.end));
  const standsAlone =
    BEFORE_LONE_CALL.test(source.slice(block.start, parsed.start)) &&
    AFTER_LONE_CALL.test(source.slice(parsed.end, lastLineEnd));
  if (parsed === call ? standsAlone : !parsed.beside) return { ...parsed, end: lastLineEnd };

  const end = paragraphEnd(blocks.slice(index + 1, index + MAX_PARAGRAPH), lastLineEnd, source);
  const questions = parsed.questions.filter(({ options }) => options.length > 0);
  // A menu must not come between a sentence and the block that it introduces.
  if (endsInColon(source.slice(block.start, end)) || questions.length === 0) return undefined;
  return { ...parsed, start: block.start, end, questions, beside: 'text' };
}

/** The end of the statements that go on, line after line, from the line that ends at `from`. */
function paragraphEnd(following: readonly Block[], from: number, source: string): number {
  let end = from;
  for (const block of following) {
    const goesOn = block.node.type === 'paragraph' && lineStart(source, block.start) === end + 1;
    if (goesOn && !block.text.startsWith('<') && !namesTool(block.text)) end = block.end;
  }
  return end;
}
