import type { BaseIssue } from 'valibot';
import { keyPath } from '../../core/key-path.js';

type Issue = BaseIssue<unknown>;

const LONGEST_VALUE_SHOWN = 60;

/** The message for the most useful of the issues that `configSchema` found. */
export function describeIssues(issues: readonly [Issue, ...Issue[]]): string {
  const all = issues.flatMap(expandUnionIssue);
  // A key that is missing is often misspelt, and the issue about the misspelling says more.
  return describe(all.find((issue) => !isMissingKey(issue)) ?? all[0] ?? issues[0]);
}

/** For a value that fits no member of a union, the issues of the member whose type it has, if there is one. */
function expandUnionIssue(issue: Issue): Issue[] {
  const inner = issue.issues?.filter(({ type, path }) => path || type === 'picklist') ?? [];
  const placed = inner.map((each) => ({ ...each, path: [...(issue.path ?? []), ...(each.path ?? [])] }) as Issue);
  return placed.length > 0 ? placed : [issue];
}

function isMissingKey({ input }: Issue): boolean {
  return input === undefined;
}

function describe(issue: Issue): string {
  const { type, input, message, path } = issue;
  const last = path?.at(-1);
  if (last?.origin === 'key') {
    const owner = keyPath(path?.slice(0, -1));
    if (isMissingKey(issue)) return `${owner} needs the key "${last.key}".`;
    return `unknown key "${last.key}"${owner && ` in ${owner}`}.${message}`;
  }
  if (type === 'picklist') return `unknown value "${input}" in ${keyPath(path)}.${message}`;
  return `${keyPath(path) || 'the file'} must be ${message}, not ${JSON.stringify(input).slice(0, LONGEST_VALUE_SHOWN)}.`;
}
