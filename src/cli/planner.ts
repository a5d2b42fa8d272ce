import { isPartial, type Plan, type PlanOptions } from '../core/plan.js';
import { planPart } from '../plan/part.js';
import { planSources } from '../plan/sources.js';
import type { Source } from '../source/model.js';

export async function makePlan(sources: readonly Source[], options: PlanOptions): Promise<Plan> {
  return (isPartial(options) ? planPart : planSources)(sources, options);
}
