/** The keys of a frontmatter or of a JSON object, as plain data. */
export type Fields = Record<string, unknown>;
