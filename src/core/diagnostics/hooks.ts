import { kind } from './kind.js';

export const hookKinds = {
  'bad-hook': kind<{ fault: string }>(
    'warning',
    'lost',
    'a hook cannot be read',
    ({ fault }) => `${fault}, so what is declared here is not ported. Mend it`,
  ),
  'hook-not-ported': kind<{ runtime: string; hook: string; obstacle: string }>(
    'warning',
    'lost',
    ({ runtime, hook }) => `${runtime} cannot run the hook ${hook}`,
    ({ runtime, hook, obstacle }) =>
      `the hook ${hook} is not ported to ${runtime}: ${obstacle}. What it guards or adds is missing there`,
  ),
  'hook-differs': kind<{ runtime: string; hook: string; differences: readonly string[] }>(
    'warning',
    'differs',
    ({ hook }) => `the hook ${hook} works differently`,
    ({ runtime, hook, differences }) => `the hook ${hook} runs on ${runtime}, but ${differences.join('; ')}`,
  ),
};
