// How one handler fares on one runtime.

import { matches, matchesAll, namesIn } from '../../core/hooks/matcher.js';
import type { Effect, HookEvent, NativeEvent } from '../../core/hooks/table.js';
import { asObject } from '../../core/json.js';
import type { AdaptedHooks } from '../../targets/hooks/model.js';
import type { Hook } from './hook.js';

export interface Compatibility {
  /** Why it is not ported. */
  obstacle?: string;
  /** What it looks for and does not get. */
  lacks: string[];
  /** What else is not as in Claude Code. */
  differences: string[];
}

const TOOL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure'];
/** Other ways to edit a file. A runtime's own reaches a hook as `Edit`. */
const KINDS_OF_EDIT = ['MultiEdit', 'NotebookEdit'];
/** What a matcher that is a pattern is tried on. */
const CLAUDE_TOOLS = 'Bash Read Write Edit Grep Glob WebFetch WebSearch Agent Skill TodoWrite AskUserQuestion'.split(
  ' ',
);
/** These give a hook only their text, where Claude Code gives an object. */
const TEXT_RESULTS = ['Grep', 'Glob', 'WebFetch', 'WebSearch', 'TodoWrite', 'AskUserQuestion'];

export const READS_TRANSCRIPT = /transcript_path/;
const BEYOND_MESSAGES = /\btool_(?:use|result)\b|toolUseResult|(?:in|out)put_tokens/;
const ONLY_MESSAGES = 'its transcript holds the text of messages, and no tool calls or token counts';

/** By reply: how a script that gives it reads, where Claude Code obeys it, and what a runtime that does not does. */
const REPLIES: Record<Effect, { sign: RegExp; events?: readonly HookEvent[]; unheeded: string }> = {
  block: {
    sign: /\bexit(?:Code)?[ (=]{1,3}2\b|\breturn 2\b|["']block\\?["']/,
    events: ['PreCompact'],
    unheeded: 'it cannot block',
  },
  ask: {
    sign: /permissionDecision\W{1,8}ask\b|["']ask\\?["']/,
    events: ['PreToolUse'],
    unheeded: 'nobody can be asked, so its "ask" denies',
  },
  rewrite: {
    sign: /updatedInput/,
    events: ['PreToolUse'],
    unheeded: 'it cannot change the input, so a call that it would change is denied',
  },
  context: { sign: /additionalContext/, events: ['PreToolUse'], unheeded: 'its additionalContext is lost' },
  message: { sign: /systemMessage/, unheeded: 'its systemMessage is not shown' },
};

/** What no port gives a hook. */
const NEVER_GIVEN = /\b(?:CLAUDE_ENV_FILE|CLAUDE_PLUGIN_OPTION_\w+|context_window|compact_summary)/g;
const REPLACES_OUTPUT = /updated(?:MCP)?ToolOutput/;
const CLIMBS_TO_PROJECT = /\.\.\/\.\.|["']\.\.["'], *["']\.\.["']|\.parent\.parent|\.parents\[[1-9]/;

export function checkCompatibility(hook: Hook, hooks: AdaptedHooks): Compatibility {
  const native = Object.values(hooks.dialect.events).find(({ raises }) => raises.includes(hook.event as HookEvent));
  const obstacle = native ? findObstacle(hook) : 'no event there stands for this one';
  if (obstacle || !native) return { obstacle, lacks: [], differences: [] };
  const { present, absent } = matchSubjects(hook, hooks);
  const gone = `nothing there counts as ${absent.join(' or ') || `"${hook.matcher}"`}`;
  if (present.length === 0) return { obstacle: gone, lacks: [], differences: [] };
  return {
    lacks: [...(absent.length > 0 ? [gone] : []), ...inputLacked(hook, present, hooks)],
    differences: [
      ...repliesUnheeded(hook, native),
      ...shortfalls(hook, present, hooks),
      ...placeDifferences(hook, hooks),
    ],
  };
}

function findObstacle({ event, matcher, fields, words }: Hook): string | undefined {
  if (fields.type !== 'command') return `its type is "${fields.type}", and only a command can be ported`;
  if (fields.shell === 'powershell') return 'it is written for PowerShell';
  if (fields.asyncRewake) return 'it wakes the model from the background (asyncRewake)';
  if (words.some((word) => word.includes('${user_config.'))) return "it reads the plugin's options (user_config)";
  if (fields.if && !TOOL_EVENTS.includes(event)) return 'Claude Code never runs a hook with "if" at this event';
  try {
    matches(matcher, '');
    return undefined;
  } catch {
    return 'its matcher is not a valid regular expression';
  }
}

/** The tools or causes that a hook is for. One without a matcher is for whichever the runtime has. */
function matchSubjects(hook: Hook, { dialect, causes }: AdaptedHooks): { present: string[]; absent: string[] } {
  const isForTools = TOOL_EVENTS.includes(hook.event);
  const shapes = Object.values(dialect.tools);
  const tools = shapes.flatMap(({ name, patchIn }) => (patchIn ? ['Write', 'Edit'] : name));
  const offered = isForTools ? tools : causes[hook.event as HookEvent];
  const matcher = (hook.fields.if as string | undefined)?.split('(')[0]?.trim() || hook.matcher;
  if (!offered || matchesAll(matcher)) return { present: [...(offered ?? ['*'])], absent: [] };

  const servers = isForTools && matcher.includes('mcp__') ? ['mcp__'] : [];
  const wanted = namesIn(matcher) ?? (isForTools ? CLAUDE_TOOLS.filter((each) => matches(matcher, each)) : []);
  const present = [...offered.filter((each) => matches(matcher, each)), ...servers];
  const isCovered = (name: string): boolean =>
    name.startsWith('mcp__') ||
    offered.some((each) => matches(name, each)) ||
    (KINDS_OF_EDIT.includes(name) && present.includes('Edit'));
  // A start or an end that never comes there is no loss to a hook that has others. A compaction does come, unannounced.
  const isMissed = (name: string): boolean =>
    isForTools || hook.event === 'Notification' || name === 'compact' || present.length === 0;
  const isEverything = matches(matcher, '');
  return { present, absent: isEverything ? [] : wanted.filter((name) => !isCovered(name) && isMissed(name)) };
}

function inputLacked(
  { event, matcher, text }: Hook,
  present: readonly string[],
  { lacks = [] }: AdaptedHooks,
): string[] {
  const ofTools = TOOL_EVENTS.includes(event) ? lacks.filter((name) => text.includes(name)) : [];
  const given = [...(text.match(NEVER_GIVEN) ?? [])];
  // Claude Code sets that variable at the start of a session only.
  const names = new Set([
    ...ofTools,
    ...given.filter((name) => name !== 'CLAUDE_ENV_FILE' || event === 'SessionStart'),
  ]);
  const readsResult = event === 'PostToolUse' && !matchesAll(matcher) && text.includes('tool_response');
  const plain = readsResult ? TEXT_RESULTS.filter((name) => present.includes(name)) : [];
  return [
    ...(names.size > 0 ? [`it gets no ${[...names].join(' or ')}`] : []),
    ...(plain.length > 0 ? [`the tool_response of ${plain.join(' and ')} is plain text`] : []),
    ...(READS_TRANSCRIPT.test(text) && BEYOND_MESSAGES.test(text) ? [ONLY_MESSAGES] : []),
  ];
}

function repliesUnheeded({ event, text, fields }: Hook, { replies }: NativeEvent): string[] {
  if (event === 'SessionEnd' || event === 'Notification') return [];
  if (fields.async) {
    const speaks = REPLIES.context.sign.test(text) || REPLIES.message.sign.test(text);
    return speaks ? ['it runs in the background, and its reply is lost'] : [];
  }
  const unheeded = Object.entries(REPLIES).filter(
    ([effect, { sign, events }]) =>
      !(effect in replies) && (events?.includes(event as HookEvent) ?? true) && sign.test(text),
  );
  return [
    ...unheeded.map(([, reply]) => reply.unheeded),
    ...(event === 'PostToolUse' && REPLACES_OUTPUT.test(text) ? ["it cannot replace the tool's output"] : []),
  ];
}

function shortfalls({ event, text, matcher, fields }: Hook, present: readonly string[], hooks: AdaptedHooks): string[] {
  const known = (hooks.shortfalls ?? []).filter(
    (each) =>
      each.event === event &&
      (!each.tool || (present.includes(each.tool) && (each.tool === 'Bash' || !matchesAll(matcher)))) &&
      (!each.effect || REPLIES[each.effect].sign.test(text)),
  );
  const editsInParts = Object.values(hooks.dialect.tools).some(({ patchIn, listIn }) => patchIn ?? listIn);
  const mayLoop =
    event === 'Stop' && !fields.async && REPLIES.block.sign.test(text) && !text.includes('stop_hook_active');
  const rewrites = event === 'PreToolUse' && REPLIES.rewrite.sign.test(text);
  const rewritesEdit = rewrites && present.some((name) => ['Edit', 'Write'].includes(name));
  return [
    ...known.map((each) => each.text),
    ...(mayLoop ? ['it never reads stop_hook_active, and only Claude Code is sure to give up after 8 rounds'] : []),
    ...(event === 'Notification' && matchesAll(matcher) ? ['it runs only when a permission is wanted'] : []),
    ...(rewrites && !matchesAll(matcher) && present.includes('AskUserQuestion')
      ? ['it cannot answer for the user']
      : []),
    ...(editsInParts && rewritesEdit ? ['a patch or a list of edits that it would change is denied instead'] : []),
    ...(READS_TRANSCRIPT.test(text) && !BEYOND_MESSAGES.test(text) ? [ONLY_MESSAGES] : []),
  ];
}

function placeDifferences(hook: Hook, { runsClaudeSettings }: AdaptedHooks): string[] {
  const native =
    'it is left to the runtime in a project whose .claude/settings.json has it, which runs it with other fields and heeds only some replies';
  return [...fileDifferences(hook), ...(hook.settings && runsClaudeSettings ? [native] : [])];
}

/** What holds on every runtime, Claude Code too. */
export function fileDifferences({ missing, settings, scripts, text }: Hook): string[] {
  const unset = Object.keys(asObject(settings?.env) ?? {}).filter((name) => text.includes(name));
  const climbs = settings && scripts.length > 0 && CLIMBS_TO_PROJECT.test(text);
  return [
    ...(missing.length > 0 ? [`it names ${missing.join(' and ')}, which the source lacks`] : []),
    ...(unset.length > 0 ? [`the settings' "env" is not ported, so set ${unset.join(' and ')} yourself`] : []),
    ...(climbs ? ['its script has moved, and seems to find the project from its own place'] : []),
  ];
}
