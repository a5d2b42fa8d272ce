import { CODE_KINDS, type CodeKind, type Plan } from '../core/plan.js';
import type { Comparison } from '../install/compare/model.js';
import { isMarkdown } from '../source/model.js';

/**
 * The kinds of code that an earlier run ported, and that this one removes because `--with` does not name them.
 * The manifest does not record the flag, so `compareWithKind` tells what the same run would do with it.
 */
export function findDroppedCode(
  { ports = [] }: Plan,
  comparisons: readonly Comparison[],
  compareWithKind: (kind: CodeKind) => Comparison[],
): CodeKind[] {
  const undone = undoneOutput(comparisons);
  if (undone.length === 0) return [];
  return CODE_KINDS.filter((kind) => {
    if (!ports.some(({ withheld }) => withheld.includes(kind))) return false;
    const undoneAnyway = new Set(undoneOutput(compareWithKind(kind)));
    return undone.some((each) => !undoneAnyway.has(each));
  });
}

/** A text for each file and settings entry that is removed or replaced. Markdown declares no code. */
function undoneOutput(comparisons: readonly Comparison[]): string[] {
  return comparisons
    .flatMap(({ changes }) => changes.filter(({ path }) => !isMarkdown(path)))
    .flatMap(({ shownAs, status, shared }) =>
      (shared?.entries ?? [{ key: '', status }])
        .filter((part) => part.status === 'stale' || part.status === 'changed')
        .map((part) => `${part.status} ${shownAs} ${part.key}`),
    );
}
