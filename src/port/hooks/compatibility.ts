// How one handler fares on one runtime.

import { matches } from '../../core/hooks/matcher.js';
import type { HookEvent } from '../../core/hooks/table.js';
import { asObject } from '../../core/json.js';
import type { AdaptedHooks, Shortfall } from '../../targets/hooks/model.js';
import { allShortfalls } from '../../targets/hooks/shortfalls.js';
import type { Hook } from './hook.js';
import { CLAUDE_TOOLS, matchSubjects, TOOL_EVENTS } from './subjects.js';
import { TRAITS } from './traits.js';

type Finding = Pick<Shortfall, 'text' | 'isLoss'>;

export interface Compatibility {
  /** Why Claude Code itself never runs it. */
  fault?: string;
  /** Why it is not ported, and what the runtime lacks if that is the cause. */
  obstacle?: { text: string; lacked?: string };
  shortfalls?: Finding[];
}

/** These give a hook only their text, where Claude Code gives an object. */
const TEXT_RESULTS = ['Grep', 'Glob', 'WebFetch', 'WebSearch', 'TodoWrite', 'AskUserQuestion'];
const PLUGIN_OPTION = /\bCLAUDE_PLUGIN_OPTION_\w+/g;
/** The fields that no port gives a hook, and the events at which Claude Code does. */
const NEVER_GIVEN = { context_window: [...TOOL_EVENTS, 'SubagentStop'], compact_summary: ['PostCompact'] };
const CLIMBS_TO_PROJECT = /\.\.\/\.\.|["']\.\.["'], *["']\.\.["']|\.parent\.parent|\.parents\[[1-9]/;
/** A permission rule or a condition in the place of a matcher: `Bash:git`, `Bash(git *)`, `tool == "Bash"`. */
const NOT_A_NAME = /^[A-Z]\w*(?::|\([^|]*[ :])[^|]*$|==/;

/** `invocations` are the plugin's skills and commands, as they are typed in Claude Code. */
export function checkCompatibility(hook: Hook, hooks: AdaptedHooks, invocations: () => string[]): Compatibility {
  const event = hook.event as HookEvent;
  const fault = findFault(hook);
  if (fault) return { fault };
  if (!Object.values(hooks.dialect.events).some(({ raises }) => raises.includes(event))) {
    return { obstacle: { text: 'askconv has no event there for this one', lacked: `${event} hooks` } };
  }
  const text = findObstacle(hook);
  if (text) return { obstacle: { text } };
  const { present, absent, main } = matchSubjects(hook, hooks);
  const missed = absent.join(' or ') || `"${hook.matcher}"`;
  const gone = `nothing there counts as ${missed}`;
  if (present.length === 0) return { obstacle: { text: gone, lacked: `hooks on ${absent[0] ?? missed}` } };

  const applies = ({ event: events = event, tool, when }: Shortfall): boolean =>
    [events].flat().includes(event) &&
    (!tool || [tool].flat().some((each) => main.includes(each))) &&
    (!when || TRAITS[when](hook, invocations));
  return {
    shortfalls: [
      ...(absent.length > 0 ? [{ text: gone, isLoss: TOOL_EVENTS.includes(event) }] : []),
      ...inputLacked(hook, main, hooks),
      ...allShortfalls(hooks).filter(applies),
      ...fileShortfalls(hook),
      ...leftToRuntime(hook, hooks),
    ],
  };
}

function findFault({ event, matcher, fields }: Hook): string | undefined {
  if (fields.if && !TOOL_EVENTS.includes(event)) return '"if" works only at the events of a tool';
  try {
    const matchesTool = CLAUDE_TOOLS.some((name) => matches(matcher, name));
    return !matchesTool && TOOL_EVENTS.includes(event) && NOT_A_NAME.test(matcher ?? '')
      ? 'a matcher is held against the name of a tool alone. Put the rest in "if"'
      : undefined;
  } catch {
    return 'its matcher is not a valid regular expression';
  }
}

function findObstacle({ fields, words }: Hook): string | undefined {
  if (fields.type !== 'command') return `its type is "${fields.type}", and only a command can be ported`;
  if (fields.shell === 'powershell') return 'it is written for PowerShell';
  if (fields.asyncRewake) return 'it wakes the model from the background (asyncRewake)';
  return words.some((word) => word.includes('${user_config.'))
    ? "it reads the plugin's options (user_config)"
    : undefined;
}

function inputLacked({ event, text }: Hook, tools: readonly string[], { lacks = [] }: AdaptedHooks): Finding[] {
  const fields = [
    ...(TOOL_EVENTS.includes(event) ? lacks : []),
    ...Object.entries(NEVER_GIVEN).flatMap(([name, events]) => (events.includes(event) ? name : [])),
  ];
  const names = new Set([...fields.filter((name) => text.includes(name)), ...(text.match(PLUGIN_OPTION) ?? [])]);
  const readsResult = event === 'PostToolUse' && text.includes('tool_response');
  const plain = readsResult ? TEXT_RESULTS.filter((name) => tools.includes(name)) : [];
  return losses([
    names.size > 0 && `it gets no ${[...names].join(' or ')}`,
    plain.length > 0 && `the tool_response of ${plain.join(' and ')} is plain text`,
  ]);
}

function leftToRuntime({ settings, event }: Hook, { runsClaudeSettings }: AdaptedHooks): Finding[] {
  const text =
    event === 'PreToolUse'
      ? 'it runs twice in a project whose .claude settings have it, since the runtime runs those too'
      : 'it is left to the runtime in a project whose .claude settings have it, which runs it with other fields and heeds only some replies';
  return settings && runsClaudeSettings ? [{ text }] : [];
}

/** What holds on every runtime, Claude Code too. */
export function fileShortfalls({ missing, settings, scripts, text }: Hook): Finding[] {
  const unset = Object.keys(asObject(settings?.env) ?? {}).filter((name) => text.includes(name));
  const climbs = settings !== undefined && scripts.length > 0 && CLIMBS_TO_PROJECT.test(text);
  const unread = missing.flatMap(({ path, isAbsent }) => (isAbsent ? [] : path));
  return losses([
    unread.length > 0 && `it names ${unread.join(' and ')}, which is held back or outside the source`,
    unset.length > 0 && `the settings' "env" is not ported, so set ${unset.join(' and ')} yourself`,
    climbs && 'its script has moved, and seems to find the project from its own place',
  ]);
}

function losses(texts: readonly (string | false)[]): Finding[] {
  return texts.flatMap((text) => (text ? { text, isLoss: true } : []));
}
