import { printable } from '../../core/printable.js';
import type { RunResult } from '../result.js';
import { PORT_STATUSES, type PortStatus, pluginVerdicts, type Verdict } from '../verdicts.js';
import { type Colour, count, type Paint, truncate } from './style.js';

export const STATUS_LABELS: Record<PortStatus, string> = {
  none: 'not ported',
  part: 'ported in part',
  whole: 'ported whole',
};
const COLOURS: Record<PortStatus, Colour> = { none: 'red', part: 'yellow', whole: 'green' };
const STATUS_COLUMNS = STATUS_LABELS.part.length;
/** One long name must not take the reason's room in every row. */
const MAX_NAME_COLUMNS = 28;
const MAX_NAMES_ELSEWHERE = 3;
const MANY_PLUGINS = 20;

/** A plugin on all of a run's targets. */
export interface VerdictRow {
  plugin: string;
  /** On the target where it fares worst. */
  ported: PortStatus;
  details: string;
}

/** The best first, so that the worst are nearest to the prompt. */
export function verdictRows(result: RunResult): VerdictRow[] {
  return pluginVerdicts(result)
    .map(verdictRow)
    .sort((a, b) => PORT_STATUSES.indexOf(b.ported) - PORT_STATUSES.indexOf(a.ported));
}

function verdictRow(verdicts: readonly Verdict[]): VerdictRow {
  const groups = PORT_STATUSES.map((status) => verdicts.filter(({ ported }) => ported === status)).filter(
    ({ length }) => length > 0,
  );
  const [worst = [], ...better] = groups;
  const { plugin, target, ported, reason, warnings } = worst[0] as Verdict;
  const on = (group: readonly Verdict[]): string => `on ${group.map(({ target }) => target).join(', ')}`;
  const others = better.map((group) => `${STATUS_LABELS[(group[0] as Verdict).ported]} ${on(group)}`).join('; ');
  const where = others ? `${on(worst)} (${others})` : verdicts.length > 1 && 'on every target';
  const why = reason && (warnings > 1 ? `${reason}, and ${count(warnings - 1, 'more warning')}` : reason);
  const isShared = worst.every((each) => each.reason === reason);
  return { plugin, ported, details: [where, why].filter(Boolean).join(isShared ? ': ' : `; on ${target}: `) };
}

/** Whether the verdicts leave room for little else. */
export function fillsScreen({ plan }: RunResult): boolean {
  return (plan?.ports?.length ?? 0) > MANY_PLUGINS;
}

/** Safe for a terminal. */
export function verdictLines(result: RunResult, columns: number, paint: Paint): string[] {
  const rows = verdictRows(result).map((row) => ({ ...row, plugin: printable(row.plugin) }));
  const width = Math.max(0, ...rows.map(({ plugin }) => Math.min(plugin.length, MAX_NAME_COLUMNS)));
  const lines = rows.map(({ plugin, ported, details }) => {
    const name = `  ${plugin.padEnd(width)}  `;
    const rest = ' '.repeat(STATUS_COLUMNS - STATUS_LABELS[ported].length + 2) + printable(details);
    return (
      name +
      paint(COLOURS[ported], STATUS_LABELS[ported]) +
      truncate(rest.trimEnd(), columns - name.length - STATUS_LABELS[ported].length)
    );
  });
  return [...lines, ...[...elsewhereLine(result), ...consentLine(result)].map(printable)];
}

function elsewhereLine({ plan }: RunResult): string[] {
  const names = plan?.elsewhere ?? [];
  if (names.length === 0) return [];
  const which = names.length > MAX_NAMES_ELSEWHERE ? count(names.length, 'more plugin') : names.join(', ');
  return [`  Not in this folder: ${which}. askconv add fetches ${names.length > 1 ? 'them' : 'it'} [plugin-elsewhere]`];
}

function consentLine({ plan }: RunResult): string[] {
  const kinds = [...new Set(plan?.ports?.flatMap(({ withheld }) => withheld))].sort();
  return kinds.length > 0 ? [`  To port what runs code too, pass --with ${kinds.join(',')}`] : [];
}
