import { kind } from './kind.js';

export const hookKinds = {
  /** A hook's declaration or file cannot be read. */
  'bad-hook': kind<{ fault: string }>(
    'warning',
    'lost',
    'a hook cannot be read',
    ({ fault }) => `${fault}, so what is declared here is not ported. Fix it`,
  ),
  /** The runtime lacks the hook's event or tools, or the hook is not a plain command. */
  'hook-not-ported': kind<{ runtime: string; hook: string; obstacle: string; lacked?: string }>(
    'warning',
    'lost',
    ({ runtime, hook, lacked }) => (lacked ? `${runtime} gets no ${lacked}` : `${runtime} cannot run the hook ${hook}`),
    ({ runtime, hook, obstacle }) =>
      `the hook ${hook} is not ported to ${runtime}: ${obstacle}. What it guards or adds is missing there`,
  ),
  /** Claude Code itself never runs the hook, because of its `matcher` or `if`. */
  'hook-never-runs': kind<{ hook: string; fault: string }>(
    'warning',
    'advice',
    ({ hook }) => `the hook ${hook} never runs`,
    ({ hook, fault }) => `Claude Code never runs the hook ${hook}, so it is not ported: ${fault}`,
  ),
  /** A hook is ported, but lacks input that it reads, or the runtime ignores part of its reply. */
  'hook-limited': kind<{ runtime: string; hook: string; losses: readonly string[] }>(
    'warning',
    'lost',
    ({ hook }) => `the hook ${hook} works only in part`,
    ({ runtime, hook, losses }) => `the hook ${hook} runs on ${runtime}, but ${losses.join('; ')}`,
  ),
  /** A hook is ported and works, in a slightly different way. */
  'hook-differs': kind<{ runtime: string; hook: string; differences: readonly string[] }>(
    'warning',
    'differs',
    ({ hook }) => `the hook ${hook} works differently`,
    ({ runtime, hook, differences }) => `the hook ${hook} runs on ${runtime}, but ${differences.join('; ')}`,
  ),
};
