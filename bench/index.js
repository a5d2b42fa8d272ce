// npm run bench -- [--runs N] [folder...]
// With folders, such as checkouts of real plugins, it times askconv's commands on those and nothing else.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { install, node22 } from '../scripts/install-pinned.js';
import { timeCommands } from './commands.js';
import { compare, rulesync } from './comparison.js';
import { writeInput } from './inputs.js';
import { inTempFolder } from './measure.js';
import { goalsTable, timesTable } from './report.js';

const { values, positionals: folders } = parseArgs({ options: { runs: { type: 'string' } }, allowPositionals: true });
if (!/^[1-9]\d*$/.test(values.runs ?? '1')) throw new Error('--runs takes a whole number above 0');
const comparisonRuns = Number(values.runs ?? 7);
const commandRuns = Number(values.runs ?? 3);

function printCommands(sources) {
  const results = sources.map(([name, folder]) => [name, timeCommands(folder, commandRuns)]);
  console.log(`\nCommands, medians of ${commandRuns} runs\n\n${timesTable(Object.fromEntries(results))}`);
}

function benchmarkGenerated(root) {
  install(rulesync);
  const inputs = [1, 10].map((copies) => writeInput(join(root, `input-${copies}`), copies));
  const name = ({ texts }) => `${texts.length.toLocaleString('en')} files`;
  const results = Object.fromEntries(inputs.map((input) => [name(input), compare(input, comparisonRuns)]));
  console.log(`\nSide by side, medians of ${comparisonRuns} runs\n\n${timesTable(results)}`);
  console.log(`\n${goalsTable(...Object.values(results))}`);
  printCommands(inputs.map((input) => [name(input), input.plugin]));
}

install(node22);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${node22.version}`,
);
if (folders.length > 0) printCommands(folders.map((folder) => [basename(resolve(folder)), resolve(folder)]));
else inTempFolder(benchmarkGenerated);
