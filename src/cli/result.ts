import { type Diagnostic, isPluginFailure } from '../core/diagnostics/index.js';
import { byText } from '../core/order.js';
import type { CodeKind, NextStep, Plan, PluginPort } from '../core/plan.js';
import type { Change, Comparison } from '../install/compare/model.js';
import type { Flags, Settings } from './config/settings.js';

export type Mode = 'write' | 'dry-run' | 'diff' | 'check';

/** A plugin that could not be fetched or installed, while the others went on. */
export interface Failure {
  name: string;
  message: string;
  /** What failed, where that is less than the whole command. */
  action?: string;
  /** Its verdict, where the plugin itself is at fault. */
  port?: PluginPort;
}

/** What a run has to report. */
export interface RunResult {
  mode: Mode;
  settings: Settings;
  /** An uninstall has none. */
  plan?: Plan;
  comparisons: Comparison[];
  diagnostics: Diagnostic[];
  /** What reading the sources met, accepted or not. */
  sourceFindings?: readonly Diagnostic[];
  steps?: NextStep[];
  /** What an earlier `convert` ported, and this one removes for want of `--with`. */
  droppedCode?: CodeKind[];
  failures?: Failure[];
  /** Lines for the summary of an uninstall. */
  remarks?: string[];
}

export function runMode({ check, diff, dryRun }: Flags): Mode {
  if (check) return 'check';
  if (diff) return 'diff';
  return dryRun ? 'dry-run' : 'write';
}

export function allChanges({ comparisons }: RunResult): Change[] {
  return comparisons.flatMap(({ changes }) => changes.toSorted(byText(({ path }) => path)));
}

export function outdatedChanges(result: RunResult): Change[] {
  return allChanges(result).filter(({ status }) => status !== 'unchanged');
}

export function hasConflictMarks({ comparisons }: RunResult): boolean {
  return comparisons.some(({ destination }) => destination.hasConflictMarks);
}

/** Whether an error stops the whole run. */
export function hasErrors({ diagnostics }: RunResult): boolean {
  return diagnostics.some((each) => each.severity === 'error' && !isPluginFailure(each));
}

export function exitCodeFor(result: RunResult): number {
  if (hasErrors(result)) return 2;
  if (result.failures) return 1;
  if (result.mode === 'check' && (outdatedChanges(result).length > 0 || hasConflictMarks(result))) return 1;
  return result.diagnostics.some((each) => fails(each, result.settings)) ? 1 : 0;
}

export function fails({ severity }: Diagnostic, { strict }: Settings): boolean {
  return severity === 'error' || (severity === 'warning' && strict === true);
}
