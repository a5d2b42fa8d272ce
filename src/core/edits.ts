import { countWhile, type Range } from './search.js';

export type { Range };

/** Replaces a range of the original text. */
export interface Edit extends Range {
  text: string;
}

/** In order of position. An insertion comes before a replacement that starts where it stands. */
export function sortEdits(edits: readonly Edit[]): Edit[] {
  return edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of sortEdits(edits)) {
    if (edit.start < copied) throw new Error(`Edits overlap at offset ${edit.start}`);
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

export function shiftEdits(edits: readonly Edit[], by: number): Edit[] {
  return edits.map(({ start, end, text }) => ({ start: start + by, end: end + by, text }));
}

/**
 * The edits of the original that do what `first` and then `second` do. `between` is the text after `first`, which
 * `second` applies to. Edits that meet become one, and no text that both left alone is inside any.
 */
export function composeEdits(first: readonly Edit[], between: string, second: readonly Edit[]): Edit[] {
  let growth = 0;
  return changedRanges(first, second).map(({ start, end, grew, later }) => {
    const from = start - growth;
    growth += grew;
    return { start: from, end: end - growth, text: applyEdits(between.slice(start, end), shiftEdits(later, -start)) };
  });
}

/** A range of the text between two rounds of edits. */
interface ChangedRange extends Range {
  /** How much longer the first round made it. */
  grew: number;
  /** The second round's edits in it. */
  later: Edit[];
}

/** What the first round wrote and what the second replaces, in order. Ranges that meet are merged. */
function changedRanges(first: readonly Edit[], second: readonly Edit[]): ChangedRange[] {
  const written = locateEdits(first).map(({ start, end, text, newStart }) => ({
    start: newStart,
    end: newStart + text.length,
    grew: text.length - (end - start),
    later: [],
  }));
  const rewritten = second.map((edit) => ({ start: edit.start, end: edit.end, grew: 0, later: [edit] }));
  const merged: ChangedRange[] = [];
  for (const next of [...written, ...rewritten].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && next.start <= last.end) {
      last.end = Math.max(last.end, next.end);
      last.grew += next.grew;
      last.later.push(...next.later);
    } else merged.push(next);
  }
  return merged;
}

/** The edits in order, each with the offset of its text once all are applied. */
function locateEdits(edits: readonly Edit[]): (Edit & { newStart: number })[] {
  let growth = 0;
  return sortEdits(edits).map(({ start, end, text }) => {
    const newStart = start + growth;
    growth += text.length - (end - start);
    return { start, end, text, newStart };
  });
}

/** Maps an offset in the edited text back to the original. New text maps to the start of its edit. */
export function offsetsBefore(edits: readonly Edit[]): (offset: number) => number {
  const located = locateEdits(edits);
  return (offset) => {
    const edit = located[countWhile(located, ({ newStart }) => newStart <= offset) - 1];
    if (!edit) return offset;
    const pastEdit = offset - edit.newStart - edit.text.length;
    return pastEdit < 0 ? edit.start : edit.end + pastEdit;
  };
}
