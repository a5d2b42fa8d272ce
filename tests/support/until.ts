import { setTimeout } from 'node:timers/promises';

/** Far above any healthy wait, since a busy machine can stall a program for many seconds. */
export const PATIENCE = 120_000;

/** Polls until `probe` gives something truthy, and returns that. `describe` words the failure. */
export async function until(probe, describe) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(await describe());
    await setTimeout(50);
  }
}

/** Whether a text holds a string, matches a regular expression or satisfies a function. */
export function matches(text, wanted) {
  if (typeof wanted === 'function') return wanted(text);
  return typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
}
