// From what a form has read to a whole question, with what its lead-in says of it.
import type { LanguageChoice } from '../core/language.js';
import type { Question } from '../core/question.js';
import { detectLanguage } from './language.js';
import type { DraftQuestion, FoundQuestions, MentionScope } from './model.js';
import { isQuestionKey, questionAbove } from './scope.js';
import { findEnclosed, QUOTES, unwrap } from './syntax/enclosed.js';
import { saysMultiple } from './syntax/keys.js';

/** How much of the file, on each side of a question, tells its language. */
const SURROUNDINGS = 2000;

export function completeQuestions(found: FoundQuestions, source: string, choice: LanguageChoice): Question[] {
  const surroundings = source.slice(Math.max(0, found.start - SURROUNDINGS), found.end + SURROUNDINGS);
  const lead = found.scope.above.at(-1)?.text ?? '';
  // What stands above a series is about no one question of it.
  const scope = found.questions.length === 1 ? found.scope : undefined;
  return found.questions.map((draft) => {
    const question = toQuestion(draft, scope);
    const language = choice === 'auto' ? detectLanguage(question, lead, surroundings) : choice;
    return language === 'en' ? question : { ...question, language };
  });
}

function toQuestion(draft: DraftQuestion, scope: MentionScope | undefined): Question {
  const { header, title, runtimeOptions, notes } = draft;
  const text = draft.text ?? (scope && textAbove(scope));
  const said = [draft.text ?? '', ...(scope ? leadIns(scope) : [])].map(saysMultiple);
  return {
    ...(text && { text }),
    ...(header && { header }),
    ...(title && { title }),
    multiple: draft.multiple ?? said.find((each) => each !== undefined) ?? false,
    options: draft.options.map(({ delimiter, number, ...option }) => option),
    ...(runtimeOptions && { runtimeOptions }),
    ...(notes.length > 0 && { notes }),
  };
}

/** The question's own lines, nearest first: the line above it, its keys and its mention. */
function leadIns({ above, mention }: MentionScope): string[] {
  const own = above.filter((block) => block === above.at(-1) || block === mention || block.field);
  return own.map(({ text }) => text).reverse();
}

/** A question that stands above its options, and stays there: a quotation that asks, or else the question's line. */
function textAbove(scope: MentionScope): string | undefined {
  const asking = scope.above.findLast(isQuestionKey) ?? questionAbove(scope);
  const block = asking ?? scope.above.at(-1);
  const text = block?.field?.value ?? block?.text ?? '';
  const quoted = findEnclosed(text)
    .map(({ start, end }) => text.slice(start, end))
    .findLast((each) => QUOTES.test(each.charAt(0)) && /[?？]/.test(each));
  return unwrap(quoted ?? (asking ? text : '')) || undefined;
}
