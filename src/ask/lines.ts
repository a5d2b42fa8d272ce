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

  /** Undefined if `aborted` settles first. */
  async function nextLine(aborted: Promise<undefined>): Promise<IteratorResult<string> | undefined> {
    pending ??= lines.next().catch(() => ({ done: true, value: undefined }));
    const line = await Promise.race([pending, aborted]);
    if (line) pending = undefined;
    return line;
  }

  const ask: Asker = async (turn, signal) => {
    const aborted = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    const read = replyReader(turn);
    output.write(`${turn.index > 0 ? '\n' : ''}${menuLines(turn).join('\n')}\n`);
    for (let line = await nextLine(aborted); line; line = await nextLine(aborted)) {
      if (line.done) return { status: 'unavailable' };
      const outcome = read(line.value);
      if (outcome.status !== 'retry') {
        output.write(`→ ${answerSummary(turn.question, outcome)}\n`);
        return outcome;
      }
      output.write(`${outcome.reason}\n`);
    }
    return { status: 'cancelled' };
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
