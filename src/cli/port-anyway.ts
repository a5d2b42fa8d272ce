import type { LeftOut, Plan } from '../core/plan.js';
import type { Destination } from '../install/destination.js';
import { planSources } from '../port/index.js';
import type { Source } from '../source/model.js';
import { acceptedMatcher } from './config/accepted.js';
import type { Settings } from './config/settings.js';

/** Brings back what a plan left out over a ban, where the user has accepted that or has it installed already. */
export function portAnyway(
  plan: Plan,
  sources: readonly Source[],
  settings: Settings,
  destinations: readonly Destination[],
): Plan {
  if (!plan.leftOut) return plan;
  const isAccepted = acceptedMatcher(settings);
  const records = destinations.flatMap(({ outputs }) => outputs);
  const isWanted = ({ target, path, diagnostic }: LeftOut): boolean =>
    isAccepted(diagnostic) || records.some((record) => record.target === target && Object.hasOwn(record.files, path));
  return plan.leftOut.some(isWanted) ? planSources(sources, { ...settings, portAnyway: isWanted }) : plan;
}
