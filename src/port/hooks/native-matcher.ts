import { matches, matchesAll, namesIn } from '../../core/hooks/matcher.js';
import type { HookProtocol, ToolShape } from '../../core/hooks/table.js';

/** A pattern such as `^(Write|Edit)$`, which is as good as a list. */
const WHOLE_NAMES = /^\^(?:(?<name>\w+)|\((?:\?:)?(?<names>[\w|]+)\))\$$/;
/** The start's anchor and the names of groups, which not every runtime's patterns take. */
const NOT_PORTABLE = /^\^|\?<\w+>/g;
/** Tools that a runtime may send under Claude Code's name, though its dialect does not list them. */
const UNLISTED_TOOLS = ['WebFetch', 'WebSearch', 'TodoWrite', 'AskUserQuestion'];

/**
 * A matcher in the runtime's names for every call that one of these may cover, or undefined for all calls.
 * The adapter matches again, so it errs on the wide side: a matcher that may cover a server's tool covers them all.
 */
export function nativeMatcher(given: readonly (string | undefined)[], dialect: HookProtocol): string | undefined {
  if (given.some(matchesAll)) return undefined;
  const matchers = given as readonly string[];
  const lists = matchers.map(listedNames);
  const named = lists.flatMap((names) => names ?? []);
  const hasServers = lists.includes(undefined) || named.some((name) => name.startsWith('mcp__'));
  const covers = (name: string): boolean => matchers.some((matcher) => matches(matcher, name));
  const shapes = Object.entries(dialect.tools);
  const tools = shapes.filter(([, shape]) => claudeNames(shape, hasServers).some(covers)).map(([native]) => native);
  const listed = shapes.flatMap(([, shape]) => claudeNames(shape, false));
  const unlisted = [...named, ...UNLISTED_TOOLS.filter(covers)].filter(
    (name) => !name.startsWith('mcp__') && !listed.some((each) => matches(name, each)),
  );
  const servers = hasServers ? [dialect.mcpName.replace(NOT_PORTABLE, '')] : [];
  return [...new Set([...tools, ...unlisted, ...servers])].join('|');
}

function listedNames(matcher: string): string[] | undefined {
  const { name, names } = WHOLE_NAMES.exec(matcher)?.groups ?? {};
  return namesIn(name ?? names ?? matcher);
}

/**
 * A patch also writes files, and deletes them as `rm` does. Copilot has one name for a patch and a plain edit,
 * and tells them apart only in a matcher that is a list.
 */
function claudeNames({ name, patchIn, renames, readsFiles }: ToolShape, isPattern: boolean): string[] {
  if (!patchIn) return readsFiles ? [name, 'Read'] : [name];
  return renames && !isPattern ? [name, 'Write'] : [name, 'Write', 'Bash'];
}
