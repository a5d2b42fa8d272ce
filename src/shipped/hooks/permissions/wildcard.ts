/** In a pattern for commands, a last ` *` or `:*` also stands for no arguments. */
export function matchesAnyCommand(pattern: string, commands: readonly string[]): boolean {
  const patterns = /[ :]\*$/.test(pattern) ? [pattern.slice(0, -2), `${pattern.slice(0, -2)} *`] : [pattern];
  return patterns.some((each) => commands.some((command) => matchesWildcard(each, command)));
}

/** `*` stands for any text, and `\*` for a star. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const source = pattern.replace(/\\([*\\()])|\*+|[^\w\s]/g, (part, escaped) =>
    part.startsWith('*') ? '.*' : `\\${escaped ?? part}`,
  );
  return new RegExp(`^${source}$`, 's').test(text);
}
