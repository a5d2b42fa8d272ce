// askconv beside other converters, on the same files and the same Node.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pin } from '../scripts/install-pinned.js';
import { panWizard } from './inputs.js';
import { askconv, here, inTempFolder, measure, medians } from './measure.js';

export const rulesync = pin('rulesync', 'rulesync', '17.0.0', 'rulesync/dist/cli/index.js');
export const RULESYNC = `rulesync ${rulesync.version}`;
export const FULL_PORT = 'askconv, full port';
export const ONE_COMMAND = 'askconv, `--only` one command';

/** `mustWrite` is text that only this contender's conversion produces. */
const CONTENDERS = {
  'Read and write each file': { args: ({ plugin }) => [here('copy-files.cjs'), plugin, '.'] },
  "The same through pan-wizard's converter": {
    args: ({ plugin }) => [here('copy-files.cjs'), plugin, '.', join(panWizard, 'bin/install-lib.cjs')],
    mustWrite: 'Ask the user with numbered options',
  },
  [RULESYNC]: {
    // It converts the working folder in place.
    prepare: ({ project }, folder) => cpSync(project, folder, { recursive: true }),
    args: () => [rulesync.path, ...'convert --from claudecode --to copilot --features commands,subagents'.split(' ')],
    outputFolder: '.github',
  },
  [FULL_PORT]: { args: ({ plugin }) => [askconv, plugin, '--target', 'copilot'], mustWrite: '## User interaction' },
  [ONE_COMMAND]: {
    args: ({ plugin }) => [askconv, plugin, '--target', 'copilot', '--only', 'settings'],
    mustWrite: '## User interaction',
    isPartial: true,
  },
};

export function compare(input, runs) {
  const entries = Object.entries(CONTENDERS);
  const round = (index) => {
    // Each round starts one further on, so that a drift in the machine's speed falls on all alike.
    const first = index % entries.length;
    const order = [...entries.slice(first), ...entries.slice(0, first)];
    return Object.fromEntries(order.map(([name, contender]) => [name, runOnce(name, contender, input)]));
  };
  return medians(runs, round);
}

function runOnce(name, contender, input) {
  return inTempFolder((folder) => {
    contender.prepare?.(input, folder);
    const measurement = measure(contender.args(input), folder);
    checkOutput(name, contender, input, join(folder, contender.outputFolder ?? ''));
    return measurement;
  });
}

/** A contender that skips files, cuts them short or converts nothing must not win. */
function checkOutput(name, { mustWrite = '', isPartial }, { texts }, folder) {
  const written = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.md'))
    .map((path) => readFileSync(join(folder, path), 'utf8'));
  if (!written.some((text) => text.includes(mustWrite))) throw new Error(`${name} never wrote "${mustWrite}"`);
  if (isPartial) return;
  if (written.length < texts.length) throw new Error(`${name} wrote ${written.length} files, not ${texts.length}`);
  if (written.join('').length < 0.95 * texts.join('').length) throw new Error(`${name} lost text`);
}
