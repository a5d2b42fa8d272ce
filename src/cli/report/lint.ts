import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Io } from '../../core/io.js';
import { byText } from '../../core/order.js';
import { printable } from '../../core/printable.js';
import { diagnosticLine } from './diagnostics.js';
import { diagnosticAsJson } from './json.js';
import { printJson } from './print-json.js';
import { colours, count, writeLines } from './style.js';

const SPECIAL_IN_PROPERTY = /[%:,]/g;

export type ReportFormat = 'text' | 'json' | 'github';

interface LintResult {
  findings: Diagnostic[];
  fixed: string[];
  files: number;
  exitCode: number;
}

export function printFindings(
  { findings: all, fixed, files, exitCode }: LintResult,
  format: ReportFormat,
  io: Io,
): void {
  const findings = inOrder(all);
  if (format === 'json') {
    printJson({ exitCode, fixed, diagnostics: findings.map(diagnosticAsJson) }, io);
    return;
  }
  const paint = colours(io.stdout, io.env);
  // GitHub shows only the first ten annotations of each kind.
  const errorsFirst = findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  const lines = format === 'github' ? errorsFirst.map(annotation) : findings.map((each) => diagnosticLine(each, paint));
  writeLines(lines, io.stdout);
  const totals = ['error', 'warning', 'note'].flatMap((severity) => {
    const { length } = findings.filter((each) => each.severity === severity);
    return length > 0 ? count(length, severity) : [];
  });
  const isStrictFailure = exitCode !== 0 && findings.every(({ severity }) => severity !== 'error');
  for (const path of fixed) io.stderr.write(`Added a fallback preamble to ${printable(path)}\n`);
  const why = isStrictFailure ? ' Strict mode fails on a warning.' : '';
  io.stderr.write(`Checked ${count(files, 'file')}: ${totals.join(', ') || 'no problems'}.${why}\n`);
}

/** By file and position, and each once: a rule and a conversion can find the same thing. */
function inOrder(findings: readonly Diagnostic[]): Diagnostic[] {
  const distinct = new Map(
    findings.map((each) => [[each.path, each.line, each.column, each.message].join('\0'), each]),
  );
  const byPath = byText<Diagnostic>(({ path }) => path);
  return [...distinct.values()].sort(
    (a, b) => byPath(a, b) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  );
}

/** A workflow command, which GitHub shows beside the line. */
function annotation({ path, line = 1, column = 1, severity, code, message }: Diagnostic): string {
  const file = printable(path).replace(SPECIAL_IN_PROPERTY, encodeURIComponent);
  const level = severity === 'note' ? 'notice' : severity;
  const text = printable(message).replaceAll('%', '%25');
  return `::${level} file=${file},line=${line},col=${column},title=${code}::${text}`;
}
