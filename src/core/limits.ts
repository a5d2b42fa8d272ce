const MB = 1024 * 1024;

/** Each is far above real use. Past one, a run is refused at once, with the file and the limit. */
export const LIMITS = {
  markdownBytes: 4 * MB,
  fileBytes: 100 * MB,
  runBytes: 500 * MB,
  /** Folders count too, so that links to folders cannot multiply a tree without end. */
  runFiles: 50_000,
};

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

/** Brackets or tags inside one another in one call. Past it, a question keeps its text and gets a warning. */
export const MAX_NESTING = 24;

/** What remark may be given. A section past one of these gets no menu, and a warning. */
export const PARSING = {
  /** What is left of a file after these is one more. */
  sections: 100_000,
  sectionLines: 2000,
  /** Columns of indent and quote marks before a list item or a quoted line. */
  marginColumns: 64,
  /** White space in a row. Patterns that trim it are quadratic in its length. */
  gapLength: 1000,
  /** A step is what one line of prose costs. One section may take the least, and a file more as it grows. */
  leastSteps: 12_000,
  stepsPerCharacter: 0.05,
  mostSteps: 150_000,
};

/** A call outside a fence has no sure end, so it is followed only this far. */
export const MAX_CALL_LENGTH = 20_000;

/** Longer than any sentence that a person writes. No question is looked for inside a longer one. */
export const MAX_SENTENCE_LENGTH = 3000;
