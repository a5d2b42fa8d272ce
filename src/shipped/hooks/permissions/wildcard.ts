/** `*` stands for any text, and `\*` for a star. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const source = pattern.replace(/\\([*\\()])|\*+|[^\w\s]/g, (part, escaped) =>
    part.startsWith('*') ? '.*' : `\\${escaped ?? part}`,
  );
  return new RegExp(`^${source}$`, 's').test(text);
}
