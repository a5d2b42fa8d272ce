import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import { printable } from '../../core/printable.js';
import { targetById } from '../../targets/index.js';
import type { RunResult } from '../result.js';
import { PORT_STATUSES, type PortStatus, pluginVerdicts, type Verdict } from '../verdicts.js';
import { type Colour, colours, count, KIND_LABELS, STATUS_LABELS, terminalWidth, wrap } from './style.js';

const COLOURS: Record<PortStatus, Colour> = { none: 'red', part: 'yellow', whole: 'green' };
const STATUS_COLUMNS = STATUS_LABELS.part.length + 2;
/** One long name must not take the reason's room in every row. */
const MAX_NAME_COLUMNS = 28;
const MAX_NAMES_ELSEWHERE = 3;
const MAX_LOSSES_NAMED = 5;
const FEW_ALIKE = 3;
const MANY_PLUGINS = 20;

/** A plugin on all of a run's targets. */
interface VerdictRow {
  plugin: string;
  /** On the target where it fares worst. */
  ported: PortStatus;
  /** Each names its targets, unless it holds on all of them. */
  reasons: string[];
  /** The names of the plugins, where it stands for several. */
  members?: string[];
}

/** The best first, so that the worst are nearest to the prompt. */
export function verdictRows(result: RunResult, namesEachLoss = false): VerdictRow[] {
  return pluginVerdicts(result)
    .map((verdicts) => verdictRow(verdicts, namesEachLoss ? MAX_LOSSES_NAMED : 1))
    .sort((a, b) => PORT_STATUSES.indexOf(b.ported) - PORT_STATUSES.indexOf(a.ported));
}

function verdictRow(verdicts: readonly Verdict[], most: number): VerdictRow {
  const ported = PORT_STATUSES.find((status) => verdicts.some((each) => each.ported === status)) as PortStatus;
  const given = verdicts.flatMap((verdict) => mainReasons(verdict, most).map((reason) => ({ ...verdict, reason })));
  const named = groupBy(given, ({ reason }) => reason);
  const reasons = [...named].map(([reason, alike]) => {
    const ids = alike.map(({ target }) => target);
    const isClear = ids.length === verdicts.length || ids.every((id) => namesRuntime(reason, id));
    return isClear ? reason : `on ${ids.join(', ')}: ${reason}`;
  });
  const rest = new Set(
    verdicts.flatMap(({ losses }) => losses.flatMap(({ summary }) => (named.has(summary) ? [] : summary))),
  );
  if (rest.size > 0) reasons.push(`${reasons.pop()} (+${rest.size} more)`);
  return { plugin: (verdicts[0] as Verdict).plugin, ported, reasons };
}

/** Any reason may speak of Claude Code, as the source's runtime. */
function namesRuntime(reason: string, id: string): boolean {
  const { name, isClaudeCode } = targetById(id);
  return !isClaudeCode && ` ${reason} `.includes(` ${name} `);
}

function mainReasons({ reason, losses }: Verdict, most: number): string[] {
  return losses.length > 0 ? losses.slice(0, most).map(({ summary }) => summary) : [reason ?? []].flat();
}

/** Whether the verdicts leave room for little else. */
export function fillsScreen({ plan }: RunResult): boolean {
  return (plan?.ports?.length ?? 0) > MANY_PLUGINS;
}

/** Safe for a terminal. */
export function verdictLines(result: RunResult, stream: Io['stdout'], env: Io['env']): string[] {
  const rows = verdictRows(result);
  return [
    ...rowLines(fillsScreen(result) ? withAlikeGrouped(rows) : rows, stream, env),
    ...[...elsewhereLine(result), ...consentLine(result)].map(printable),
  ];
}

/** Among many plugins, those that fare alike share a row. */
function withAlikeGrouped(rows: readonly VerdictRow[]): VerdictRow[] {
  return [...groupBy(rows, ({ ported, reasons }) => [ported, ...reasons].join()).values()].flatMap((alike) =>
    alike.length > FEW_ALIKE
      ? {
          ...(alike[0] as VerdictRow),
          plugin: count(alike.length, 'plugin'),
          members: alike.map(({ plugin }) => plugin),
        }
      : alike,
  );
}

/** A reason is never cut. Where it does not fit beside its plugin on a terminal, it goes below. */
export function rowLines(rows: readonly VerdictRow[], stream: Io['stdout'], env: Io['env']): string[] {
  const paint = colours(stream, env);
  const columns = stream.columns || Number.POSITIVE_INFINITY;
  const width = Math.max(0, ...rows.map(({ plugin }) => Math.min(plugin.length, MAX_NAME_COLUMNS)));
  return rows.flatMap(({ plugin, ported, reasons, members }) => {
    const name = `  ${printable(plugin).padEnd(width)}  `;
    const head = name + paint(COLOURS[ported], STATUS_LABELS[ported]);
    const names = members ? wrap(printable(members.join(', ')), terminalWidth(stream)) : [];
    if (reasons.length === 0) return [head, ...names];
    const all = printable(reasons.join('; '));
    const gap = ' '.repeat(STATUS_COLUMNS - STATUS_LABELS[ported].length);
    if (name.length + STATUS_COLUMNS + all.length <= columns) return [head + gap + all, ...names];
    return [head, ...reasons.flatMap((reason) => wrap(printable(reason), columns)), ...names];
  });
}

function elsewhereLine({ plan }: RunResult): string[] {
  const names = plan?.elsewhere ?? [];
  if (names.length === 0) return [];
  const which = names.length > MAX_NAMES_ELSEWHERE ? count(names.length, 'more plugin') : names.join(', ');
  return [`  Not in this folder: ${which}. Use askconv add [plugin-elsewhere]`];
}

export function consentLine({ plan }: RunResult): string[] {
  const kinds = [...new Set(plan?.ports?.flatMap(({ withheld }) => withheld))].sort();
  const labels = kinds.map((kind) => KIND_LABELS[kind]).join(' and ');
  return kinds.length > 0 ? [`  To port the ${labels} too, pass --with ${kinds.join(',')}`] : [];
}
