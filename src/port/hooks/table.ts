import { posix } from 'node:path';
import type { ToolRule } from '../../core/hooks/rules.js';
import type { Handler, HookEvent, HookTable } from '../../core/hooks/table.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { AdaptedHooks } from '../../targets/hooks/model.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { executablePaths } from '../files/scripts.js';
import type { TargetLayout } from '../layout/index.js';
import { scopeFor, watchedSkills } from '../limits/scope.js';
import { findDeclarations } from '../mcp/declarations.js';
import { mcpToolName } from '../mcp/tool-names.js';
import { slug } from '../names/names.js';
import { projectName } from '../project/names.js';
import { READS_TRANSCRIPT } from './behaviours.js';
import { quoteFolders } from './command.js';
import type { Hook } from './hook.js';
import { originalNames, portNames } from './names.js';
import { repairAdvice } from './start.js';
import { matchSubjects } from './subjects.js';

/** A plugin's hooks on their way to one target. */
export interface HookContext {
  plugin: SourcePlugin;
  hooks: readonly Hook[];
  rules: readonly ToolRule[];
  docs: readonly ComponentFile[];
  layout: TargetLayout;
}

/** As in Claude Code. */
const DEFAULT_SECONDS = 600;
const SHORTER_SECONDS: Record<string, number> = { UserPromptSubmit: 30, SessionEnd: 1.5 };
/** Many authors write milliseconds, which Claude Code takes for seconds. */
export const MAX_SECONDS = 86_400;
const LEAVES_PROCESS = /(?<![&>|])&(?![&>])|\b(?:nohup|setsid|spawn|Popen|fork)\b/;
const SERVER_TOOL = /(?<server>mcp__[\w-]+?__)(?<tool>[\w-]+)?/g;

export function adapterName({ plugin, layout }: HookContext): string {
  return slug(
    layout.packageName(plugin) ??
      plugin.pluginName ??
      plugin.scope ??
      layout.options.prefix ??
      projectName(plugin, layout.options) ??
      (plugin.name || 'hooks'),
  );
}

/** For an adapter at `path`, from the target's root. */
export function buildTable(context: HookContext, support: AdaptedHooks, path: string): HookTable {
  const { dialect } = support;
  const { plugin, hooks, rules, layout } = context;
  const { options } = layout;
  const from = posix.join('/', layout.target.projectFolder, path, '..');
  const handlers = hooks.map((hook) => ({
    ...toHandler(hook, support),
    scope: hook.owner && scopeFor(hook.owner, layout),
  }));
  const skills = watchedSkills(
    [...handlers, ...rules].map(({ scope }) => scope),
    context.docs,
    posix.dirname(path),
    layout,
  );
  const used = [
    ...hooks.map(({ event }) => event),
    ...(rules.length > 0 ? ['PreToolUse'] : []),
    // These tell when a skill is loaded, and when its bans and its hooks end.
    ...(skills ? ['UserPromptSubmit', 'PreToolUse', 'Stop', 'SessionEnd'] : []),
  ];
  const isUsed = ({ raises }: { raises: readonly string[] }): boolean => used.some((event) => raises.includes(event));
  return {
    plugin: adapterName(context),
    root: posix.relative(from, posix.join('/', layout.target.projectFolder, layout.outputPath(plugin, ''))) || '.',
    project: options.layout === 'project' && !options.global ? posix.relative(from, '/') : undefined,
    executables: executablePaths(hooks.flatMap(({ scripts }) => scripts)),
    handlers,
    skills,
    rules: rules.length > 0 ? rules : undefined,
    remedy: `To repair its hooks, ${repairAdvice(options)}`,
    names: originalNames(context.docs, layout),
    portNames: portNames(context.docs, layout),
    mcpNames: originalMcpNames(context),
    ...dialect,
    events: Object.fromEntries(
      Object.entries(withAskReply(dialect.events, context)).filter(([, event]) => isUsed(event)),
    ),
  };
}

function withAskReply(events: HookTable['events'], { rules, layout }: HookContext): HookTable['events'] {
  const ask = layout.target.askRules?.reply;
  const [name, event] = Object.entries(events).find(([, { raises }]) => raises.includes('PreToolUse')) ?? [];
  if (!ask || !name || !event || !rules.some(({ decision }) => decision === 'ask')) return events;
  return { ...events, [name]: { ...event, replies: { ...event.replies, ask } } };
}

function toHandler(hook: Hook, support: AdaptedHooks): Handler {
  const { event, matcher, fields, words, text, named, scripts, settings, owner } = hook;
  const { dialect, runsClaudeSettings } = support;
  const readsByShell = Object.values(dialect.tools).some(({ readsFiles }) => readsFiles);
  const files = scripts.map(({ path }) => path).filter((path) => named.includes(path));
  return {
    event: event as HookEvent,
    matcher,
    if: fields.if as string | undefined,
    ...(fields.args ? { argv: words } : { command: quoteFolders(words[0] ?? '') }),
    shell: fields.shell === 'bash' ? 'bash' : undefined,
    files: files.length > 0 ? files : undefined,
    seconds: timeoutSeconds(hook),
    isAsync: fields.async === true || undefined,
    once: (owner?.kind === 'skill' && fields.once === true) || undefined,
    readsTranscript: READS_TRANSCRIPT.test(text) || undefined,
    seesShellReads: (readsByShell && matchSubjects(hook, support).main.includes('Read')) || undefined,
    mayHoldAdapter: canRunSynchronously(hook, support) || undefined,
    // The runtime gives a guard other fields, which may let a call through. Twice is safer than never.
    inSettings: settings && runsClaudeSettings && event !== 'PreToolUse' ? (fields.command as string) : undefined,
  };
}

function timeoutSeconds({ event, fields: { timeout } }: Hook): number {
  return typeof timeout === 'number' ? Math.min(timeout, MAX_SECONDS) : (SHORTER_SECONDS[event] ?? DEFAULT_SECONDS);
}

/** It saves time where the adapter starts anew for each call, but would wait for a process that the hook leaves behind. */
function canRunSynchronously({ event, fields, text }: Hook, { host }: AdaptedHooks): boolean {
  return 'roots' in host && event.includes('ToolUse') && !fields.async && !LEAVES_PROCESS.test(text);
}

/** A runtime's name does not always tell the server from the tool, so those that hooks spell out are looked up. */
function originalMcpNames({ plugin, hooks, rules, layout }: HookContext): HookTable['mcpNames'] {
  const texts = hooks.map(({ matcher, fields, text }) => `${matcher} ${fields.if} ${text}`);
  // A rule may name a whole server without the last `__`.
  texts.push(...rules.map(({ rule }) => rule.replace(/^mcp__(?!.*__)[\w-]+$/, '$&__')));
  // A pattern may be meant for the plugin's own servers, whose names start with the plugin's.
  const own = plugin.pluginName ? findDeclarations(plugin).servers : [];
  texts.push(...own.map(({ name }) => `mcp__plugin_${plugin.pluginName}_${name}__`));
  const pairs = new Map<string, string>();
  for (const match of texts.flatMap((text) => [...text.matchAll(SERVER_TOOL)])) {
    const { server = '', tool } = match.groups ?? {};
    for (const name of tool ? [server, server + tool] : [server]) {
      const native = mcpToolName(name === server ? `${server}*` : name, layout)?.replace(/\*$/, '');
      if (native) pairs.set(name, native);
    }
  }
  return [...pairs].map(([name, native]) => [native, name] as const).sort(([a], [b]) => b.length - a.length);
}
