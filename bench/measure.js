import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const peakMemory = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

/** By contender: its times in ms, and its peak memory in MB. */
export function measureProcesses(contenders, input, root, runs) {
  const entries = Object.entries(contenders);
  const results = {};
  // This untimed round also fills the file cache and Node's compile cache.
  for (const [id, contender] of entries) {
    const { kilobytes } = runOnce(contender, input, root, ['--require', peakMemory]);
    results[id] = { times: [], megabytes: (kilobytes * 1024) / 1e6 };
  }
  for (let round = 0; round < runs; round++) {
    // Each round starts one further on, so that a drift in the machine's speed falls on all alike.
    const first = round % entries.length;
    for (const [id, contender] of [...entries.slice(first), ...entries.slice(0, first)]) {
      results[id].times.push(runOnce(contender, input, root).time);
    }
  }
  return results;
}

function runOnce(contender, input, root, nodeFlags = []) {
  const out = mkdtempSync(join(root, 'out-'));
  const home = join(root, 'home');
  mkdirSync(home, { recursive: true });
  contender.prepare?.(input, out);
  const args = [...nodeFlags, ...contender.args(input, out)];
  const options = { cwd: out, env: { HOME: home, TMPDIR: home }, stdio: Array(4).fill('pipe'), maxBuffer: Infinity };

  const start = performance.now();
  const { status, error, output } = spawnSync(contender.node ?? process.execPath, args, options);
  const time = performance.now() - start;

  if (status !== 0) throw new Error(`${contender.name} failed: ${error ?? output[2]}`);
  checkOutput(contender, input, join(out, contender.outputFolder ?? ''));
  rmSync(out, { recursive: true });
  return { time, kilobytes: Number(output[3]) };
}

/** A contender that skips files, cuts them short or converts nothing must not win. */
function checkOutput({ name, outputsPerFile = 1, mustWrite = '' }, input, folder) {
  const written = readdirSync(folder, { recursive: true })
    .filter((path) => /\.(?:md|toml)$/.test(path))
    .map((path) => readFileSync(join(folder, path), 'utf8'));
  const expected = input.texts.length * outputsPerFile;
  if (written.length < expected) throw new Error(`${name} wrote ${written.length} files, not ${expected}`);
  if (totalLength(written) < 0.95 * outputsPerFile * totalLength(input.texts)) throw new Error(`${name} lost text`);
  if (!written.some((text) => text.includes(mustWrite))) throw new Error(`${name} never wrote "${mustWrite}"`);
}

function totalLength(texts) {
  return texts.reduce((sum, text) => sum + text.length, 0);
}

/** The mean time of `convert` in ms a text, for each of `runs` passes after as many that warm it up. */
export function measureInProcess(convert, texts, runs) {
  const passes = Array.from({ length: 2 * runs }, () => {
    const start = performance.now();
    const converted = texts.map(convert);
    const time = performance.now() - start;
    if (converted.every((text, index) => text === texts[index])) throw new Error('convert() changed nothing');
    return time / texts.length;
  });
  return passes.slice(runs);
}
