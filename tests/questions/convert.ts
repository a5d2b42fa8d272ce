import { applyEdits } from '../../src/core/edits.js';
import { forTarget } from '../../src/questions/for-target.js';
import { mirrorEdits } from '../../src/questions/mirror.js';
import { rewriteQuestions } from '../../src/questions/rewrite.js';
import { normalise } from '../../src/source/decode.js';

const copilot = { asking: { id: 'copilot', tool: 'ask_user' }, mode: 'auto', isAgent: false };

/** A text as `--layout mirror` writes it. */
export function mirror(saved, options = copilot, path = 'input.md') {
  const { text, splice } = normalise(saved);
  return splice(mirrorEdits(text, path, rewriteQuestions(text, path), options));
}

/** A text with its questions and mentions converted, and no preamble. */
export function body(saved) {
  const { text } = forTarget({ text: saved }, 'copilot', 'input.md');
  return applyEdits(text, rewriteQuestions(text, 'input.md').edits);
}

export function questionsIn(text) {
  const { mentions } = rewriteQuestions(text, 'input.md');
  return mentions.flatMap(({ outcome, questions }) => (outcome === 'unreadable' ? [] : questions));
}

export const labelsIn = (text) => questionsIn(text).map(({ options }) => options.map(({ label }) => label));
export const codesIn = (text) => rewriteQuestions(text, 'input.md').diagnostics.map(({ code }) => code);
export const fenced = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\`\n`;
