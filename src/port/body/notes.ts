import { applyEdits } from '../../core/edits.js';
import { findTitle } from '../../markdown/title.js';
import { findMarked, insertAtOpening, marked } from '../../questions/own-blocks.js';

const PLACEHOLDER = /\$\w/;

/** Adds the notes after the title or the preamble, or in place of earlier ones. */
export function withNotes(body: string, notes: readonly string[], target: string): string {
  const lines = [...new Set(notes)].filter(Boolean).map((note) => `- ${note}`);
  const block = lines.length > 0 ? marked('notes', target, `## Notes for this runtime\n\n${lines.join('\n')}`) : '';
  const earlier = findMarked(body, 'notes');
  if (earlier) return applyEdits(body, [{ ...earlier, text: block }]);
  if (block === '') return body;
  const preambleEnd = findMarked(body, 'preamble')?.end;
  const edit = preambleEnd
    ? { start: preambleEnd, end: preambleEnd, text: `\n\n${block}` }
    : insertAtOpening(body, block);
  // A placeholder in the title has to be defined above it.
  const title = findTitle(body);
  return PLACEHOLDER.test(body.slice(title.start, title.end)) ? `${block}\n\n${body}` : applyEdits(body, [edit]);
}
