import { FULL_PORT, ONE_COMMAND, RULESYNC } from './comparison.js';

/** `results` holds, for each input's name, the medians for each row's name. */
export function timesTable(results) {
  const head = Object.keys(results).flatMap((input) => [`${input}, ms`, 'CPU ms', 'Peak MB']);
  const columns = Object.values(results);
  const cells = ({ time, cpu, megabytes }) =>
    [time, cpu, megabytes].map((each) => Math.round(each).toLocaleString('en'));
  const rows = Object.keys(columns[0]).map((name) => [name, ...columns.flatMap((column) => cells(column[name]))]);
  return table([['', ...head], ...rows]);
}

export function goalsTable(small, large) {
  const ratio = (results, a, b) => results[a].time / results[b].time;
  return table([
    ['', 'Measured', 'Limit', 'Met'],
    atMost('Full port ÷ rulesync, 116 files', ratio(small, FULL_PORT, RULESYNC), 0.5, '×'),
    atMost('Full port ÷ rulesync, 1,160 files', ratio(large, FULL_PORT, RULESYNC), 0.5, '×'),
    atMost('`--only` ÷ full port, 116 files', ratio(small, ONE_COMMAND, FULL_PORT), 1, '×'),
    atMost('`--only` ÷ full port, 1,160 files', ratio(large, ONE_COMMAND, FULL_PORT), 1, '×'),
    atMost('Peak memory, 1,160 files', large[FULL_PORT].megabytes, 200, ' MB'),
  ]);
}

function atMost(name, value, limit, unit) {
  return [name, value.toFixed(unit === '×' ? 2 : 0) + unit, limit + unit, value <= limit ? 'yes' : 'no'];
}

/** Markdown, padded so that it reads in a terminal too. */
function table([head, ...rows]) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}
