// Puts a question's menus in the place of its source, or after the block that holds it.
import type { Edit } from '../core/edits.js';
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
import { endsInColon, isQuestionKey, questionAbove } from './scope.js';
import { MULTI_SELECT_REMARK } from './syntax/keys.js';

/** A line that says nothing but "call the tool", so that the menu's own lead takes its place. */
const BARE_ORDER = new RegExp(
  String.raw`^(?:(?:use|call|invoke) (?:the )?)?\`?${NAME}\`?(?: tool)?(?: with(?: (?:these|this|the following))?(?: (?:parameters|options|JSON|payload|questions?))?)?:$|^questions:$`,
  'i',
);
const SAYS_ASK = /\bask\b/i;

export interface PlacedQuestions {
  found: FoundQuestions;
  questions: Question[];
  /** Undefined where `found.problem` says why the text stays. */
  edit?: Edit;
}

export function placeMenus(found: FoundQuestions, source: string, language: LanguageChoice): PlacedQuestions {
  const questions = completeQuestions(found, source, language);
  const problem = found.problem ?? checkOptions(found, questions, source);
  // `lint` names the label.
  if (problem) return { found: { ...found, problem }, questions: problem === 'unclear-label' ? questions : [] };
  if (found.beside) return { found, questions, edit: addBeside(found, questions, source) };
  const edit = replace(found, questions, source);
  return keepsEveryWord(source.slice(edit.start, edit.end), edit.text)
    ? { found, questions, edit }
    : { found: { ...found, problem: 'would-lose-text' }, questions: [] };
}

function replace(found: FoundQuestions, questions: readonly Question[], source: string): Edit {
  const order = bareOrderAbove(found, source);
  const menus = questions.flatMap((question, at) => {
    const hasLead = at === 0 && !order && isLedByAuthor(found);
    // A question that stays above its options is not said again.
    const shown = found.questions[at]?.text ? question : { ...question, text: undefined };
    return buildMenu(shown, hasLead ? undefined : MENU_WORDS[question.language ?? 'en'].lead);
  });
  const text = renameIn(printBlocks(menus));
  const start = order?.start ?? found.start;
  const isInLine = !order && start > found.block.start;
  const margin = marginAt(source, isInLine ? found.block.start : start);
  const replaced = indent(text, margin) + gapAfter(source, found.end, margin);
  const closing = found.closingFence ? `\n${margin}${found.closingFence}` : '';
  if (isInLine)
    return {
      start: source.slice(0, start).trimEnd().length,
      end: found.end,
      text: `${closing}\n${margin.trimEnd()}\n${margin}${replaced}`,
    };

  const line = lineStart(source, start);
  const needsGap =
    line > 0 && isBlank(source.slice(line, start)) && !isBlank(source.slice(lineStart(source, line - 1), line));
  const gap = needsGap && !order ? `${margin.trimEnd()}\n` : '';
  return { start: line, end: found.end, text: gap + source.slice(line, start) + replaced };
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
function bareOrderAbove({ scope, start }: FoundQuestions, source: string): Block | undefined {
  let order: Block | undefined;
  for (const block of scope.above.toReversed()) {
    const between = source.slice(block.end, order?.start ?? start);
    const isBare = BARE_ORDER.test(block.text.replaceAll('**', '').replace(MULTI_SELECT_REMARK, ''));
    if (block.node.type !== 'paragraph' || block.end > start || !isBare || !/^[\s>*+-]*$/.test(between)) break;
    order = block;
  }
  return order;
}

function isLedByAuthor({ scope, block, start, dialect, closingFence }: FoundQuestions): boolean {
  const { above, mention } = scope;
  const last = above.at(-1)?.text ?? '';
  if (start > block.start) return dialect === 'one-line' || closingFence !== undefined;
  if (questionAbove(scope) || above.some(isQuestionKey)) return true;
  return (
    (mention !== undefined && above.includes(mention) && mention.node.type !== 'heading') ||
    (endsInColon(last) && SAYS_ASK.test(last))
  );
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
