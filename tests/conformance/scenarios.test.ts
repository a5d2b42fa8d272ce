// Holds the adapter of every target to what Claude Code did.
import { describe, test } from 'vitest';
import { expectConformance } from './scenario.js';
import { SCENARIOS } from './scenarios.js';
import { ADAPTED, simulate } from './simulate.js';

describe.skipIf(process.platform === 'win32').each(ADAPTED)('$id', (target) => {
  test.each(SCENARIOS)('$name', async (scenario) => {
    expectConformance(scenario, await simulate(target, scenario));
  });
});
