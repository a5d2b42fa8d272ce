// How one handler works on one runtime.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { matches } from '../../core/hooks/matcher.js';
import type { HookEvent } from '../../core/hooks/table.js';
import { asObject } from '../../core/json.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { allLimitations } from '../../targets/hooks/limitations.js';
import type { AdaptedHooks, Limitation } from '../../targets/hooks/model.js';
import type { TargetLayout } from '../layout/index.js';
import { scopeFor } from '../limits/scope.js';
import { BEHAVIOURS } from './behaviours.js';
import { hookLabel } from './handlers.js';
import type { Hook } from './hook.js';
import { originalInvocations } from './names.js';
import { adaptedHooks } from './rules.js';
import { COMMON_TOOLS, matchSubjects, TOOL_EVENTS } from './subjects.js';

type Finding = Pick<Limitation, 'text' | 'isLoss'>;

/** Why a hook is not ported. `lacked` is what the runtime lacks, if that is the cause. */
interface Obstacle {
  obstacle: string;
  lacked?: string;
}

/** These give a hook only their text, where Claude Code gives an object. */
const TEXT_RESULTS = ['Grep', 'Glob', 'WebFetch', 'WebSearch', 'TodoWrite', 'AskUserQuestion'];
const PLUGIN_OPTION = /\bCLAUDE_PLUGIN_OPTION_\w+/g;
/** The fields that no port gives a hook, and the events at which Claude Code does. */
const NEVER_GIVEN = { context_window: [...TOOL_EVENTS, 'SubagentStop'], compact_summary: ['PostCompact'] };
const CLIMBS_TO_PROJECT = /\.\.\/\.\.|["']\.\.["'], *["']\.\.["']|\.parent\.parent|\.parents\[[1-9]/;
/** A permission rule or a condition in the place of a matcher: `Bash:git`, `Bash(git *)`, `tool == "Bash"`. */
const NOT_A_NAME = /^[A-Z]\w*(?::|\([^|]*[ :])[^|]*$|==/;

/** For a target that has hooks. */
export function checkHook(
  hook: Hook,
  plugin: SourcePlugin,
  layout: TargetLayout,
): { isPorted: boolean; diagnostics: Diagnostic[] } {
  const { place } = hook;
  const about = { runtime: layout.target.name, hook: hookLabel(hook) };
  const broken = (fault: string): Diagnostic =>
    diagnose('bad-hook', place, { fault: `in the hook ${about.hook}, ${fault}` });
  const hooks = adaptedHooks(layout.target);
  const fault = hooks && findFault(hook);
  if (fault) return { isPorted: false, diagnostics: [broken(fault)] };
  const obstacle = hooks && findObstacle(hook, hooks, layout);
  if (obstacle)
    return { isPorted: false, diagnostics: [diagnose('hook-not-ported', place, { ...about, ...obstacle })] };

  const found = [
    ...(hooks ? runtimeLimitations(hook, hooks, () => originalInvocations(plugin, layout)) : []),
    ...fileLimitations(hook),
  ];
  const losses = found.filter(({ isLoss }) => isLoss).map(({ text }) => text);
  const differences = found.filter(({ isLoss }) => !isLoss).map(({ text }) => text);
  const diagnostics = [
    ...hook.missing.flatMap(({ path, isAbsent }) => (isAbsent ? broken(`the file ${path} does not exist`) : [])),
    ...(losses.length > 0 ? [diagnose('hook-limited', place, { ...about, losses })] : []),
    ...(differences.length > 0 ? [diagnose('hook-differs', place, { ...about, differences })] : []),
  ];
  return { isPorted: true, diagnostics };
}

/** Why Claude Code itself never runs it. */
function findFault({ event, matcher, fields, words }: Hook): string | undefined {
  if (words[0]?.trim() === '') return 'its "command" is empty';
  if (fields.if && !TOOL_EVENTS.includes(event)) return '"if" works only at the events of a tool';
  try {
    const matchesTool = COMMON_TOOLS.some((name) => matches(matcher, name));
    return !matchesTool && TOOL_EVENTS.includes(event) && NOT_A_NAME.test(matcher ?? '')
      ? 'a matcher sees only the name of a tool. Put the rest in "if"'
      : undefined;
  } catch {
    return 'its matcher is not a valid regular expression';
  }
}

function findObstacle(hook: Hook, hooks: AdaptedHooks, layout: TargetLayout): Obstacle | undefined {
  const { event, owner, fields, words } = hook;
  if (owner && !scopeFor(owner, layout)) return { obstacle: 'nothing there tells a hook which agent is at work' };
  if (!Object.values(hooks.dialect.events).some(({ raises }) => raises.includes(event as HookEvent))) {
    return { obstacle: 'askconv has no event there for this one', lacked: `${event} hooks` };
  }
  if (fields.type !== 'command') return { obstacle: `its type is "${fields.type}", and only a command can be ported` };
  if (fields.shell === 'powershell') return { obstacle: 'it is written for PowerShell' };
  if (fields.asyncRewake) return { obstacle: 'it wakes the model from the background (asyncRewake)' };
  if (words.join().includes('${user_config.')) return { obstacle: "it reads the plugin's options (user_config)" };
  const { present, absent } = matchSubjects(hook, hooks);
  const missed = absent.length > 0 ? absent : [`"${hook.matcher}"`];
  return present.length > 0 ? undefined : { obstacle: nothingCountsAs(missed), lacked: `hooks on ${missed[0]}` };
}

function nothingCountsAs(names: readonly string[]): string {
  return `nothing there counts as ${names.join(' or ')}`;
}

/** `invocations` are the plugin's skills and commands, as they are typed in Claude Code. */
function runtimeLimitations(hook: Hook, hooks: AdaptedHooks, invocations: () => string[]): Finding[] {
  const { event, owner } = hook;
  const { namesAgent } = hooks;
  const { absent, main } = matchSubjects(hook, hooks);
  const applies = ({ event: events, tool, when }: Limitation): boolean =>
    [events ?? event].flat().includes(event) &&
    (!tool || [tool].flat().some((each) => main.includes(each))) &&
    (!when || BEHAVIOURS[when](hook, invocations));
  return [
    ...(absent.length > 0 ? [{ text: nothingCountsAs(absent), isLoss: TOOL_EVENTS.includes(event) }] : []),
    ...inputLacked(hook, main, hooks),
    ...allLimitations(hooks).filter(applies),
    ...leftToRuntime(hook, hooks),
    ...(owner?.kind === 'agent' && typeof namesAgent === 'string'
      ? [{ text: namesAgent, isLoss: event === 'PreToolUse' }]
      : []),
  ];
}

function inputLacked({ event, text }: Hook, tools: readonly string[], { lacks = [] }: AdaptedHooks): Finding[] {
  const fields = [
    ...(TOOL_EVENTS.includes(event) ? lacks : []),
    ...Object.entries(NEVER_GIVEN).flatMap(([name, events]) => (events.includes(event) ? name : [])),
  ];
  const read = fields.filter((name) => new RegExp(`\\b${name}\\b`).test(text));
  const names = new Set([...read, ...(text.match(PLUGIN_OPTION) ?? [])]);
  const readsResult = event === 'PostToolUse' && text.includes('tool_response');
  const plain = readsResult ? TEXT_RESULTS.filter((name) => tools.includes(name)) : [];
  return asLosses([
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
function fileLimitations({ missing, settings, scripts, text }: Hook): Finding[] {
  const unset = Object.keys(asObject(settings?.env) ?? {}).filter((name) => text.includes(name));
  const climbs = settings !== undefined && scripts.length > 0 && CLIMBS_TO_PROJECT.test(text);
  const unread = missing.flatMap(({ path, isAbsent }) => (isAbsent ? [] : path));
  return asLosses([
    unread.length > 0 && `it names ${unread.join(' and ')}, which is held back or outside the source`,
    unset.length > 0 && `the settings' "env" is not ported, so set ${unset.join(' and ')} yourself`,
    climbs && 'its script has moved, and seems to find the project from its own place',
  ]);
}

function asLosses(texts: readonly (string | false)[]): Finding[] {
  return texts.flatMap((text) => (text ? { text, isLoss: true } : []));
}
