// The second stage: which files ship, and what in them a port cannot make work.

import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Plan } from '../../core/plan.js';
import type { PluginFile } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { PluginAnalysis } from '../analyse/index.js';
import type { FileReferences } from '../analyse/scan.js';
import type { RequiredFile } from '../files/shipping.js';
import { checkMissingPaths } from '../paths/checks.js';
import { checkPlugin } from './checks.js';
import type { Choice } from './choice.js';
import { allCopies, allScans, collectFiles, type PluginFiles, reachedPart, unreachedFiles } from './files.js';
import { withInheritedNotes } from './required-notes.js';

export interface Selection {
  choice: Choice;
  /** The markdown that ships. Each has the notes of the files that it leads to. */
  scans: FileReferences[];
  /** The supporting files that are copied byte for byte. */
  copies: PluginFile[];
  /** The same files, by plugin. */
  collected: PluginFiles[];
  /** The supporting files that no prompt, hook or server leads to. */
  unreached: ReadonlySet<TreeFile>;
  mentions: Plan['mentions'];
  diagnostics: Diagnostic[];
}

/** `required` are the files that hooks and servers run. */
export function select(analysis: PluginAnalysis, choice: Choice, required: readonly RequiredFile[] = []): Selection {
  const collected = collectFiles(analysis, choice, required);
  const scans = withInheritedNotes(allScans(collected));
  const copies = allCopies(collected);
  const reached = collected.map(reachedPart);
  return {
    choice,
    scans,
    copies,
    collected,
    unreached: unreachedFiles(collected),
    mentions: scans.flatMap(({ doc }) => (doc.component ? [] : doc.mentions)),
    diagnostics: [
      ...reached.flatMap((files) => [...checkPlugin(files, analysis, choice, required)]),
      ...checkMissingPaths(allScans(reached)),
    ],
  };
}
