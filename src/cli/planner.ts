import { isPartial, type Plan, type PlanOptions } from '../core/plan.js';
import { planSources } from '../port/index.js';
import { planPart } from '../port/part.js';
import type { Source } from '../source/model.js';

export async function makePlan(sources: readonly Source[], options: PlanOptions): Promise<Plan> {
  return (isPartial(options) ? planPart : planSources)(sources, options);
}
