import type { SourcePlugin } from '../../source/plugins.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { findAnchored } from './anchored.js';
import { findPrograms } from './programs.js';
import type { FoundPaths } from './reference.js';
import { findRelative } from './relative.js';

export type { FoundPaths, PathReference } from './reference.js';

/** `siblings` are the other plugins of the run, into which a path may lead. */
export function findPaths(doc: MarkdownFile, siblings: readonly SourcePlugin[] = []): FoundPaths {
  const paths: FoundPaths = { found: [], missing: [], project: [], unsure: [] };
  findAnchored(doc, siblings, paths);
  findRelative(doc, siblings, paths);
  findPrograms(doc, paths);
  return paths;
}
