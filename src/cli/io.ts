import type { Readable, Writable } from 'node:stream';

/** What a command may touch of its process. `process` fits, and so do a test's streams. */
export interface Io {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  env: Record<string, string | undefined>;
  cwd(): string;
}

/** The module that implements a command. `run` gives the exit code, or throws an `InputError` for exit 2. */
export interface Implementation<Flags> {
  run(args: string[], flags: Flags, io: Io): number | Promise<number>;
}
