import type { Edit } from '../core/edits.js';
import { isProjectTemplate, type PreambleOptions, preambleEdits } from './preamble.js';
import type { Rewrite } from './rewrite.js';
import { toolListEdits } from './tool-lists.js';

/** All the edits of a file that keeps its place and its frontmatter: questions, mentions, tool lists, preamble. */
export function mirrorEdits(text: string, path: string, rewrite: Rewrite, options: PreambleOptions): Edit[] {
  const { asking, isAgent } = options;
  const edits = asking.keepsQuestions ? rewrite.markEdits : [...rewrite.edits, ...toolListEdits(text, asking.tool)];
  const needsPreamble = rewrite.asks && (isAgent || !isProjectTemplate(path));
  return needsPreamble ? [...edits, ...preambleEdits(text, options, edits.length > 0)] : edits;
}
