import type { Rule } from '../rule.js';
import { duplicateLabel } from './duplicate-label.js';
import { emptyLabel } from './empty-label.js';
import { longHeader } from './long-header.js';
import { missingFallback } from './missing-fallback.js';
import { noWayToCancel } from './no-way-to-cancel.js';
import { questionInAgent } from './question-in-agent.js';
import { recommendedNotFirst } from './recommended-not-first.js';
import { redundantOther } from './redundant-other.js';
import { reservedLabel } from './reserved-label.js';
import { severalRecommended } from './several-recommended.js';
import { tooFewOptions } from './too-few-options.js';
import { tooManyOptions } from './too-many-options.js';
import { tooManyQuestions } from './too-many-questions.js';

/** Each is in the file that is named after its code. */
export const rules: readonly Rule[] = [
  duplicateLabel,
  emptyLabel,
  longHeader,
  missingFallback,
  noWayToCancel,
  questionInAgent,
  recommendedNotFirst,
  redundantOther,
  reservedLabel,
  severalRecommended,
  tooFewOptions,
  tooManyOptions,
  tooManyQuestions,
];
