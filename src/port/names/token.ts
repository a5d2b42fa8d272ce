import { CODE_MARK, INLINE_MARK } from '../../markdown/marks.js';

/** A known name where it stands in a text. */
export interface NameToken {
  name: string;
  /** A few characters on each side. Those before a `/name` end before its slash. */
  before: string;
  after: string;
  inScript: boolean;
  /** Its skill, or this text, uses a program or a package of the same name. */
  isProgramToo(): boolean;
}

export const QUOTE = `(?:["']|${CODE_MARK.source})`;
export const QUOTE_OR_MARK = `(?:["']|${INLINE_MARK.source})`;

/** A bare `review` is an ordinary word, and a bare `code-reviewer` or `CodeReviewer` hardly is. */
const COINED = /\w[:_-]\w|[a-z][A-Z]/;
const ONE_MARK = new RegExp(`^${INLINE_MARK.source}$`);

export function isIdentifier(name: string): boolean {
  return COINED.test(name);
}

/** It is the whole of a code span, or of a stretch in bold or italics. */
export function isMarked({ before, after }: NameToken): boolean {
  return before.at(-1) === after[0] && ONE_MARK.test(after[0] ?? '');
}

export function isQuoted({ before, after }: NameToken): boolean {
  return before.at(-1) === after[0] && (after[0] === '"' || after[0] === "'");
}
