import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { Plan, PluginPort } from '../../core/plan.js';
import { lfsPointerSize } from '../../source/remote/lfs.js';
import { mapFindings } from '../verdicts.js';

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
  const losses = [...fetchLosses];
  for (const { path, source, plugin, target } of pointers) {
    losses.push({ source, plugin: plugin?.name, target, diagnostic: diagnose('not-fetched', { path }, LFS_FILE) });
  }
  if (losses.length === 0) return plan;
  const concerns = ({ source, plugin }: FetchLoss, { name }: PluginPort): boolean => {
    if (plan.ports?.length === 1) return true;
    if (plugin !== undefined) return plugin === name;
    return plan.files.some((file) => file.source === source && file.plugin?.name === name);
  };
  const ports = mapFindings(plan.ports, ({ target, findings }, port) => {
    const own = losses.filter((loss) => concerns(loss, port) && (loss.target ?? target) === target);
    return [...findings, ...own.map(({ diagnostic }) => diagnostic)];
  });
  const diagnostics = [...plan.diagnostics, ...new Set(losses.map(({ diagnostic }) => diagnostic))];
  return { ...plan, files: plan.files.filter((file) => !pointers.has(file)), diagnostics, ports };
}
