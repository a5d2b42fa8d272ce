import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { killGroup } from '../../support/kill-group.js';
import { until } from '../../support/until.js';

/** Starts a program with its stdin and stdout held open. It and its children end with the test. */
export function startProcess([program, ...args], options = {}) {
  const child = spawn(program, args, { ...options, detached: true });
  const output = { stdout: '', stderr: '' };
  let ending: { code: number; stdout: string; stderr: string } | undefined;
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  // A program that has exited is reported by the next wait, with its output.
  child.stdin.on('error', () => {});
  child.on('error', (error) => {
    output.stderr += error.message;
  });
  child.on('close', (code) => {
    ending = { code, ...output };
  });
  child.on('exit', () => killGroup(child.pid));
  onTestFinished(() => {
    if (child.exitCode === null && child.signalCode === null) killGroup(child.pid);
  });

  const report = (what) => `${[program, ...args].join(' ')} ${what}\n${output.stdout.slice(-4000)}\n${output.stderr}`;
  let read = 0;
  function nextMessage(wanted) {
    for (let end = output.stdout.indexOf('\n', read); end >= 0; end = output.stdout.indexOf('\n', read)) {
      const message = JSON.parse(output.stdout.slice(read, end));
      read = end + 1;
      if (wanted(message)) return message;
    }
    if (ending) throw new Error(report(`exited before it sent a message that matches ${wanted}`));
    return undefined;
  }

  return {
    pid: child.pid,
    output,
    /** Writes one line of JSON. */
    send: (message) => child.stdin.write(`${JSON.stringify(message)}\n`),
    /** Reads lines of JSON up to the next one that is wanted, and returns it. */
    message: (wanted = () => true) =>
      until(
        () => nextMessage(wanted),
        () => report(`sent no message that matches ${wanted}`),
      ),
    closeInput: () => child.stdin.end(),
    /** Closes stdin, and gives the exit code and the output. */
    finish() {
      child.stdin.end();
      return until(
        () => ending,
        () => report('never exited'),
      );
    },
  };
}
