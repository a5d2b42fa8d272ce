import { diagnose } from '../../diagnostics/index.js';
import { findPreamble } from '../../render/preamble.js';
import { firstAsking, placeOf, type Rule } from '../rule.js';

export const questionInAgent: Rule = (file) => {
  // An agent's preamble already says to hand the question back.
  const mention = file.isAgent && !findPreamble(file.text) ? firstAsking(file) : undefined;
  return mention ? [diagnose('question-in-agent', placeOf(file, mention), undefined)] : [];
};
