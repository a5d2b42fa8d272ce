import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/index.js';
import type { PlannedPackages } from '../core/plan.js';
import type { RunResult } from './result.js';

/** A plan does not see the disk, so it takes every npm package for missing. This drops what it said of those that are there. */
export function withoutInstalledPackages(result: RunResult): RunResult {
  const { plan, comparisons } = result;
  const isInstalled = ({ target, folder, names }: PlannedPackages): boolean =>
    comparisons.some(
      ({ destination: { root, targets } }) =>
        targets.includes(target) && names.every((name) => existsSync(join(root, folder, 'node_modules', name))),
    );
  const installed = plan?.packages?.filter(isInstalled) ?? [];
  if (!plan || installed.length === 0) return result;
  const holds = ({ message }: Diagnostic): boolean => !installed.some(({ loss }) => loss.message === message);
  const ports = plan.ports?.map((port) => ({
    ...port,
    targets: port.targets.map((each) => ({ ...each, findings: each.findings.filter(holds) })),
  }));
  return {
    ...result,
    plan: { ...plan, ports },
    diagnostics: result.diagnostics.filter(holds),
    steps: result.steps?.filter(({ text }) => !installed.some(({ step }) => step.text === text)),
  };
}
