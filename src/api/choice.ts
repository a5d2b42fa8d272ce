import { InputError } from '../core/errors.js';
import { didYouMean } from '../core/nearest.js';
import { targets } from '../targets/index.js';

/** Checks an option, since a JavaScript caller can pass anything. */
export function checkChoice<T extends string>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw new InputError(`${name} must be one of ${choices.join(', ')}.${didYouMean(String(value), choices)}`);
}

/** The id that a caller gave as `target`, which has no default. */
export function requireTarget(caller: string, target: string | undefined): string {
  if (target) return String(target);
  const ids = targets.map(({ id }) => id).join(', ');
  throw new InputError(`${caller} needs a target, such as { target: 'copilot' }. The targets are ${ids}.`);
}
