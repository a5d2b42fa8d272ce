import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Change } from '../../install/compare/model.js';
import { allChanges, exitCodeFor, type RunResult } from '../result.js';
import { pluginVerdicts } from '../verdicts.js';

/** Each field is named here, so that nothing internal becomes part of the format by accident. */
export function resultAsJson(result: RunResult, formatDiff?: (change: Change) => string): object {
  const { mode, settings, plan, comparisons, diagnostics } = result;
  return {
    exitCode: exitCodeFor(result),
    mode,
    targets: settings.targets,
    folders: [...new Set(comparisons.map(({ destination }) => destination.shownAs))],
    files: allChanges(result).map((change) => ({
      file: change.shownAs,
      status: change.status,
      target: change.after?.target,
      plugin: change.after?.plugin?.name,
      forced: change.forced,
      entries: change.shared?.entries.map(({ key, status }) => ({ key, status })),
      diff: change.status === 'unchanged' ? undefined : formatDiff?.(change),
    })),
    invocables: plan?.invocables.map(({ target, kind, name, invocation }) => ({ target, kind, name, invocation })),
    commands: plan?.commands?.map(({ plugin, kind, label, text }) => ({ plugin: plugin?.name, kind, label, text })),
    steps: result.steps?.map(({ target, text }) => ({ target, text })),
    mentions: plan?.mentions.map(({ path, line, column, dialect, outcome, rule }) => ({
      file: path,
      line,
      column,
      dialect,
      outcome,
      rule,
    })),
    verdicts: plan?.ports && pluginVerdicts(result).flat(),
    failures: result.failures?.map(({ name, message }) => ({ name, message })),
    diagnostics: diagnostics.map(diagnosticAsJson),
  };
}

export function diagnosticAsJson({ path, line, column, severity, code, impact, message }: Diagnostic): object {
  return { file: path, line, column, severity, code, impact, message };
}
