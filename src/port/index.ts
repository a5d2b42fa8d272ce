import { isPartial, type Plan, type PlanOptions } from '../core/plan.js';
import type { Source } from '../source/model.js';
import { isolateFailures } from './failures.js';
import { planMirror } from './mirror.js';
import { planPart } from './part.js';
import { planWhole } from './whole.js';

/** Everything that a run would write and say. It touches no disk. */
export function planSources(sources: readonly Source[], options: PlanOptions): Plan {
  const plan = isPartial(options) ? planPart : planWhole;
  if (options.layout !== 'mirror') return isolateFailures(sources, options, (failed) => plan(sources, options, failed));
  // A mirror is one copy of the whole source, so it has no plugin to leave out.
  const [unreadable] = sources.flatMap((source) => source.unreadable ?? []);
  if (unreadable) throw unreadable;
  return isPartial(options) ? planPart(sources, options, new Set()) : planMirror(sources, options);
}
