import { spawn, spawnSync } from 'node:child_process';
import type { Handler } from '../../core/hooks/table.js';
import { findGitBash, IS_WINDOWS, killTree, withForwardSlashes } from './windows.js';

/** How a handler ended. There is no code if it could not start, or ran out of time. */
export interface HandlerResult {
  code?: number;
  stdout: string;
  stderr: string;
  /** The shell, or the program of a handler that needs none, is not there. */
  lacksProgram?: boolean;
}

export interface HandlerEnvironment {
  cwd: string;
  /** Added to the adapter's own. */
  variables: Record<string, string>;
}

const VARIABLE = /\$\{(?<name>CLAUDE_\w+)\}/g;
/** How long to wait for the output of a handler that has left a process behind, which holds its pipes open. */
const GRACE_MS = 1000;

function spawnArguments({ argv, shell = 'sh', command = '', isAsync }: Handler, environment: HandlerEnvironment) {
  const variables = IS_WINDOWS ? withForwardSlashes(environment.variables) : environment.variables;
  const filled = argv?.map((word) => word.replace(VARIABLE, (whole, name) => variables[name] ?? whole));
  const [program = '', ...args] = filled ?? [IS_WINDOWS ? findGitBash() : shell, '-c', command];
  // In a group of its own, so that a timeout ends its children too. On Windows, only to outlive the adapter.
  const detached = !IS_WINDOWS || isAsync;
  const env = { ...process.env, ...variables };
  return { program, args, options: { cwd: environment.cwd, env, detached, windowsHide: true } };
}

/** Spares the start of Node's streams, which is a third of what the adapter adds to an empty process. */
export function runSync(handler: Handler, input: string, environment: HandlerEnvironment): HandlerResult {
  const { program, args, options } = spawnArguments(handler, environment);
  const limits = { timeout: Math.ceil(handler.seconds * 1000), killSignal: 'SIGKILL', maxBuffer: Infinity } as const;
  const { status, stdout, stderr, error, pid } = spawnSync(program, args, {
    ...options,
    ...limits,
    input,
    encoding: 'utf8',
  });
  if (status !== null || !error) return { code: status ?? undefined, stdout, stderr };
  killGroup(pid);
  return pid ? timedOut(handler) : notStarted(error);
}

export function run(handler: Handler, input: string, environment: HandlerEnvironment): Promise<HandlerResult> {
  const { seconds, isAsync } = handler;
  const { program, args, options } = spawnArguments(handler, environment);
  const output = isAsync ? 'ignore' : 'pipe';
  const child = spawn(program, args, { ...options, stdio: ['pipe', output, output] });
  // A handler need not read its input.
  child.stdin?.on('error', () => {}).end(input);

  return new Promise((resolve) => {
    const texts = { stdout: '', stderr: '' };
    let timer: NodeJS.Timeout | undefined;
    function finish(result: Partial<HandlerResult>): void {
      clearTimeout(timer);
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
      resolve({ ...texts, ...result });
    }
    child.on('error', (error) => finish(notStarted(error)));
    if (isAsync) {
      child.unref();
      finish({ code: 0 });
      return;
    }
    for (const name of ['stdout', 'stderr'] as const) {
      child[name]?.setEncoding('utf8').on('data', (text) => {
        texts[name] += text;
      });
    }
    timer = setTimeout(() => {
      child.removeAllListeners('exit').unref();
      finish(timedOut(handler));
      killGroup(child.pid);
    }, seconds * 1000);
    child.on('exit', (code) => {
      clearTimeout(timer);
      timer = setTimeout(() => setImmediate(finish, { code: code ?? undefined }), GRACE_MS);
    });
    child.on('close', (code) => finish({ code: code ?? undefined }));
  });
}

/** What it has printed does not count. */
function timedOut({ seconds }: Handler): HandlerResult {
  return { stdout: '', stderr: `timed out after ${seconds} s` };
}

function notStarted({ message, code }: NodeJS.ErrnoException): HandlerResult {
  return { stdout: '', stderr: message, lacksProgram: code === 'ENOENT' };
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid && IS_WINDOWS) killTree(pid);
    else if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // It ended by itself meanwhile.
  }
}
