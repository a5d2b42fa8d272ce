// Puts a question's menus in the place of its source, or after the block that holds it.
import type { Edit, Range } from '../core/edits.js';
import type { LanguageChoice } from '../core/language.js';
import { lineEnd, lineStart } from '../core/position.js';
import type { Question } from '../core/question.js';
import { isBlank, marginAt } from '../markdown/nodes.js';
import { printBlocks } from '../markdown/write.js';
import { checkOptions, keepsEveryWord } from './check.js';
import { renameIn } from './mention.js';
import { buildMenu } from './menu.js';
import { MENU_END_MARK, MENU_MARK, MENU_WORDS } from './menu-words.js';
import type { Block, FoundQuestions } from './model.js';
import { NAME } from './name.js';
import { completeQuestions } from './question.js';
import { endsInColon, isQuestionKey, lastSentence, questionAbove } from './scope.js';
import { MULTI_SELECT_REMARK, saysMultiple } from './syntax/keys.js';

/** What the tool is called "with". After such words, a menu would not be what its lead-in promises. */
const ARGUMENTS =
  /(?:(?:these|this|the following) ?)?(?:exact )?(?:parameters|arguments|options|JSON|payload|questions?|`?multi-?select(?:: true)?`?)?/;
/** A line that says nothing but "call the tool", so that the menu's own lead takes its place. */
const BARE_ORDER = new RegExp(
  String.raw`^(?:(?:use|call|invoke) (?:the )?)?\`?${NAME}\`?(?: tool)?(?: with(?: ${ARGUMENTS.source})?)?:$|^questions:$`,
  'i',
);
const SAYS_ASK = /\b(?:ask|clarify|collect|confirm|offer|present|prompt)\b/i;

export interface PlacedQuestions {
  found: FoundQuestions;
  questions: Question[];
  /** Undefined where `found.problem` says why the text stays. */
  edit?: Edit;
}

export function placeMenus(found: FoundQuestions, source: string, language: LanguageChoice): PlacedQuestions {
  const questions = completeQuestions(found, source, language);
  const problem = found.problem ?? checkOptions(found, questions, source);
  // Questions with an unclear label are kept, so that `lint` can name it.
  if (problem) return { found: { ...found, problem }, questions: problem === 'unclear-label' ? questions : [] };
  if (found.beside) return { found, questions, edit: addBeside(found, questions, source) };
  const edit = replace(found, questions, source);
  return keepsEveryWord(source.slice(edit.start, edit.end), edit.text)
    ? { found, questions, edit }
    : { found: { ...found, problem: 'would-lose-text' }, questions: [] };
}

function replace(found: FoundQuestions, questions: readonly Question[], source: string): Edit {
  const order = bareOrderAbove(found, questions, source);
  const menus = questions.flatMap((question, at) => {
    const hasLead = at === 0 && (order ? followsOrderToAsk(source, order.start) : isLedByAuthor(found, source));
    // A question that stays above its options is not said again.
    const shown = found.questions[at]?.text ? question : { ...question, text: undefined };
    return buildMenu(shown, hasLead ? undefined : MENU_WORDS[question.language ?? 'en'].lead);
  });
  const text = renameIn(printBlocks(menus));
  const { start, end } = found;
  if (order) return asLines(text, { start: order.start, end }, source, false);
  if (start === found.block.start) return asLines(text, found, source, true);

  // The start of the block stays: a sentence, or a fenced message whose fence has to be closed.
  const margin = marginAt(source, found.block.start);
  const closed = `${found.closingFence ? `\n${found.closingFence}` : ''}\n\n${text}`;
  return {
    start: source.slice(0, start).trimEnd().length,
    end,
    text: indent(closed, margin) + gapAfter(source, end, margin),
  };
}

/** Replaces whole lines, and keeps their margin. With `needsGap`, a blank line separates the text from the line above. */
function asLines(text: string, { start, end }: Range, source: string, needsGap: boolean): Edit {
  const [line, margin] = [lineStart(source, start), marginAt(source, start)];
  const opening = source.slice(line, start);
  const touches = line > 0 && isBlank(opening) && !isBlank(source.slice(lineStart(source, line - 1), line));
  const gap = needsGap && touches ? `${margin.trimEnd()}\n` : '';
  return { start: line, end, text: gap + opening + indent(text, margin) + gapAfter(source, end, margin) };
}

function addBeside(found: FoundQuestions, questions: readonly Question[], source: string): Edit {
  const menus = questions.flatMap((question) =>
    buildMenu(question, MENU_WORDS[question.language ?? 'en'].leadAfter[found.beside ?? 'text']),
  );
  const margin = marginAt(source, found.start);
  const text = `\n\n${MENU_MARK}\n${renameIn(printBlocks(menus))}\n${MENU_END_MARK}`;
  return { start: found.end, end: found.end, text: indent(text, margin) + gapAfter(source, found.end, margin) };
}

/** The first of the lines directly above that only spell the call. */
function bareOrderAbove(
  { scope, start }: FoundQuestions,
  questions: readonly Question[],
  source: string,
): Block | undefined {
  let order: Block | undefined;
  for (const block of scope.above.toReversed()) {
    const between = source.slice(block.end, order?.start ?? start);
    const isBare = BARE_ORDER.test(block.text.replaceAll('**', '').replace(MULTI_SELECT_REMARK, ''));
    if (block.node.type !== 'paragraph' || block.end > start || !isBare || !/^[\s>*+-]*$/.test(between)) break;
    // A line that says multi-select may go only if every menu says that again.
    if (saysMultiple(block.text) && !questions.every(({ multiple }) => multiple)) break;
    order = block;
  }
  return order;
}

/** Whether the text above already says to ask, so that a lead of the menu's own would say it twice. */
function isLedByAuthor({ scope, block, start, dialect, closingFence }: FoundQuestions, source: string): boolean {
  const { above, mention } = scope;
  if (start > block.start) return dialect === 'one-line' || closingFence !== undefined;
  if (questionAbove(scope) || above.some(isQuestionKey)) return true;
  if (mention && above.includes(mention) && mention.node.type !== 'heading') return true;
  return followsOrderToAsk(source, start);
}

function followsOrderToAsk(source: string, offset: number): boolean {
  const before = source.slice(0, lineStart(source, offset)).trimEnd();
  const line = before.slice(lineStart(before, before.length));
  return endsInColon(line) && SAYS_ASK.test(lastSentence(line));
}

/** Gives every line but the first the margin. */
function indent(text: string, margin: string): string {
  return text.replace(/\n(?=(.)?)/g, (_break, next) => `\n${next ? margin : margin.trimEnd()}`);
}

/** A blank line, where a menu would otherwise run on into the text under it. */
function gapAfter(source: string, end: number, margin: string): string {
  const next = lineEnd(source, end) + 1;
  const line = source.slice(next, lineEnd(source, next));
  return isBlank(line) ? '' : `\n${/^\s*>/.test(line) ? margin.trimEnd() : ''}`;
}
