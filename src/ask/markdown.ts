import type { Question } from '../core/question.js';
import { asPlainLine } from '../markdown/plain.js';
import { rewriteQuestions } from '../questions/rewrite.js';
import { clean, cleanLine } from './clean.js';
import { findMenus } from './menus.js';

/** A markdown file's questions in their order, as plain text that is safe to print. */
export function markdownQuestions(text: string, path: string): Question[] {
  const found = [...rewriteQuestions(text, path).mentions, ...findMenus(text)];
  return found.sort((a, b) => a.line - b.line).flatMap(({ questions }) => questions.map(plainQuestion));
}

function plainQuestion(question: Question): Question {
  return {
    text: question.text && plain(question.text),
    header: question.header && cleanLine(plain(question.header)),
    multiple: question.multiple && question.options.length > 0,
    options: question.options.map((option) => ({
      ...option,
      label: cleanLine(plain(option.label)),
      description: option.description && plain(option.description),
      details: option.details?.map(plain),
    })),
    runtimeOptions: question.runtimeOptions?.map(plain),
    notes: question.notes?.map(plain),
  };
}

function plain(markdown: string): string {
  // Cleaned after parsing, since a character reference can stand for a control character.
  return clean(markdown.split('\n').map(asPlainLine).join('\n'));
}
