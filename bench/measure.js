import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { node22 } from '../scripts/install-pinned.js';

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const askconv = here('../bin/askconv.js');

/** Calls `use` with an empty folder, and then removes it. */
export function inTempFolder(use) {
  const root = mkdtempSync(join(tmpdir(), 'askconv-bench-'));
  try {
    mkdirSync(join(root, 'work'));
    return use(join(root, 'work'));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** Runs Node 22 in a folder from `inTempFolder`, whose parent is the home. Times are in ms. */
export function measure(args, cwd, exitCodes = [0]) {
  const env = { PATH: process.env.PATH, HOME: join(cwd, '..') };
  const options = { cwd, env, stdio: Array(4).fill('pipe'), maxBuffer: Infinity, encoding: 'utf8' };
  const preloaded = ['--require', here('resource-usage.cjs'), ...args];
  const start = performance.now();
  const { status, error, output } = spawnSync(node22.path, preloaded, options);
  const time = performance.now() - start;
  if (!exitCodes.includes(status)) throw new Error(`${args.join(' ')} failed: ${error ?? output[2]}`);
  return { time, ...JSON.parse(output[3]), printed: output[1] + output[2] };
}

/** Repeats `round`, which gives a measurement for each name, and gives the medians for each name. */
export function medians(runs, round) {
  const rounds = Array.from({ length: runs }, (_, index) => round(index));
  const summarise = (name) =>
    Object.fromEntries(['time', 'cpu', 'megabytes'].map((key) => [key, median(rounds.map((each) => each[name][key]))]));
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, summarise(name)]));
}

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
