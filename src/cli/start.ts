import { printableLines } from '../core/printable.js';
import { main } from './main.js';

// The entry of the bundle: all that concerns the real process, and that the tests of `main` do without.

let hasLostOutput = false;

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The run still finishes, and its exit code stands.
    if (error.code === 'EPIPE' || hasLostOutput) return;
    hasLostOutput = true;
    process.exitCode = 2;
    process.stderr.write(`askconv: error: cannot print the result: ${error.message}\n`);
  });
}

try {
  const exitCode = await main(process.argv.slice(2), process);
  process.exitCode ??= exitCode;
} catch (error) {
  if (process.env.ASKCONV_DEBUG) throw error;
  const cause = printableLines(error instanceof Error ? error.message : String(error));
  process.stderr.write(`askconv: error: ${cause}. This is a bug in askconv; set ASKCONV_DEBUG=1 to see where\n`);
  process.exitCode = 2;
}
