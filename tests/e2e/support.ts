import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { bin } from '../support/cli.js';

export const MIRROR = 'src -t copilot --layout mirror -o out';
export const PATIENTLY = { timeout: 30_000 };

export function start(command, cwd) {
  const child = spawn(process.execPath, [bin, ...command.split(' ').filter(Boolean)], { cwd });
  const output = { stderr: '' };
  child.stderr.on('data', (chunk) => {
    output.stderr += chunk;
  });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return { child, output, closed };
}

export function runWith(helper, command, cwd, env = {}) {
  const preload = new URL(`./preload/${helper}`, import.meta.url).href;
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8' };
  return spawnSync(process.execPath, ['--import', preload, bin, ...command.split(' ')], options);
}
