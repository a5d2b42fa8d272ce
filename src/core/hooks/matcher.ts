const LIST_OF_NAMES = /^[\w|, -]+$/;
const FORMER_NAMES: Record<string, string> = { Agent: 'Task' };

/** A tool's name today, for one that Claude Code still takes by its former name. */
export function currentName(tool: string): string {
  return Object.keys(FORMER_NAMES).find((name) => FORMER_NAMES[name] === tool) ?? tool;
}

export function matchesAll(matcher: string | undefined): matcher is undefined | '' | '*' {
  return !matcher || matcher === '*';
}

/** The names in a matcher. Undefined for one that Claude Code takes as a regular expression. */
export function namesIn(matcher: string): string[] | undefined {
  return LIST_OF_NAMES.test(matcher) ? matcher.split(/[|,]/).flatMap((name) => name.trim() || []) : undefined;
}

/** As Claude Code matches a tool, an agent or a cause. A matcher that is no valid pattern throws. */
export function matches(matcher: string | undefined, subject: string): boolean {
  if (matchesAll(matcher)) return true;
  const names = namesIn(matcher);
  const spellings = [subject, FORMER_NAMES[subject] ?? subject];
  return spellings.some((each) => (names ? names.includes(each) : new RegExp(matcher).test(each)));
}
