import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plan, PlannedPackages } from '../core/plan.js';
import type { RunResult } from './result.js';
import { mapFindings } from './verdicts.js';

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
  const { diagnostics, steps } = withoutFindings(result, installed);
  return { ...result, plan: withoutPackageLosses(plan, installed), diagnostics, steps };
}

export function withoutPackageLosses(plan: Plan, installed: readonly PlannedPackages[]): Plan {
  const ports = mapFindings(
    plan.ports,
    ({ findings }) => withoutFindings({ diagnostics: findings }, installed).diagnostics,
  );
  return { ...plan, ...withoutFindings(plan, installed), ports };
}

type Messages = Pick<Plan, 'diagnostics' | 'steps'>;

function withoutFindings({ diagnostics, steps }: Messages, installed: readonly PlannedPackages[]): Messages {
  return {
    diagnostics: diagnostics.filter(({ message }) => !installed.some(({ loss }) => loss.message === message)),
    steps: steps?.filter(({ text }) => !installed.some(({ step }) => step.text === text)),
  };
}
