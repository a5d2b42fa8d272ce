import type { Diagnostic, Place } from '../../core/diagnostics/index.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import { printable } from '../../core/printable.js';
import type { Flags, Settings } from '../config/settings.js';
import { fails, type RunResult } from '../result.js';
import { colours, count, type Paint, terminalWidth, writeLines } from './style.js';
import { fillsScreen } from './verdicts.js';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;
/**
 * How much is printed of one code: how often a message is repeated in full, how many of its other places are
 * named, and how many different messages there are. With `--verbose`, every different warning is printed.
 */
const PRINT_LIMITS = { warning: { repeats: 3, places: 5, messages: 10 }, note: { repeats: 1, places: 1, messages: 5 } };
/** Where the verdicts fill the screen, any more are only counted. */
const FEW_WARNINGS = 3;

export function printDiagnostics(result: RunResult, flags: Flags, io: Io, hasVerdicts = false): void {
  const { diagnostics, settings } = result;
  const paint = colours(io.stderr, io.env);
  const shown = flags.quiet ? diagnostics.filter((each) => fails(each, settings)) : diagnostics;
  const lines =
    flags.quiet || flags.verbose
      ? groupedLines(shown, paint, flags.verbose)
      : briefLines(result, hasVerdicts, paint, terminalWidth(io.stderr));
  writeLines(lines, io.stderr);
}

/** The plan's notes are only counted. A note on the user's own files, such as an edit that was kept, is printed. */
function briefLines(result: RunResult, hasVerdicts: boolean, paint: Paint, columns: number): string[] {
  const { diagnostics, settings, plan } = result;
  const counted = new Set(plan?.diagnostics.filter(({ severity }) => severity === 'note'));
  const shown = diagnostics.filter((each) => !counted.has(each));
  const notes = diagnostics.length - shown.length;
  const warnings = shown.filter(({ severity }) => severity === 'warning');
  if (hasVerdicts && !settings.strict && fillsScreen(result) && warnings.length > FEW_WARNINGS) {
    const others = shown.filter(({ severity }) => severity !== 'warning');
    return [...groupedLines(others, paint), countedLine(warnings, notes, columns)];
  }
  const hint = notes > 0 ? [paint('dim', `--verbose prints ${count(notes, 'note')}.`)] : [];
  return [...hint, ...groupedLines(shown, paint)];
}

export function diagnosticLine(diagnostic: Diagnostic, paint: Paint): string {
  const { severity, message, code } = diagnostic;
  const label = paint(COLOURS[severity], severity);
  return `${showPlace(diagnostic)}: ${label}: ${printable(message)} ${paint('dim', `[${code}]`)}`;
}

/** Notes first and errors last, nearest to the prompt. Every error gets its own line. */
export function groupedLines(diagnostics: readonly Diagnostic[], paint: Paint, isVerbose = false): string[] {
  const withSeverity = (severity: string): Diagnostic[] => diagnostics.filter((each) => each.severity === severity);
  const byCode = groupBy([...withSeverity('note'), ...withSeverity('warning')], ({ code }) => code);
  return [
    ...[...byCode.values()].flatMap((alike) => linesForCode(alike, paint, isVerbose)),
    ...withSeverity('error').map((error) => diagnosticLine(error, paint)),
  ];
}

/** How many warnings there are of each cause, the commonest first, and how to see them. */
function countedLine(warnings: readonly Diagnostic[], notes: number, columns: number): string {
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

function linesForCode(diagnostics: readonly Diagnostic[], paint: Paint, isVerbose: boolean): string[] {
  const { severity, code } = diagnostics[0] as Diagnostic;
  const isNote = severity === 'note';
  const { repeats, places, messages } = isNote ? PRINT_LIMITS.note : PRINT_LIMITS.warning;
  const byMessage = [...groupBy(diagnostics, ({ message }) => message).values()];
  const shown = isVerbose && !isNote ? byMessage : byMessage.slice(0, messages);
  const lines = shown.flatMap((same) => {
    const inFull = same.length > repeats ? 1 : repeats;
    const full = same.slice(0, inFull).map((each) => diagnosticLine(each, paint));
    return [...full, ...otherPlacesLine('the same', same.slice(inFull), places)];
  });
  const rest = byMessage.slice(shown.length).flat();
  if (isNote || rest.length === 0) return [...lines, ...otherPlacesLine(`[${code}]`, rest, places)];
  return [...lines, `  --verbose prints ${count(rest.length, 'more warning')} of this kind [${code}]`];
}

function otherPlacesLine(what: string, rest: readonly Diagnostic[], maxPlaces: number): string[] {
  if (rest.length === 0) return [];
  const places = [...new Set(rest.slice(0, maxPlaces).map(showPlace))];
  const tail = rest.length > places.length ? ', ... (--json lists them all)' : '';
  return [`  ${what} in ${count(rest.length, 'more place')}: ${places.join(', ')}${tail}`];
}

function showPlace({ path, line, column }: Place): string {
  return `${printable(path)}:${line ?? 1}:${column ?? 1}`;
}
