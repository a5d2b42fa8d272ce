/** One pattern that matches any of the parts. Their own flags are not kept. */
export function anyPattern(parts: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(`(?:${parts.map(({ source }) => source).join('|')})`, flags);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** `pattern` needs the `g` flag. */
export function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
