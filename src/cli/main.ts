import { Command, CommanderError } from 'commander';
import { InputError } from '../errors.js';
import type { Io } from './io.js';

/** Runs the command line and returns its exit code. */
export async function main(argv: readonly string[], io: Io): Promise<number> {
  const program = new Command('askconv').exitOverride().configureOutput({
    writeOut: (text) => io.stdout.write(text),
    writeErr: (text) => io.stderr.write(text),
  });
  try {
    await program.parseAsync(argv, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof InputError)) throw error;
    io.stderr.write(`askconv: error: ${error.message}\n`);
    return 2;
  }
}
