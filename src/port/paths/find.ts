import { groupBy } from '../../core/order.js';
import { avoidsRanges } from '../../core/search.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { findAnchored } from './anchored.js';
import { findAfterRootPlaceholder, findPlaceholderFolders } from './placeholders.js';
import { findPrograms } from './programs.js';
import type { FoundPaths, PathReference } from './reference.js';
import { findRelative } from './relative.js';
import { isCounterExample } from './usage.js';

export type { FoundPaths, PathReference } from './reference.js';

/** `siblings` are the other plugins of the run, into which a path may lead. */
export function findPaths(doc: MarkdownFile, siblings: readonly SourcePlugin[] = []): FoundPaths {
  const paths: FoundPaths = { found: [], missing: [], project: [], unsure: [] };
  findAnchored(doc, siblings, paths);
  findRelative(doc, siblings, paths);
  findPrograms(doc, paths);
  paths.unsure.push(...findPlaceholderFolders(doc), ...findAfterRootPlaceholder(doc).filter(avoidsRanges(paths.found)));
  return { ...paths, found: withoutCounterExamples(doc, paths.found) };
}

/** Where a text spells a path both the wrong way and the right way, the wrong one stays, or the two would be alike. */
function withoutCounterExamples(doc: MarkdownFile, found: PathReference[]): PathReference[] {
  const byPath = groupBy(found, ({ path }) => path);
  const speltTwice = [...byPath.values()].filter((uses) => uses.some(({ anchor }) => anchor !== uses[0]?.anchor));
  const wrong = new Set(
    speltTwice.flat().filter(({ start, anchor }) => anchor !== 'relative' && isCounterExample(doc, start)),
  );
  return found.filter((reference) => !wrong.has(reference));
}
