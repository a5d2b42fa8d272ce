// The entry of the thread that ahead.ts starts.
import { workerData } from 'node:worker_threads';
import { rewriteQuestions } from '../questions/rewrite.js';
import { decode } from '../source/decode.js';
import type { Done, Job } from './ahead.js';

const { files, language, asked, port }: Job = workerData;

for (const [index, { shownAs, bytes }] of [...files.entries()].reverse()) {
  const saved = Atomics.load(asked, index) === 0 ? decode(bytes) : undefined;
  if (saved) port.postMessage({ index, rewrite: rewriteQuestions(saved.text, shownAs, language) } satisfies Done);
}
