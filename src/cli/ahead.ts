// The question pass is a third of a large run, and depends on nothing but each file's text. So a second thread takes
// the files from the last one back. The plan never waits for it: what is not ready, it rewrites itself.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { LanguageChoice } from '../core/language.js';
import type { NamedBytes } from '../plan/questions.js';
import type { Rewrite } from '../questions/rewrite.js';

export interface Job {
  files: NamedBytes[];
  language?: LanguageChoice;
  /** By the index of each file, 1 once the plan has asked for it. */
  asked: Uint8Array;
  port: MessagePort;
}

export interface Done {
  index: number;
  rewrite: Rewrite;
}

export interface Ahead {
  rewriteOf(file: NamedBytes): Rewrite | undefined;
  stop(): void;
}

/** V8 would give it 48 MB. */
const YOUNG_MEGABYTES = 12;

/** `script` is the bundle of rewriter.ts. */
export function rewriteAhead(
  files: NamedBytes[],
  language: LanguageChoice | undefined,
  script = new URL('rewriter.cjs', import.meta.url),
): Ahead {
  const { port1: inbox, port2: port } = new MessageChannel();
  const asked = new Uint8Array(new SharedArrayBuffer(files.length));
  const job: Job = { files, language, asked, port };
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_MEGABYTES };
  const worker = new Worker(script, { workerData: job, transferList: [port], resourceLimits, execArgv: [] });
  // The plan then does the rest, and meets for itself any fault that lies in a file.
  worker.on('error', () => {});

  const indexes = new Map(files.map(({ bytes }, index) => [bytes, index]));
  const ready = new Map<number, Rewrite>();
  return {
    rewriteOf({ shownAs, bytes }) {
      const index = indexes.get(bytes) ?? -1;
      // A manifest can list one file under two names.
      if (files[index]?.shownAs !== shownAs) return undefined;
      Atomics.store(asked, index, 1);
      for (let mail = receiveMessageOnPort(inbox); mail; mail = receiveMessageOnPort(inbox)) {
        const done: Done = mail.message;
        ready.set(done.index, done.rewrite);
      }
      return ready.get(index);
    },
    stop: () => void worker.terminate(),
  };
}
