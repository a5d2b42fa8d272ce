import { printableLines } from '../core/printable.js';
import { tuneEngine } from './engine.js';
import { main } from './main.js';

// The entry of the bundle: all that concerns the real process, and that the tests of `main` do without.

const streams = [process.stdout, process.stderr];
let hasLostOutput = false;
let isConversion = false;

for (const stream of streams) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The run still finishes, and its exit code stands.
    if (error.code === 'EPIPE' || hasLostOutput) return;
    hasLostOutput = true;
    process.exitCode = 2;
    process.stderr.write(`askconv: error: cannot print the result: ${error.message}\n`);
  });
}

function beforeConvert(): Promise<void> {
  isConversion = true;
  return tuneEngine();
}

main(process.argv.slice(2), process, beforeConvert).then(
  (exitCode) => {
    process.exitCode ??= exitCode;
    // With nothing left to do or to print, Node would still collect its garbage and free the heap.
    if (isConversion && streams.every((stream) => stream.writableLength === 0 && !stream.errored)) process.exit();
  },
  (error: unknown) => {
    if (process.env.ASKCONV_DEBUG) throw error;
    const cause = printableLines(error instanceof Error ? error.message : String(error));
    process.stderr.write(`askconv: error: ${cause}. This is a bug in askconv; set ASKCONV_DEBUG=1 to see where\n`);
    process.exitCode = 2;
  },
);
