import { diagnose } from '../../diagnostics/index.js';
import { eachQuestion, hasPlaceholder, plainLabel } from '../rule.js';

export const duplicateLabel = eachQuestion(({ options }, place) => {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const label of options.map(plainLabel)) {
    if (label !== '' && !hasPlaceholder(label)) (seen.has(label) ? repeated : seen).add(label);
  }
  return [...repeated].map((label) => diagnose('duplicate-label', place, { label }));
});
