import { findPreamble, insertAtOpening } from '../render/preamble.js';
import { applyEdits, type Range } from '../text/edits.js';

const OPEN_MARK = /^<!-- askconv:notes ([\w-]+) -->$/m;
const CLOSE_MARK = '<!-- /askconv:notes -->';

/** The block of an earlier port, and the target that it was for. */
export function findNotes(body: string): (Range & { target: string }) | undefined {
  const opening = body.includes(CLOSE_MARK) ? OPEN_MARK.exec(body) : null;
  const closing = opening ? body.indexOf(CLOSE_MARK, opening.index) : -1;
  if (!opening || closing < 0) return undefined;
  return { start: opening.index, end: closing + CLOSE_MARK.length, target: opening[1] ?? '' };
}

/** Adds the notes after the title or the preamble, or in place of earlier ones. */
export function withNotes(body: string, notes: readonly string[], target: string): string {
  const lines = [...new Set(notes)].filter(Boolean).map((note) => `- ${note}`);
  const block =
    lines.length > 0
      ? `<!-- askconv:notes ${target} -->\n## Notes for this runtime\n\n${lines.join('\n')}\n${CLOSE_MARK}`
      : '';
  const earlier = findNotes(body);
  if (earlier) return applyEdits(body, [{ ...earlier, text: block }]);
  if (block === '') return body;
  const preambleEnd = findPreamble(body)?.end;
  const edit = preambleEnd
    ? { start: preambleEnd, end: preambleEnd, text: `\n\n${block}` }
    : insertAtOpening(body, block);
  // A placeholder in the title has to be defined above it.
  return /^\s*# .*\$\w/.test(body.slice(0, edit.start)) ? `${block}\n\n${body}` : applyEdits(body, [edit]);
}
