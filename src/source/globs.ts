import picomatch from 'picomatch';

/** Whether any spelling of a path matches. As in `.gitignore`, a glob with no slash matches at any depth. */
export function globMatcher(globs: readonly string[]): (...spellings: string[]) => boolean {
  const patterns = globs
    .map((glob) => glob.replace(/\/$/, ''))
    .filter((glob) => glob !== '')
    .map((glob) => (glob.includes('/') ? glob : `**/${glob}`))
    .flatMap((glob) => [glob, `${glob}/**`]);
  if (patterns.length === 0) return () => false;

  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (...spellings) => spellings.some((path) => matches(path));
}
