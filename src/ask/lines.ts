import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Asker, Channel } from './model.js';
import { replyReader } from './reply.js';
import { answerSummary, menuLines } from './wording.js';

/** Prints numbered menus and reads one reply a line. Once the input has ended, a question is `unavailable`. */
export function lineChannel(input: Readable, output: Writable): Channel {
  const reader = createInterface({ input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = reader[Symbol.asyncIterator]();
  // A read outlives a question that timed out. Its line is the reply to the next one.
  let pending: Promise<IteratorResult<string>> | undefined;

  const ask: Asker = async (turn, signal) => {
    const aborted = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    const read = replyReader(turn);
    output.write(`${turn.index > 0 ? '\n' : ''}${menuLines(turn).join('\n')}\n`);
    for (;;) {
      pending ??= lines.next().catch(() => ({ done: true, value: undefined }));
      const line = await Promise.race([pending, aborted]);
      if (!line) return { status: 'cancelled' };
      pending = undefined;
      if (line.done) return { status: 'unavailable' };

      const outcome = read(line.value);
      output.write(outcome.status === 'retry' ? `${outcome.reason}\n` : `→ ${answerSummary(turn.question, outcome)}\n`);
      if (outcome.status !== 'retry') return outcome;
    }
  };
  return {
    ask,
    close() {
      reader.close();
      // A pipe that its writer keeps open would keep this process alive.
      input.destroy();
    },
  };
}
