// The last look at a target's plan: what led somewhere in the source has to lead there in the port.
// It finds links, paths and names by patterns of its own, so a form that the rewriting misses is still reported.
import { diagnose } from '../../core/diagnostics/index.js';
import type { ComponentFile, MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { deadNameFinder } from './dead-names.js';
import { deadPathFinder } from './dead-paths.js';
import { type EmittedFile, readPorts } from './ported-text.js';
import { reachedFiles } from './source-paths.js';

export type { EmittedFile } from './ported-text.js';

/** `components` are all of the run's, and `files` the markdown files that are ported. */
export function checkPlan(
  written: readonly EmittedFile[],
  docs: readonly MarkdownFile[],
  components: readonly ComponentFile[],
  layout: TargetLayout,
): void {
  const outputs = readPorts(docs, written, layout);
  const reached = reachedFiles(docs);
  const deadPaths = deadPathFinder(written, layout);
  const deadNames = deadNameFinder(components, outputs, layout);
  for (const output of outputs) {
    const { doc } = output;
    // A file that only ships with its folder, such as a changelog, is no prompt. A person may still follow its links.
    const isRead = reached.has(doc.file.shownAs);
    for (const { start, text, file } of deadPaths(output, isRead)) {
      layout.report(diagnose('dead-path', doc.placeAt(start), { path: text, file }));
    }
    for (const { start, text } of isRead ? deadNames(output) : []) {
      layout.report(diagnose('dead-name', doc.placeAt(start), { name: text }));
    }
  }
}
