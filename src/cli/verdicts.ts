import { posix } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/index.js';
import type { Impact } from '../core/diagnostics/kind.js';
import { groupBy } from '../core/order.js';
import { type PluginPort, portStatus } from '../core/plan.js';
import { COMPONENT_FOLDERS } from '../source/model.js';
import { topFolder } from '../source/tree.js';
import type { RunResult } from './result.js';

/** From worst to best. */
export const PORT_STATUSES = ['none', 'part', 'whole'] as const;
export type PortStatus = (typeof PORT_STATUSES)[number];

const LOADED_FOLDERS = [...COMPONENT_FOLDERS, 'hooks'];

type FindingSummary = Pick<Diagnostic, 'code' | 'summary'>;

/** It is also the format of `--json`. */
export interface Verdict {
  plugin: string;
  target: string;
  ported: PortStatus;
  /** The main loss, or why nothing was ported. */
  reason?: string;
  /** Those that are not accepted. */
  warnings: number;
  losses: FindingSummary[];
  differences: FindingSummary[];
}

/** For each plugin, one for each target. A mirror has none. */
export function pluginVerdicts({ plan, diagnostics, sourceFindings = [] }: RunResult): Verdict[][] {
  const reported = new Set(diagnostics);
  return (plan?.ports ?? []).map(({ name: plugin, folder, targets }) =>
    targets.map(({ target, isEmpty, findings: planned }): Verdict => {
      const findings = [...planned, ...sourceFindings.filter((each) => isInLoadedFolder(each, folder))];
      const losses = summarise(findings, 'lost');
      return {
        plugin,
        target,
        ported: portStatus({ target, isEmpty, findings }),
        reason: losses[0]?.summary ?? (isEmpty ? 'it has no skill, command, agent, hook or server' : undefined),
        warnings: findings.filter((each) => each.severity === 'warning' && reported.has(each)).length,
        losses,
        differences: summarise(findings, 'differs'),
      };
    }),
  );
}

/** The ports with other findings, from which their verdicts follow. */
export function mapFindings(
  ports: readonly PluginPort[] | undefined,
  change: (outcome: PluginPort['targets'][number], port: PluginPort) => Diagnostic[],
): PluginPort[] | undefined {
  return ports?.map((port) => ({
    ...port,
    targets: port.targets.map((outcome) => ({ ...outcome, findings: change(outcome, port) })),
  }));
}

/** A link that was not followed there is a skill, agent or hook that the plan never saw, or a file of one. */
function isInLoadedFolder({ path }: Diagnostic, plugin: string | undefined): boolean {
  return plugin !== undefined && LOADED_FOLDERS.includes(topFolder(`${posix.relative(plugin, path)}/`));
}

/** Each summary once. A part that is missing altogether comes first, and then the commonest. */
function summarise(findings: readonly Diagnostic[], impact: Impact): FindingSummary[] {
  const alike = groupBy(
    findings.filter((each) => each.impact === impact),
    ({ summary }) => summary,
  );
  const isMissing = (code: string): number => Number(code.endsWith('not-ported'));
  return [...alike]
    .map(([summary, all]) => ({ code: (all[0] as Diagnostic).code, summary, count: all.length }))
    .sort((a, b) => isMissing(b.code) - isMissing(a.code) || b.count - a.count)
    .map(({ code, summary }) => ({ code, summary }));
}
