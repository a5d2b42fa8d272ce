import { diagnose } from '../../core/diagnostics/index.js';
import { findMarked } from '../../questions/marked.js';
import { firstAsking, placeOf, type Rule } from '../rule.js';

export const questionInAgent: Rule = (file) => {
  // An agent's preamble already says to hand the question back.
  const mention = file.isAgent && !findMarked(file.text, 'preamble') ? firstAsking(file) : undefined;
  return mention ? [diagnose('question-in-agent', placeOf(file, mention), undefined)] : [];
};
