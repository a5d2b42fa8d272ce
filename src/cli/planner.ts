import { availableParallelism } from 'node:os';
import { asBuffer } from '../core/bytes.js';
import { isPartial, type Plan, type PlanOptions } from '../core/plan.js';
import { TOOL_NAME } from '../core/question.js';
import type { ReadingOptions } from '../plan/questions.js';
import { isMarkdown, type Source } from '../source/model.js';
import type { Ahead } from './ahead.js';

/** With fewer files that name the tool, the plan is done before a second thread has warmed up. */
const LEAST_FOR_THREAD = 150;

/** A mirror needs none of the port, and does not wait for it to load. */
export async function makePlan(sources: readonly Source[], options: PlanOptions): Promise<Plan> {
  if (isPartial(options)) return (await import('../plan/part.js')).planPart(sources, options);
  const ahead = await startAhead(sources, options);
  const helped: ReadingOptions = { ...options, rewriteOf: ahead?.rewriteOf };
  try {
    if (options.layout === 'mirror') return (await import('../plan/mirror.js')).planMirror(sources, helped);
    return (await import('../plan/sources.js')).planSources(sources, helped);
  } finally {
    ahead?.stop();
  }
}

async function startAhead(sources: readonly Source[], { language }: PlanOptions): Promise<Ahead | undefined> {
  const naming = sources
    .flatMap(({ files }) => files)
    .filter(({ path, bytes }) => isMarkdown(path) && asBuffer(bytes).includes(TOOL_NAME));
  if (naming.length < LEAST_FOR_THREAD || availableParallelism() < 2) return undefined;
  return (await import('./ahead.js')).rewriteAhead(naming, language);
}
