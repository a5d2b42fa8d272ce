import { kind } from './kind.js';

export const hookKinds = {
  /** A hook is broken in Claude Code too. */
  'bad-hook': kind<{ fault: string; stopsAll?: boolean }>(
    'warning',
    'advice',
    'a hook is broken in the source',
    ({ fault, stopsAll }) =>
      stopsAll
        ? `${fault}. A guard may be affected, so until you fix that, Claude Code runs no hook of this plugin, settings file or frontmatter, and none is ported`
        : `${fault}. Until you fix that, the hook works neither in Claude Code nor in a port`,
  ),
  /** The runtime cannot run a hook. */
  'hook-not-ported': kind<{ runtime: string; hook: string; obstacle: string; lacked?: string }>(
    'warning',
    'lost',
    ({ runtime, hook, lacked }) => (lacked ? `${runtime} gets no ${lacked}` : `${runtime} cannot run the hook ${hook}`),
    ({ runtime, hook, obstacle }) =>
      `the hook ${hook} is not ported to ${runtime}: ${obstacle}. What it guards or adds is missing there`,
  ),
  /** A hook lacks input, or part of its reply is ignored. */
  'hook-limited': kind<{ runtime: string; hook: string; losses: readonly string[] }>(
    'warning',
    'lost',
    ({ hook }) => `the hook ${hook} works only in part`,
    ({ runtime, hook, losses }) => `the hook ${hook} runs on ${runtime}, but ${losses.join('; ')}`,
  ),
  /** A hook works slightly differently. */
  'hook-differs': kind<{ runtime: string; hook: string; differences: readonly string[] }>(
    'warning',
    'differs',
    ({ hook }) => `the hook ${hook} works differently`,
    ({ runtime, hook, differences }) => `the hook ${hook} runs on ${runtime}, but ${differences.join('; ')}`,
  ),
};
