import { diagnose } from '../../core/diagnostics/index.js';
import { mentionPlace, type Rule } from '../rule.js';

const LIMIT = 4;
/** In these a series is one call. In prose, the model is free to spread it over several. */
const WRITTEN_CALLS = new Set(['json', 'yaml', 'js-call', 'kwargs-call', 'call-in-code', 'xml']);

export const tooManyQuestions: Rule = (file) =>
  file.rewrite.mentions
    .filter(({ dialect, questions }) => WRITTEN_CALLS.has(dialect) && questions.length > LIMIT)
    .map((call) =>
      diagnose('too-many-questions', mentionPlace(file, call), { count: call.questions.length, limit: LIMIT }),
    );
