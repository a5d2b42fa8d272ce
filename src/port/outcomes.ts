// How each plugin fared on each target, for the verdicts.
import { posix } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/index.js';
import { groupBy } from '../core/order.js';
import { hasConsent, type Plan, type PlanOptions, type PluginPort } from '../core/plan.js';
import { declaredCode } from '../source/code.js';
import { isChosen, isInRun, type SourcePlugin } from '../source/plugins.js';
import type { Draft } from './draft.js';

export function pluginOutcomes(
  plugins: readonly SourcePlugin[],
  plan: Plan,
  draft: Draft,
  options: PlanOptions,
): PluginPort[] {
  const findOwners = ownerFinder(plugins);
  const warnings = groupBy(
    plan.diagnostics
      .filter(({ severity, code }) => severity !== 'note' && code !== 'plugin-elsewhere')
      .flatMap((warning) => findOwners(warning).map((plugin) => ({ plugin, warning }))),
    ({ plugin }) => plugin,
  );
  const declared = [...plan.files.filter(({ isDeclaration }) => isDeclaration), ...(plan.settings ?? [])];
  const running = new Set(declared.map(({ target, plugin: owner }) => `${target} ${owner?.name}`));
  return plugins.filter(isInRun).map((plugin) => {
    const hasComponents = plugin.components.some((component) => isChosen(plugin, component));
    const said = (warnings.get(plugin) ?? []).map(({ warning }) => warning);
    return {
      name: plugin.pluginName ?? plugin.shownAs,
      withheld: declaredCode(plugin).filter((kind) => !hasConsent(kind, options)),
      targets: options.targets.map((target) => ({
        target,
        isEmpty: !hasComponents && !running.has(`${target} ${plugin.pluginName}`),
        warnings: said.filter((warning) => draft.concerns(warning, target)),
      })),
    };
  });
}

/** A finding is about the innermost plugin that holds its file. Several listings of a marketplace can share a folder. */
function ownerFinder(plugins: readonly SourcePlugin[]): (finding: Diagnostic) => readonly SourcePlugin[] {
  if (plugins.length === 1) return () => plugins;
  const byPath = groupBy(
    plugins.flatMap((plugin) =>
      ['', ...plugin.components.map(({ folder, path }) => folder ?? path)].map((path) => ({ plugin, path })),
    ),
    ({ plugin, path }) => posix.join(slashed(plugin.shownAs), path),
  );
  return ({ path }) => {
    for (let at = posix.normalize(slashed(path)); ; at = posix.dirname(at)) {
      const owners = byPath.get(at);
      if (owners || at === posix.dirname(at)) return [...new Set(owners?.map(({ plugin }) => plugin))];
    }
  };
}

function slashed(path: string): string {
  return path.replaceAll('\\', '/');
}
