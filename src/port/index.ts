import { isPartial, type Plan, type PlanOptions } from '../core/plan.js';
import type { Source } from '../source/model.js';
import { isolateFailures } from './failures.js';
import { planMirror } from './mirror.js';
import { planPart } from './part.js';
import { planWhole } from './whole.js';

/** Everything that a run would write and say. It touches no disk. */
export function planSources(sources: readonly Source[], options: PlanOptions): Plan {
  const planAll = options.layout === 'mirror' ? planMirror : planWhole;
  const plan = isPartial(options) ? planPart : planAll;
  return isolateFailures(sources, options, (failed) => plan(sources, options, failed));
}
