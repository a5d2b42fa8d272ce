// The last stage: what led somewhere in the source has to lead there in the port.
// It finds links, paths and names by patterns of its own, so a form that the rewriting misses is still reported.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { EmittedFile } from '../emit/index.js';
import type { TargetLayout } from '../layout/index.js';
import { deadNameFinder } from './dead-names.js';
import { deadPathFinder } from './dead-paths.js';
import { readPorts } from './ported-text.js';
import { reachedFiles } from './source-paths.js';

export function verify(
  emitted: readonly EmittedFile[],
  docs: readonly MarkdownFile[],
  layout: TargetLayout,
): { diagnostics: Diagnostic[] } {
  const ports = readPorts(docs, emitted, layout);
  const reached = reachedFiles(docs);
  const deadPaths = deadPathFinder(emitted, layout);
  const deadNames = deadNameFinder(ports, layout);
  const diagnostics = ports.flatMap((port) => {
    const { placeAt, file } = port.doc;
    // A file that only ships with its folder, such as a changelog, is no prompt. A person may still follow its links.
    const isRead = reached.has(file.shownAs);
    return [
      ...deadPaths(port, isRead).map(({ start, text, file }) =>
        diagnose('dead-path', placeAt(start), { path: text, file }),
      ),
      ...(isRead ? deadNames(port) : []).map(({ start, text }) =>
        diagnose('dead-name', placeAt(start), { name: text }),
      ),
    ];
  });
  return { diagnostics };
}
