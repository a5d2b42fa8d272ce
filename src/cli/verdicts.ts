import type { Diagnostic } from '../core/diagnostics/index.js';
import { groupBy } from '../core/order.js';
import type { RunResult } from './result.js';

/** From worst to best. */
export const PORT_STATUSES = ['none', 'part', 'whole'] as const;
export type PortStatus = (typeof PORT_STATUSES)[number];

export interface Verdict {
  plugin: string;
  target: string;
  ported: PortStatus;
  /** The main one, in a few words. */
  reason?: string;
  warnings: number;
}

/** Advice to the author, about a port that has lost nothing. */
const NO_LOSS = ['name-from-folder', 'large-file', 'second-argument'];
/** A whole feature is missing, which outweighs any number of other warnings and stays true once it is accepted. */
const MISSING = ['not-ported', 'hook-not-ported', 'server-not-ported'];
/** A message goes on to say what follows, and what to do. */
const AFTER_CAUSE = /(?:, (?:so|which|as) |[.:;] ).*/s;

/** For each plugin, one for each target. A mirror has none. */
export function pluginVerdicts({ plan, diagnostics }: RunResult): Verdict[][] {
  const reported = new Set(diagnostics);
  const isLoss = (each: Diagnostic): boolean =>
    MISSING.includes(each.code) || (reported.has(each) && !NO_LOSS.includes(each.code));
  return (plan?.ports ?? []).map(({ name: plugin, targets }) =>
    targets.map(({ target, isEmpty, warnings }): Verdict => {
      const losses = warnings.filter(isLoss);
      return {
        plugin,
        target,
        ported: isEmpty ? 'none' : losses.length > 0 ? 'part' : 'whole',
        reason: mainReason(losses) ?? (isEmpty ? 'it has no skill, command, agent, hook or server' : undefined),
        warnings: warnings.filter((each) => reported.has(each)).length,
      };
    }),
  );
}

function mainReason(losses: readonly Diagnostic[]): string | undefined {
  const byCode = groupBy(losses, ({ code }) => code);
  const commonest = [...byCode.values()].sort((a, b) => b.length - a.length);
  const [main] = [...MISSING.flatMap((code) => byCode.get(code) ?? []), ...commonest.flat()];
  return main?.message.replace(AFTER_CAUSE, '');
}
