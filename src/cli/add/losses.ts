import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { Plan, PluginPort } from '../../core/plan.js';
import { lfsPointerSize } from '../../source/remote/lfs.js';

/** Something that a fetch could not bring. */
export interface FetchLoss {
  diagnostic: Diagnostic;
  /** The index of the source. */
  source: number;
  /** The default is each plugin of that source. */
  plugin?: string;
  target?: string;
}

const LFS_FILE = {
  what: 'Git LFS file',
  reason: 'install git-lfs, check that it can reach the origin, and run askconv update',
} as const;

/** Counts the losses in the verdicts. A Git LFS pointer is one more, and is not installed as if it were the file. */
export function withFetchLosses(plan: Plan, fetchLosses: readonly FetchLoss[]): Plan {
  const pointers = new Set(plan.files.filter(({ bytes }) => lfsPointerSize(bytes) !== undefined));
  const losses: FetchLoss[] = [
    ...fetchLosses,
    ...[...pointers].map(({ path, source, plugin, target }) => {
      return { source, plugin: plugin?.name, target, diagnostic: diagnose('not-fetched', { path }, LFS_FILE) };
    }),
  ];
  if (losses.length === 0) return plan;
  const concerns = ({ source, plugin }: FetchLoss, { name }: PluginPort): boolean =>
    plan.ports?.length === 1 ||
    (plugin === undefined
      ? plan.files.some((file) => file.source === source && file.plugin?.name === name)
      : plugin === name);
  const ports = plan.ports?.map((port) => ({
    ...port,
    targets: port.targets.map((outcome) => {
      const own = losses.filter((loss) => concerns(loss, port) && (loss.target ?? outcome.target) === outcome.target);
      return { ...outcome, findings: [...outcome.findings, ...own.map(({ diagnostic }) => diagnostic)] };
    }),
  }));
  const diagnostics = [...plan.diagnostics, ...new Set(losses.map(({ diagnostic }) => diagnostic))];
  return { ...plan, files: plan.files.filter((file) => !pointers.has(file)), diagnostics, ports };
}
