import { diagnose } from '../../core/diagnostics/index.js';
import { findMarked } from '../../questions/own-blocks.js';
import { firstAsking, mentionPlace, type Rule } from '../rule.js';

export const questionInAgent: Rule = (file) => {
  // An agent's preamble already says to hand the question back.
  const mention = file.isAgent && !findMarked(file.text, 'preamble') ? firstAsking(file) : undefined;
  return mention ? [diagnose('question-in-agent', mentionPlace(file, mention), undefined)] : [];
};
