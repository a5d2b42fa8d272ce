import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { checkPrograms } from './programs.js';
import type { FoundPaths } from './reference.js';

/** Commands that count on Claude Code for a program or for the project's folder. */
export function* checkCommands(doc: MarkdownFile, paths: FoundPaths): Generator<Diagnostic> {
  yield* checkPrograms(doc, paths);
  const project = paths.project.find(({ isAfterCd }) => isAfterCd);
  if (project) yield diagnose('claude-variable', doc.placeAt(project.start), { name: 'CLAUDE_PROJECT_DIR' });
}
