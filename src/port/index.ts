import { isPartial, type Plan, type PlanOptions } from '../core/plan.js';
import type { Source } from '../source/model.js';
import { planMirror } from './mirror.js';
import { planPart } from './part.js';
import { planWhole } from './whole.js';

/** Everything that a run would write and say. It touches no disk. */
export function planSources(sources: readonly Source[], options: PlanOptions): Plan {
  if (isPartial(options)) return planPart(sources, options);
  return options.layout === 'mirror' ? planMirror(sources, options) : planWhole(sources, options);
}
