import type { Plan, PlanOptions } from '../core/plan.js';
import type { Source } from '../source/model.js';
import { planMirror } from './mirror.js';
import { planPort } from './pipeline.js';

/** Everything that a run would write and say. It touches no disk. */
export function planSources(sources: readonly Source[], options: PlanOptions): Plan {
  return options.layout === 'mirror' ? planMirror(sources, options) : planPort(sources, options);
}
