import { targetById } from '../../targets/index.js';
import type { RunResult } from '../result.js';

/** What is left for the user to do, to stand under a target's name. */
export function stepLines(id: string, { steps = [] }: RunResult): string[] {
  return [...new Set(steps.filter(({ target }) => target === id).map(({ text }) => `  ${text}`))];
}

/** The same, for a report that has no lines for each target. */
export function stepsByTarget(result: RunResult): string[] {
  return result.settings.targets.flatMap((id) => {
    const lines = result.mode === 'write' ? stepLines(id, result) : [];
    return lines.length > 0 ? [`${targetById(id).name}:`, ...lines] : [];
  });
}
