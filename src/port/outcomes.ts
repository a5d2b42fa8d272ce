// How each plugin fared on each target, for the verdicts.

import { posix } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/index.js';
import { backslashesToSlashes } from '../core/disk.js';
import { addToGroup } from '../core/order.js';
import { CODE_KINDS, hasConsent, type Plan, type PlanOptions, type PluginPort } from '../core/plan.js';
import { findServersFile } from '../source/code.js';
import type { SourcePlugin } from '../source/plugins.js';
import { findSetup, hasSetupToPort } from '../source/project/settings.js';
import { hasCode } from './has-code.js';
import { diagnosticKey } from './output.js';
import type { TargetPort } from './pipeline.js';
import type { Choice } from './select/choice.js';

export function pluginOutcomes(
  { plugins, components }: Choice,
  plan: Plan,
  ports: readonly TargetPort[],
  options: PlanOptions,
): PluginPort[] {
  const concerns = concernTester(ports);
  const findOwners = ownerFinder(plugins);
  const findings = new Map<SourcePlugin, Diagnostic[]>();
  for (const finding of plan.diagnostics.filter(({ code }) => code !== 'plugin-elsewhere')) {
    for (const plugin of findOwners(finding)) addToGroup(findings, plugin, finding);
  }
  // Plugins that have the same server share the file that declares it.
  const declarations = plan.files
    .filter(({ isDeclaration }) => isDeclaration)
    .flatMap((file) => [file, ...(file.otherOwners ?? []).map((owner) => ({ ...file, ...owner }))]);
  const declared = [...declarations, ...(plan.settings ?? [])];
  const running = new Set(declared.map(({ target, plugin: owner }) => `${target} ${owner?.name}`));
  return plugins.map((plugin) => {
    const hasComponents = plugin.components.some((component) => components.has(component));
    return {
      name: plugin.pluginName ?? plugin.shownAs,
      folder: plugin.shownAs,
      withheld: CODE_KINDS.filter(
        (kind) =>
          !hasConsent(kind, options) && ports.some(({ target }) => target[kind]) && hasCode(plugin, kind, options),
      ),
      targets: options.targets.map((target) => ({
        target,
        isEmpty: !hasComponents && !hasSetupToPort(findSetup(plugin)) && !running.has(`${target} ${plugin.pluginName}`),
        findings: (findings.get(plugin) ?? []).filter((finding) => concerns(finding, target)),
      })),
    };
  });
}

/** A plugin that could not be ported at all. The summary of `error` is the verdict's reason. */
export function failedOutcome(name: string, error: Diagnostic, { targets }: PlanOptions): PluginPort {
  return { name, withheld: [], targets: targets.map((target) => ({ target, isEmpty: true, findings: [error] })) };
}

/** A finding is about the innermost plugin that holds its file. Several listings of a marketplace can share a folder. */
function ownerFinder(plugins: readonly SourcePlugin[]): (finding: Diagnostic) => readonly SourcePlugin[] {
  if (plugins.length === 1) return () => plugins;
  const byPath = new Map<string, SourcePlugin[]>();
  for (const plugin of plugins) {
    const inside = ['', ...plugin.components.map(({ folder, path }) => folder ?? path)];
    // The servers of a `.claude` folder are declared beside it.
    const paths = inside.map((path) => `${plugin.shownAs}/${path}`).concat(findServersFile(plugin)?.shownAs ?? []);
    for (const path of paths) addToGroup(byPath, posix.join(backslashesToSlashes(path), '.'), plugin);
  }
  return ({ path }) => {
    for (let at = posix.normalize(backslashesToSlashes(path)); ; at = posix.dirname(at)) {
      const owners = byPath.get(at);
      if (owners || at === posix.dirname(at)) return [...new Set(owners)];
    }
  };
}

/** A diagnostic concerns the targets whose stages gave it, or all of them if it is about the source. */
function concernTester(ports: readonly TargetPort[]): (diagnostic: Diagnostic, target: string) => boolean {
  const targets = new Map<string, string[]>();
  for (const { target, outputs } of ports) {
    for (const diagnostic of outputs.flatMap(({ diagnostics = [] }) => diagnostics))
      addToGroup(targets, diagnosticKey(diagnostic), target.id);
  }
  return (diagnostic, target) => targets.get(diagnosticKey(diagnostic))?.includes(target) ?? true;
}
