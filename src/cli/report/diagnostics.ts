import type { Diagnostic, Place } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { printable } from '../../core/printable.js';
import type { Settings } from '../config/settings.js';
import { count, type Paint } from './style.js';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;
/**
 * How much is printed of one code: how often a message is repeated in full, how many of its other places are
 * named, and how many different messages there are.
 */
const PRINT_LIMITS = { warning: { repeats: 3, places: 5, messages: 10 }, note: { repeats: 1, places: 1, messages: 5 } };

export function diagnosticLine(diagnostic: Diagnostic, paint: Paint): string {
  const { severity, message, code } = diagnostic;
  const label = paint(COLOURS[severity], severity);
  return `${showPlace(diagnostic)}: ${label}: ${printable(message)} ${paint('dim', `[${code}]`)}`;
}

/** Notes first and errors last, nearest to the prompt. Every error gets its own line. */
export function groupedLines(diagnostics: readonly Diagnostic[], paint: Paint): string[] {
  const withSeverity = (severity: string): Diagnostic[] => diagnostics.filter((each) => each.severity === severity);
  const byCode = groupBy([...withSeverity('note'), ...withSeverity('warning')], ({ code }) => code);
  return [
    ...[...byCode.values()].flatMap((alike) => linesForCode(alike, paint)),
    ...withSeverity('error').map((error) => diagnosticLine(error, paint)),
  ];
}

/** How many warnings there are of each cause, the commonest first, and how to see them. */
export function countedLine(warnings: readonly Diagnostic[], notes: number, columns: number): string {
  const causes = [...groupBy(warnings, ({ code }) => code)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([code, { length }]) => `${length} ${code}`);
  const others = notes > 0 ? `${count(notes, 'note')} and ` : '';
  const head = `--verbose prints ${others}${count(warnings.length, 'warning')}`;
  const lines = causes.map(
    (_, last) => `${head}: ${causes.slice(0, last + 1).join(', ')}${last < causes.length - 1 ? ', ...' : ''}`,
  );
  return lines.findLast(({ length }) => length <= columns) ?? head;
}

/** Says why a run that did all its work still fails. */
export function strictLine(diagnostics: readonly Diagnostic[], { strict }: Settings): string[] {
  const { length } = diagnostics.filter(({ severity }) => severity === 'warning');
  if (!strict || length === 0) return [];
  const remedy = length === 1 ? 'Fix it, or --accept its code' : 'Fix them, or --accept their codes';
  return [`askconv: error: strict mode fails on ${count(length, 'warning')}. ${remedy}`];
}

function linesForCode(diagnostics: readonly Diagnostic[], paint: Paint): string[] {
  const { repeats, places, messages } = diagnostics[0]?.severity === 'note' ? PRINT_LIMITS.note : PRINT_LIMITS.warning;
  const byMessage = [...groupBy(diagnostics, ({ message }) => message).values()];
  const lines = byMessage.slice(0, messages).flatMap((same) => {
    const inFull = same.length > repeats ? 1 : repeats;
    const full = same.slice(0, inFull).map((each) => diagnosticLine(each, paint));
    return [...full, ...more('the same', same.slice(inFull), places)];
  });
  return [...lines, ...more(`[${diagnostics[0]?.code}]`, byMessage.slice(messages).flat(), places)];
}

function more(what: string, rest: readonly Diagnostic[], maxPlaces: number): string[] {
  if (rest.length === 0) return [];
  const places = [...new Set(rest.slice(0, maxPlaces).map(showPlace))];
  const tail = rest.length > places.length ? ', ... (--json lists them all)' : '';
  return [`  ${what} in ${count(rest.length, 'more place')}: ${places.join(', ')}${tail}`];
}

function showPlace({ path, line, column }: Place): string {
  return `${printable(path)}:${line ?? 1}:${column ?? 1}`;
}
