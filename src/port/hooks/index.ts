import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { hasConsent, howToConsent, type PlanOptions } from '../../core/plan.js';
import { declaresHooks } from '../../source/code.js';
import type { Component } from '../../source/component.js';
import type { PluginFile, SourcePlugin } from '../../source/plugins.js';
import { areHooksOff } from '../../source/project/settings.js';
import type { HookSupport } from '../../targets/hooks/model.js';
import { anyFile, ownership, plannedFile, plannedPath } from '../emit/owner.js';
import { checkPersonalHooks } from '../files/left-out.js';
import type { RequiredFile } from '../files/shipping.js';
import type { TargetLayout } from '../layout/index.js';
import type { PortOutput } from '../output.js';
import { readFrontmatterHooks } from './frontmatter.js';
import { commandWords, type DeclaredHook, hookLabel } from './handlers.js';
import { filesForHooks, type Hook, resolveHooks } from './hook.js';
import { portHooks } from './port.js';
import { readHooks } from './read.js';
import { adaptedHooks, type PluginRule } from './rules.js';
import type { HookContext } from './table.js';

export interface FoundHooks {
  byPlugin: Map<SourcePlugin, Hook[]>;
  /** The plugins' files that they run. */
  required: RequiredFile[];
  /** About the hooks in frontmatter. They do not apply to the port for Claude Code, which leaves those in place. */
  ofFrontmatter: Diagnostic[];
  diagnostics: Diagnostic[];
}

/** The hooks to port. Without consent there are none, and each file that declares some is reported. */
export function findHooks(plugins: readonly SourcePlugin[], options: PlanOptions): FoundHooks {
  const byPlugin = new Map<SourcePlugin, Hook[]>();
  const diagnostics = hasConsent('hooks', options) ? plugins.flatMap(checkPersonalHooks) : [];
  const ofFrontmatter: Diagnostic[] = [];
  for (const plugin of plugins) {
    const declared = declaresHooks(plugin) ? readHooks(plugin) : { hooks: [], diagnostics: [] };
    const owned = readFrontmatterHooks(plugin);
    if ((declaresHooks(plugin) || owned.hooks.length > 0) && areHooksOff(plugin)) {
      diagnostics.push(
        diagnose('switched-off', { path: plugin.shownAs }, { what: 'these hooks', key: 'disableAllHooks' }),
      );
      continue;
    }
    diagnostics.push(...declared.diagnostics);
    ofFrontmatter.push(...owned.diagnostics);
    const all = [...declared.hooks, ...owned.hooks];
    if (all.length === 0) continue;
    if (hasConsent('hooks', options)) byPlugin.set(plugin, resolveHooks(all, plugin));
    else {
      diagnostics.push(...notPorted(declared.hooks, howToConsent('hooks')));
      ofFrontmatter.push(...notPorted(owned.hooks, howToConsent('hooks')));
    }
  }
  const required = [...byPlugin].flatMap(([plugin, hooks]) => filesForHooks(hooks, plugin));
  return { byPlugin, required, ofFrontmatter, diagnostics };
}

/** One output for each plugin that has hooks or rules of its own, or for one of the `served` components. */
export function emitHooks(
  { byPlugin, ofFrontmatter }: FoundHooks,
  allRules: readonly PluginRule[],
  served: ReadonlySet<Component>,
  layout: TargetLayout,
): PortOutput[] {
  const { hooks: support, isClaudeCode } = layout.target;
  const rulesByPlugin = groupBy(adaptedHooks(layout.target) ? allRules : [], ({ plugin }) => plugin);
  const outputs = [...new Set([...byPlugin.keys(), ...rulesByPlugin.keys()])].map((plugin): PortOutput => {
    const hooks = (byPlugin.get(plugin) ?? []).filter(({ owner }) => !(owner && isClaudeCode));
    const rules = rulesByPlugin.get(plugin) ?? [];
    const origin = [...hooks, ...rules].find(({ owner }) => !owner || served.has(owner))?.place.path;
    if (!origin) return {};
    if (!support) return { diagnostics: notPorted(hooks) };
    const docs = layout.components.filter((doc) => doc.plugin === plugin);
    return emitPort({ plugin, hooks, rules: rules.map(({ rule }) => rule), docs, layout }, support, origin);
  });
  return isClaudeCode ? outputs : [{ diagnostics: ofFrontmatter }, ...outputs];
}

/** `origin` is the source's file that the output is put down to. */
function emitPort(context: HookContext, support: HookSupport, origin: string): PortOutput {
  const { plugin, layout } = context;
  const target = layout.target.id;
  const port = portHooks(context, support);
  const from = anyFile(plugin) as PluginFile;
  const owner = ownership(from);
  const host = 'host' in support && 'file' in support.host ? support.host : undefined;
  const { onlyKeys, hides, isBare } = host ?? {};
  return {
    files: port.files.map((file) => ({ ...plannedFile(from, file, layout), origin })),
    settings: port.settings.map(({ path, event, item }) => {
      const file = { path: plannedPath(layout, plugin, path), isStrict: support.isStrict, onlyKeys, hides };
      const keys = isBare ? [event] : ['hooks', event];
      return { ...owner, target, file, keys, isItem: true, isDeclaration: true, value: item, origin };
    }),
    commands: port.ported.map((hook) => ({ ...owner, kind: 'hooks', label: hookLabel(hook), text: commandText(hook) })),
    steps: port.steps.map((text) => ({ target, text })),
    diagnostics: port.diagnostics,
  };
}

function notPorted(hooks: readonly DeclaredHook[], remedy?: string): Diagnostic[] {
  return [...groupBy(hooks, ({ place }) => place.path)].map(([path, group]) => {
    const names = [...new Set(group.map(({ event }) => event))];
    return diagnose('not-ported', { path }, { what: 'hooks', names, remedy });
  });
}

/** What the user is asked to agree to. */
function commandText(hook: DeclaredHook): string {
  const [command, ...args] = commandWords(hook);
  if (command === undefined) return JSON.stringify(hook.fields);
  return [command, ...args.map((each) => JSON.stringify(each))].join(' ');
}
