import { kind } from './kind.js';

export const hookKinds = {
  /** A hook is broken in Claude Code too. */
  'bad-hook': kind<{ fault: string }>(
    'warning',
    'advice',
    'a hook is broken in the source',
    ({ fault }) => `${fault}. Until you fix that, the hook works neither in Claude Code nor in a port`,
  ),
  /** A malformed guard stops the hooks beside it. */
  'bad-guard': kind<{ fault: string }>(
    'warning',
    // Claude Code can refuse the whole plugin or file, where a port would run its skills unguarded.
    'lost',
    'a guard hook is malformed',
    ({ fault }) =>
      `${fault}. A guard may be affected, so until you fix that, Claude Code runs no hook of this plugin, settings file or frontmatter, and none is ported`,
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
