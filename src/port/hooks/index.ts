import { diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { hasConsent, howToConsent, type PlanOptions } from '../../core/plan.js';
import { declaresHooks } from '../../source/code.js';
import { isInRun, type SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { ComponentFile, Report } from '../analyse/markdown-file.js';
import type { Draft } from '../draft.js';
import { ownership, plannedPath } from '../emit/owner.js';
import type { RequiredFile } from '../files/shipping.js';
import type { TargetLayout } from '../layout/index.js';
import { shippedSource } from '../shipped.js';
import { filesForHooks, type Hook, resolveHooks } from './hook.js';
import { portHooks } from './port.js';
import { commandWords, type DeclaredHook, hookLabel, readHooks } from './read.js';

export interface FoundHooks {
  byPlugin: Map<SourcePlugin, Hook[]>;
  /** The plugins' files that they run. */
  needed: RequiredFile[];
}

/** The hooks to port. Without consent there are none, and each file that declares some is reported. */
export function findHooks(plugins: readonly SourcePlugin[], options: PlanOptions, report: Report): FoundHooks {
  const byPlugin = new Map<SourcePlugin, Hook[]>();
  for (const plugin of plugins.filter((each) => declaresHooks(each) && isInRun(each))) {
    const declared = readHooks(plugin, report);
    if (hasConsent('hooks', options)) byPlugin.set(plugin, resolveHooks(declared, plugin));
    else reportLeft(declared, report, howToConsent('hooks'));
  }
  return { byPlugin, needed: [...byPlugin].flatMap(([plugin, hooks]) => filesForHooks(hooks, plugin)) };
}

export function planHooks(
  { byPlugin }: FoundHooks,
  components: readonly ComponentFile[],
  layout: TargetLayout,
  draft: Draft,
): void {
  const { id: target, hooks: support } = layout.target;
  for (const [plugin, hooks] of byPlugin) {
    if (!support) reportLeft(hooks, draft.report);
    if (!support || !hooks[0]) continue;
    const docs = components.filter((doc) => doc.plugin === plugin);
    const port = portHooks({ plugin, hooks, docs, layout }, support, shippedSource);
    const origin = hooks[0].place.path;
    const [anyFile] = plugin.files.values() as Iterable<TreeFile> as [TreeFile];
    const owner = ownership({ plugin, file: anyFile });
    for (const { path, ...file } of port.files) {
      draft.addFile({ executable: false, ...file, ...owner, target, path: plannedPath(layout, plugin, path) }, origin);
    }
    for (const { path, event, item } of port.settings) {
      const file = { path: plannedPath(layout, plugin, path), isStrict: support.isStrict };
      draft.addSetting({ ...owner, target, file, keys: ['hooks', event], isItem: true, value: item }, origin);
    }
    for (const hook of port.ported)
      draft.addCommand({ ...owner, kind: 'hooks', label: hookLabel(hook), text: commandText(hook) });
    for (const text of port.steps) draft.addStep({ target, text });
  }
}

function reportLeft(hooks: readonly DeclaredHook[], report: Report, remedy?: string): void {
  for (const [path, group] of groupBy(hooks, ({ place }) => place.path)) {
    const names = [...new Set(group.map(({ event }) => event))];
    report(diagnose('not-ported', { path }, { what: 'hooks', names, remedy }));
  }
}

/** What the user is asked to agree to. */
function commandText(hook: DeclaredHook): string {
  const [command, ...args] = commandWords(hook);
  if (command === undefined) return JSON.stringify(hook.fields);
  return [command, ...args.map((each) => JSON.stringify(each))].join(' ');
}
