import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { groupBy } from '../../core/order.js';
import { hasConsent, howToConsent, type PlanOptions } from '../../core/plan.js';
import { declaresHooks } from '../../source/code.js';
import { heldBackWarnings } from '../../source/held-back.js';
import type { PluginFile, SourcePlugin } from '../../source/plugins.js';
import { areHooksOff, SETTINGS_FILES } from '../../source/project/settings.js';
import { anyFile, ownership, plannedFile, plannedPath } from '../emit/owner.js';
import type { RequiredFile } from '../files/shipping.js';
import type { TargetLayout } from '../layout/index.js';
import type { PortOutput } from '../output.js';
import { filesForHooks, type Hook, resolveHooks } from './hook.js';
import { portHooks } from './port.js';
import { commandWords, type DeclaredHook, hookLabel, readHooks } from './read.js';
import { enforcesRules, type PluginRule } from './rules.js';

export interface FoundHooks {
  byPlugin: Map<SourcePlugin, Hook[]>;
  /** The plugins' files that they run. */
  required: RequiredFile[];
  diagnostics: Diagnostic[];
}

/** The hooks to port. Without consent there are none, and each file that declares some is reported. */
export function findHooks(plugins: readonly SourcePlugin[], options: PlanOptions): FoundHooks {
  const byPlugin = new Map<SourcePlugin, Hook[]>();
  const diagnostics: Diagnostic[] = [];
  for (const { shownAs, heldBack } of hasConsent('hooks', options) ? plugins : []) {
    const personal = heldBack.filter(({ path, hasHooks }) => hasHooks && SETTINGS_FILES.includes(path));
    const losses = personal.map(({ path }) =>
      diagnose('personal-hooks', { path: showInside(shownAs, path) }, undefined),
    );
    diagnostics.push(...heldBackWarnings(shownAs, personal), ...losses);
  }
  for (const plugin of plugins.filter(declaresHooks)) {
    if (areHooksOff(plugin)) {
      diagnostics.push(
        diagnose('switched-off', { path: plugin.shownAs }, { what: 'these hooks', key: 'disableAllHooks' }),
      );
      continue;
    }
    const declared = readHooks(plugin);
    diagnostics.push(...declared.diagnostics);
    if (hasConsent('hooks', options)) byPlugin.set(plugin, resolveHooks(declared.hooks, plugin));
    else diagnostics.push(...notPorted(declared.hooks, howToConsent('hooks')));
  }
  return { byPlugin, required: [...byPlugin].flatMap(([plugin, hooks]) => filesForHooks(hooks, plugin)), diagnostics };
}

/** One output for each plugin. */
export function emitHooks(
  { byPlugin }: FoundHooks,
  allRules: readonly PluginRule[],
  layout: TargetLayout,
): PortOutput[] {
  const { id: target, hooks: support } = layout.target;
  const rulesByPlugin = groupBy(enforcesRules(layout.target) ? allRules : [], ({ plugin }) => plugin);
  return [...new Set([...byPlugin.keys(), ...rulesByPlugin.keys()])].map((plugin): PortOutput => {
    const hooks = byPlugin.get(plugin) ?? [];
    const rules = rulesByPlugin.get(plugin) ?? [];
    const origin = (hooks[0] ?? rules[0])?.place.path;
    if (!support || !origin) return { diagnostics: notPorted(hooks) };
    const docs = layout.components.filter((doc) => doc.plugin === plugin);
    const port = portHooks({ plugin, hooks, rules: rules.map(({ rule }) => rule), docs, layout }, support);
    const from = anyFile(plugin) as PluginFile;
    const owner = ownership(from);
    const host = 'host' in support && 'file' in support.host ? support.host : undefined;
    return {
      files: port.files.map((file) => ({ ...plannedFile(from, file, layout), origin })),
      settings: port.settings.map(({ path, event, item }) => {
        const file = {
          path: plannedPath(layout, plugin, path),
          isStrict: support.isStrict,
          onlyKeys: host?.onlyKeys,
          hides: host?.hides,
        };
        const keys = host?.isBare ? [event] : ['hooks', event];
        return { ...owner, target, file, keys, isItem: true, value: item, origin };
      }),
      commands: port.ported.map((hook) => ({
        ...owner,
        kind: 'hooks',
        label: hookLabel(hook),
        text: commandText(hook),
      })),
      steps: port.steps.map((text) => ({ target, text })),
      diagnostics: port.diagnostics,
    };
  });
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
