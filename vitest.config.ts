import { defineConfig } from 'vitest/config';
import { shipped } from './scripts/shipped.js';

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // vitest empties the `define` that it is given, so each project has a copy.
    projects: [
      {
        define: { ...shipped },
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{runtimes,package,windows}/**'],
          // Loading src/ anew for each file takes longer than most files' tests. So no test may mock a module.
          isolate: false,
          testTimeout: 120_000,
        },
      },
      // These install from the registry, so they are no part of `npm test`.
      { test: { name: 'package', include: ['tests/package/**/*.test.ts'], testTimeout: 600_000 } },
      {
        define: { ...shipped },
        test: {
          name: 'runtimes',
          include: ['tests/runtimes/**/*.test.ts'],
          globalSetup: 'tests/runtimes/harness/install.ts',
          // Each runtime fills a core as it starts, and Copilot's first starts would race to unpack it.
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 120_000,
        },
      },
      {
        define: { ...shipped },
        test: {
          name: 'windows',
          include: ['tests/windows/**/*.test.ts'],
          globalSetup: 'tests/windows/setup.ts',
          testTimeout: 600_000,
        },
      },
    ],
  },
});
