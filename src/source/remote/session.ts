import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withFileErrors } from '../../core/disk.js';

/** What fetching needs of the user's process. */
export interface FetchHost {
  cwd: string;
  env: Record<string, string | undefined>;
  /** Whether git and ssh may ask for a password. */
  canPrompt: boolean;
  /** Called as each fetch starts. */
  onFetch(shownAs: string): void;
  /** Called with git's latest line of progress, and with '' at the end. */
  onProgress(line: string): void;
}

export interface FetchSession extends FetchHost {
  /** Makes an empty folder that lasts as long as the session. */
  newFolder(): string;
  signal: AbortSignal;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work`. However it ends, even by a signal, its child processes are stopped and its folders removed. */
export async function withFetchSession<T>(host: FetchHost, work: (session: FetchSession) => Promise<T>): Promise<T> {
  const parent = host.env.TMPDIR || tmpdir();
  const root = withFileErrors('write', parent, () => realpathSync.native(mkdtempSync(join(parent, 'askconv-fetch-'))));
  const controller = new AbortController();

  function close(): void {
    controller.abort();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    close();
    process.kill(process.pid, signal);
  }

  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const newFolder = (): string => withFileErrors('write', root, () => mkdtempSync(join(root, 'part-')));
    return await work({ ...host, newFolder, signal: controller.signal });
  } finally {
    close();
  }
}
