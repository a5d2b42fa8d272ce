// Which tools, or which causes of an event, a hook is for.
import { matches, matchesAll, namesIn } from '../../core/hooks/matcher.js';
import type { HookEvent } from '../../core/hooks/table.js';
import type { AdaptedHooks } from '../../targets/hooks/model.js';
import type { Hook } from './hook.js';

export const TOOL_EVENTS = ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'];
/** What a matcher that is a pattern is tried on. */
export const COMMON_TOOLS =
  'Bash Read Write Edit Grep Glob WebFetch WebSearch Agent Skill TodoWrite AskUserQuestion'.split(' ');
/** Other ways to edit a file. A runtime's own reaches a hook as `Edit`. */
const KINDS_OF_EDIT = ['MultiEdit', 'NotebookEdit'];
/** A pattern that starts as the name of one of Claude Code's own tools does. */
const FOR_BUILT_IN = /^[\^(?:]*[A-Z]/;

/** A hook for all tools is seldom about one of them, unless that is the shell or an edit. */
const MAIN_TOOLS = ['Bash', 'Edit'];

interface Subjects {
  /** What the matcher covers that the runtime has, and what it lacks. */
  present: string[];
  absent: string[];
  /** Those of `present` that the hook is about. */
  main: string[];
}

/** The runtime's tools, in Claude Code's names. */
export function offeredTools({ dialect }: AdaptedHooks): string[] {
  return Object.values(dialect.tools).flatMap(({ name, patchIn, readsFiles }) => {
    if (patchIn) return [name, 'Write'];
    return readsFiles ? [name, 'Read'] : name;
  });
}

/** The tool in an `if` rule narrows the matcher. */
export function effectiveMatcher({ fields, matcher }: Hook): string | undefined {
  return (fields.if as string | undefined)?.split('(')[0]?.trim() || matcher;
}

export function matchSubjects(hook: Hook, hooks: AdaptedHooks): Subjects {
  const isForTools = TOOL_EVENTS.includes(hook.event);
  const offered = isForTools ? offeredTools(hooks) : hooks.causes[hook.event as HookEvent];
  const matcher = effectiveMatcher(hook);
  if (!offered) return { present: ['*'], absent: [], main: [] };
  if (matchesAll(matcher) || matches(matcher, '')) return { present: [...offered], absent: [], main: MAIN_TOOLS };

  const names = namesIn(matcher);
  const isForServers = isForTools && (matcher.includes('mcp__') || (!names && !FOR_BUILT_IN.test(matcher)));
  const wanted = names ?? (isForTools ? COMMON_TOOLS.filter((each) => matches(matcher, each)) : []);
  const present = [...offered.filter((each) => matches(matcher, each)), ...(isForServers ? ['mcp__'] : [])];
  const isCovered = (name: string): boolean =>
    name.startsWith('mcp__') ||
    offered.some((each) => matches(name, each)) ||
    (KINDS_OF_EDIT.includes(name) && present.includes('Edit'));
  // A start or an end that never comes there is no loss to a hook that has others. A compaction does come, unannounced.
  const isMissed = (name: string): boolean =>
    isForTools || hook.event === 'Notification' || name === 'compact' || present.length === 0;
  return { present, absent: wanted.filter((name) => !isCovered(name) && isMissed(name)), main: present };
}
