import type { Diagnostic } from '../diagnostics/index.js';
import type { Mention } from '../questions/model.js';
import { findNames } from '../questions/name.js';
import type { Edit } from '../text/edits.js';
import { findFrontmatter } from '../text/frontmatter.js';
import { locator } from '../text/position.js';
import { findPreamble, type Needs } from './preamble.js';
import { findToolLists } from './tool-lists.js';

/** What conversion does to one file's questions and mentions. It is the same for every target. */
export interface Rewrite {
  /** Menus and reworded mentions, in the frontmatter's prose too. Tool lists and the preamble are not among them. */
  edits: Edit[];
  mentions: Mention[];
  needs: Needs;
  diagnostics: Diagnostic[];
}

/** `text` is normalised; `path` is only for diagnostics. */
export function rewriteQuestions(text: string, _path: string): Rewrite {
  const locate = locator(text);
  const from = findPreamble(text)?.end ?? findFrontmatter(text)?.bodyStart ?? 0;
  const edits = findNames(text)
    .filter((name) => name.index >= from)
    .map((name) => ({ start: name.index, end: name.index + name[0].length, text: 'the question tool' }));
  return {
    edits,
    mentions: edits.map(({ start }) => ({ ...locate(start), dialect: 'inline', outcome: 'reworded', questions: [] })),
    needs: { asks: edits.length > 0 || findToolLists(text).length > 0, multiSelect: false, nameInCode: false },
    diagnostics: [],
  };
}
