import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ISOLATE = spawnSync('unshare', ['--net', 'true']).status === 0 ? ['unshare', '--net'] : [];
const STREAMS = ['stdin', 'stdout', 'stderr'];

/** A path of this machine, as a program under Wine spells it. */
export const onWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Runs one of Wine's programs on the Windows in `prefix`. Its streams are files, since Node there cannot use ours. */
export function runIn(prefix, argv, { cwd = prefix, env = {}, input = '' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'askconv-'));
  writeFileSync(join(folder, 'stdin'), input);
  const stdio = STREAMS.map((name) => openSync(join(folder, name), name === 'stdin' ? 'r' : 'w'));
  const wine = { WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=' };
  const [program, ...args] = [...ISOLATE, ...argv];
  const { status, error } = spawnSync(program, args, {
    cwd,
    stdio,
    env: { PATH: process.env.PATH, HOME: prefix, LANG: 'C.UTF-8', ...wine, ...env },
    timeout: 120_000,
  });
  for (const descriptor of stdio) closeSync(descriptor);
  const [, stdout, stderr] = STREAMS.map((name) => readFileSync(join(folder, name), 'utf8'));
  rmSync(folder, { recursive: true });
  if (error) throw error;
  return { status, stdout, stderr };
}
