// The marks with which authors open an item of a list.

/** The last six come with text that is pasted from a word processor. */
const BULLET = /[-*+•◦▪○●☐□]/;
const NUMBER = /\d{1,9}[.)]/;

/** One bullet or number, without the space after it. */
export const LIST_MARKER = new RegExp(`(?:${BULLET.source}|${NUMBER.source})`);

const LETTER = /[A-Z][).:]|[a-z][).]|\([A-Za-z\d]\)|\[[A-Z\d]\]/;
const NAMED_OPTION = /Option [A-Z\d]\b[^:\n]{0,40}:/;

/** How authors count items where CommonMark sees only a paragraph: `A) `, `(b) `, `**Option 2:** `. */
export const LETTERING = new RegExp(
  String.raw`(?:\*\*)?(?:${LETTER.source}|${NAMED_OPTION.source})(?:\*\*)? +\S|Option \d:[ \t]*$`,
);
