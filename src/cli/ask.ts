import { lineChannel } from '../ask/lines.js';
import { loadQuestions, type QuestionFlags } from '../ask/load.js';
import type { Asker, Channel } from '../ask/model.js';
import { toResult } from '../ask/result.js';
import { askSeries, MAX_TIMEOUT } from '../ask/series.js';
import { terminalChannel } from '../ask/terminal.js';
import { InputError } from '../core/errors.js';
import type { Io } from '../core/io.js';

interface AskFlags extends QuestionFlags {
  timeout?: string;
  onTimeout?: 'recommended';
  stdin: boolean;
}

export async function run(_args: string[], flags: AskFlags, io: Io): Promise<number> {
  const timeout = readTimeout(flags);
  const questions = await loadQuestions(flags, io);
  const isPiped = flags.stdin && !io.stdin.isTTY && flags.file !== '-';
  const channels = [isPiped ? lineChannel(io.stdin, io.stderr) : undefined, terminalChannel(io)].filter(
    (channel) => channel !== undefined,
  );

  // A signal must not leave the terminal raw, nor the caller without a result.
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    const options = { timeout, recommendOnTimeout: flags.onTimeout !== undefined, signal: interrupted.signal };
    const result = toResult(await askSeries(questions, firstAvailable(channels), options), questions.length);
    if (result.status === 'unavailable') io.stderr.write(`askconv: ${result.message}\n`);
    io.stdout.write(`${JSON.stringify(result)}\n`);
    return result.status === 'answered' ? 0 : 3;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    for (const channel of channels) channel.close();
  }
}

/** Asks on each channel until it becomes unavailable, so the terminal takes over when piped replies run out. */
function firstAvailable(channels: readonly Channel[]): Asker {
  const usable = new Set(channels);
  return async (turn, signal) => {
    for (const channel of usable) {
      const answer = await channel.ask(turn, signal);
      if (answer.status !== 'unavailable') return answer;
      usable.delete(channel);
    }
    return { status: 'unavailable' };
  };
}

function readTimeout({ timeout, onTimeout }: AskFlags): number | undefined {
  if (timeout === undefined) {
    if (onTimeout) throw new InputError('--on-timeout needs --timeout <seconds>');
    return undefined;
  }
  const seconds = Number(timeout);
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new InputError(`--timeout takes seconds, above 0 and at most ${MAX_TIMEOUT}, not "${timeout}"`);
}
