import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import { errorCode, ignoreErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { redactCredentials } from './redact.js';
import type { FetchSession } from './session.js';

/** A child process failed. The message is the end of what it printed. */
export class ProgramError extends Error {}

const KEPT_CHARACTERS = 8000;
const KEPT_LINES = 8;
/** A line that ends in a bare carriage return is progress, which the next one overwrites. */
const OVERWRITTEN = /[^\r\n]*\r(?!\n)/g;

export function captureOutput(program: string, args: readonly string[], session: FetchSession): Promise<string> {
  return runProgram(program, args, session, text);
}

/** Runs the user's git or npm, and gives what `read` makes of its stdout. */
export async function runProgram<T>(
  program: string,
  args: readonly string[],
  { cwd, env, canPrompt, signal, onProgress }: FetchSession,
  read: (stdout: Readable) => Promise<T>,
  input?: string,
): Promise<T> {
  // ssh asks on /dev/tty whatever its stdin is. A detached process has none, and can be stopped with its helpers.
  const detached = !canPrompt && process.platform !== 'win32';
  const child = spawn(program, args, { cwd, env, detached }) as ChildProcessWithoutNullStreams;
  const stop = (): void => {
    if (child.pid === undefined || child.exitCode !== null) return;
    const id = detached ? -child.pid : child.pid;
    ignoreErrors(['ESRCH'], () => process.kill(id));
  };
  signal.addEventListener('abort', stop);
  // A program that fails may not read its input. Its exit code tells of that.
  child.stdin.on('error', () => {}).end(input);

  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    stderr = (stderr + chunk).slice(-KEPT_CHARACTERS);
    const progress = chunk.match(OVERWRITTEN)?.at(-1);
    if (progress) onProgress(progress.trim());
  });

  try {
    const [result, [code]] = await Promise.all([read(child.stdout), once(child, 'close')]);
    if (code !== 0) throw new ProgramError(lastLines(stderr) || `${program} was stopped`);
    return result;
  } catch (error) {
    stop();
    if (child.pid !== undefined || errorCode(error) !== 'ENOENT') throw error;
    throw new InputError(`this origin is fetched with ${program}, which is not on PATH. Install it, and run again`);
  } finally {
    signal.removeEventListener('abort', stop);
    onProgress('');
  }
}

function lastLines(stderr: string): string {
  const lines = redactCredentials(stderr.replace(OVERWRITTEN, '')).split(/\r?\n/);
  return lines
    .filter((line) => line.trim() !== '')
    .slice(-KEPT_LINES)
    .join('\n');
}
