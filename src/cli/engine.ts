// Node 20 converts faster with these. Node 22 and 24 have a compile cache, and are left as they are.
const SETTINGS = [
  // A conversion calls most of the functions that it loads, and each would be parsed twice.
  '--no-lazy',
  // Many run some tens of times, and are faster with inline caches from the start.
  '--interrupt-budget-factor-for-feedback-allocation=2',
  // Most of askconv's patterns run more than once, and would be compiled twice.
  '--no-regexp-tier-up',
  // The optimiser's threads take the cores from the program, so they get smaller jobs, and fewer.
  '--no-turbo-inlining',
  '--interrupt-budget=1000000',
  // The young generation reaches its full size with less copying on the way.
  '--semi-space-growth-factor=16',
];

export async function tuneEngine(): Promise<void> {
  if (!process.versions.node.startsWith('20.')) return;
  // Node's own modules come compiled for the default settings, so the largest that a conversion needs is loaded first.
  const [{ setFlagsFromString }] = await Promise.all([import('node:v8'), import('node:crypto')]);
  for (const setting of SETTINGS) setFlagsFromString(setting);
}
