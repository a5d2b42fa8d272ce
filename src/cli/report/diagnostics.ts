import type { Diagnostic, Place } from '../../diagnostics/index.js';
import { printable } from '../../text/printable.js';
import { count, type Paint } from './style.js';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;
/** A message that is repeated more often than this is printed once, with its other places. */
const MOST_REPEATS = 3;
const MOST_PLACES = 5;
const MOST_MESSAGES_PER_CODE = 10;

export function diagnosticLine(diagnostic: Diagnostic, paint: Paint): string {
  const { severity, message, code } = diagnostic;
  const label = paint(COLOURS[severity], severity);
  return `${showPlace(diagnostic)}: ${label}: ${printable(message)} ${paint('dim', `[${code}]`)}`;
}

/** Notes first and errors last, nearest to the prompt. Every error gets its own line. */
export function groupedLines(diagnostics: readonly Diagnostic[], paint: Paint): string[] {
  const having = (severity: string): Diagnostic[] => diagnostics.filter((each) => each.severity === severity);
  const byCode = groups([...having('note'), ...having('warning')], ({ code }) => code);
  return [
    ...byCode.flatMap((alike) => linesOfCode(alike, paint)),
    ...having('error').map((error) => diagnosticLine(error, paint)),
  ];
}

function linesOfCode(diagnostics: readonly Diagnostic[], paint: Paint): string[] {
  const byMessage = groups(diagnostics, ({ message }) => message);
  const lines = byMessage.slice(0, MOST_MESSAGES_PER_CODE).flatMap((same) => {
    const inFull = same.length > MOST_REPEATS ? 1 : MOST_REPEATS;
    return [
      ...same.slice(0, inFull).map((each) => diagnosticLine(each, paint)),
      ...more(same.slice(inFull), 'the same'),
    ];
  });
  return [...lines, ...more(byMessage.slice(MOST_MESSAGES_PER_CODE).flat(), `[${diagnostics[0]?.code}]`)];
}

function more(rest: readonly Diagnostic[], what: string): string[] {
  if (rest.length === 0) return [];
  const places = rest.slice(0, MOST_PLACES).map(showPlace).join(', ');
  const tail = rest.length > MOST_PLACES ? ', ... (--json lists them all)' : '';
  return [`  ${what} in ${count(rest.length, 'more place')}: ${places}${tail}`];
}

function showPlace({ path, line, column }: Place): string {
  return `${printable(path)}:${line ?? 1}:${column ?? 1}`;
}

function groups(diagnostics: readonly Diagnostic[], keyOf: (diagnostic: Diagnostic) => string): Diagnostic[][] {
  const byKey = new Map<string, Diagnostic[]>();
  for (const diagnostic of diagnostics) {
    const group = byKey.get(keyOf(diagnostic)) ?? [];
    group.push(diagnostic);
    byKey.set(keyOf(diagnostic), group);
  }
  return [...byKey.values()];
}
