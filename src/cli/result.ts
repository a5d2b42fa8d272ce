import type { Diagnostic } from '../core/diagnostics/index.js';
import { byText } from '../core/order.js';
import type { NextStep, Plan } from '../core/plan.js';
import type { Change, Comparison } from '../install/compare/files.js';
import type { Settings } from './config/settings.js';

export type Mode = 'write' | 'dry-run' | 'diff' | 'check';

export interface ModeFlags {
  dryRun?: boolean;
  diff?: boolean;
  check?: boolean;
}

/** What a run has to report. */
export interface Result {
  mode: Mode;
  settings: Settings;
  /** An uninstall has none. */
  plan?: Plan;
  comparisons: Comparison[];
  diagnostics: Diagnostic[];
  steps?: NextStep[];
  /** Lines for the summary of an uninstall. */
  remarks?: string[];
}

export function modeOf({ check, diff, dryRun }: ModeFlags): Mode {
  if (check) return 'check';
  if (diff) return 'diff';
  return dryRun ? 'dry-run' : 'write';
}

export function changesOf({ comparisons }: Result): Change[] {
  return comparisons.flatMap(({ changes }) => changes.toSorted(byText(({ path }) => path)));
}

export function driftOf(result: Result): Change[] {
  return changesOf(result).filter(({ status }) => status !== 'unchanged');
}

export function hasConflictMarks({ comparisons }: Result): boolean {
  return comparisons.some(({ destination }) => destination.hasConflictMarks);
}

export function hasErrors({ diagnostics }: Result): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

export function exitCodeOf(result: Result): number {
  if (hasErrors(result)) return 2;
  if (result.mode === 'check' && (driftOf(result).length > 0 || hasConflictMarks(result))) return 1;
  return result.diagnostics.some((each) => fails(each, result.settings)) ? 1 : 0;
}

export function fails({ severity }: Diagnostic, { strict }: Settings): boolean {
  return severity === 'error' || (severity === 'warning' && strict === true);
}
