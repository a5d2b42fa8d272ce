import type { Diagnostic } from '../../core/diagnostics/index.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { printableLines } from '../../core/printable.js';
import type { Change } from '../../install/compare/model.js';
import { allChanges, exitCodeFor, type RunResult } from '../result.js';
import { pluginVerdicts } from '../verdicts.js';

const VERSION = 1;

export function printJson(fields: object, io: Io): void {
  io.stdout.write(`${printableLines(JSON.stringify({ version: VERSION, ...fields }, null, 2))}\n`);
}

/** With `--json`, stdout holds a document even where the run cannot start. */
export async function withJsonErrors(
  { json }: { json?: boolean },
  io: Io,
  run: () => Promise<number>,
): Promise<number> {
  try {
    return await run();
  } catch (error) {
    if (json && error instanceof InputError) printJson({ exitCode: 2, error: error.message }, io);
    throw error;
  }
}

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
