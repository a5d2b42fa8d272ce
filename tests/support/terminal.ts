import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { killGroup } from './kill-group.js';
import { matches, until } from './until.js';

/** Runs a command in a real terminal for one test, under a tmux server of its own. `env` is its whole environment. */
export async function openTerminal(command, { cwd = process.cwd(), env = {}, columns = 120, rows = 40 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'askconv-tmux-'));
  const tmux = async (...args) =>
    (await promisify(execFile)('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'socket'), ...args])).stdout;
  onTestFinished(async () => {
    // On a mere hang-up, a program goes on to save its state into folders that the test has removed.
    killGroup(Number(await tmux('display-message', '-p', '#{?pane_dead,,#{pane_pid}}').catch(() => '')));
    await tmux('kill-server').catch(() => {});
    rmSync(folder, { recursive: true, force: true });
  });

  const variables = { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env };
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  const size = ['-x', String(columns), '-y', String(rows)];
  await tmux(
    ...['set', '-g', 'remain-on-exit', 'on', ';', 'set', '-g', 'status', 'off', ';'],
    ...['new-session', '-d', ...size, '-c', cwd, 'env', '-i', ...[...assignments, ...command].map(literal)],
  );

  const screen = ({ colours = false } = {}) => tmux('capture-pane', '-p', ...(colours ? ['-e'] : []));
  return {
    screen,
    type: (text) => tmux('send-keys', '-l', '--', literal(text)),
    /** By tmux's names: Enter, Escape, Down, Space, C-c. */
    key: (...names) => tmux('send-keys', ...names),
    /** Returns the first screen that matches a string, a regular expression or a function. */
    wait: (wanted) =>
      until(
        async () => {
          const text = await screen();
          return matches(text, wanted) && text;
        },
        async () => `The terminal never showed ${wanted}:\n${await screen()}`,
      ),
  };
}

/** tmux takes a semicolon that ends an argument for the end of its command. */
function literal(argument) {
  return argument.replace(/;$/, '\\;');
}
