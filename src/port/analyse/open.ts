// From what a source offers to the plugins that can be ported.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { InputError } from '../../core/errors.js';
import { groupBy } from '../../core/order.js';
import { hasConsent, type PlanOptions } from '../../core/plan.js';
import type { PluginCandidate } from '../../source/candidates.js';
import { declaredCode } from '../../source/code.js';
import { aboutIgnored } from '../../source/held-back.js';
import { createPlugin, type SourcePlugin } from '../../source/plugins.js';
import { hasSetupToPort } from '../../source/project/settings.js';
import type { Tree, TreeFile } from '../../source/tree.js';
import { hasCode } from '../has-code.js';
import { readHooks } from '../hooks/read.js';
import { findDeclarations } from '../mcp/declarations.js';
import type { PortOutput } from '../output.js';
import type { ConvertedText, Converter } from './convert.js';

export interface OpenedPlugins {
  plugins: SourcePlugin[];
  diagnostics: Diagnostic[];
}

export function openCandidates(candidates: readonly PluginCandidate[]): OpenedPlugins {
  const opened = candidates.map((candidate) => candidate.open());
  return {
    // Several entries of a marketplace can be one plugin.
    plugins: [...new Set(opened.flatMap(({ plugin }) => plugin ?? []))],
    diagnostics: opened.flatMap(({ diagnostics }) => diagnostics),
  };
}

/** The first component that is text. A source with none, and no approved code, is an error that says why. */
export function requireContent(
  tree: Tree,
  { plugins, diagnostics }: OpenedPlugins,
  convert: Converter,
  options: PlanOptions,
): ConvertedText | undefined {
  const files = plugins.flatMap(componentFiles);
  const first = files.find((file) => convert(file));
  if (first) return convert(first);
  if (files[0]) {
    throw new InputError(
      `${files[0].shownAs} is not valid UTF-8 or UTF-16 text, and there is nothing else to port. Save it as UTF-8.`,
    );
  }
  if (hasSetupToPort(tree.setup)) return undefined;
  const kinds = [...new Set(plugins.flatMap(declaredCode))];
  if (kinds.some((kind) => hasConsent(kind, options) || options.without?.includes(kind))) return undefined;
  const empty = `${tree.shownAs} contains no skill, command or agent.`;
  const offered = kinds.filter((kind) => plugins.some((plugin) => hasCode(plugin, kind, options)));
  if (offered.length > 0) throw new InputError(`${empty} To port what it has, pass --with ${offered}`);
  const faults = plugins.flatMap((plugin) => [
    ...(plugin.diagnostics ?? []),
    ...readHooks(plugin).diagnostics,
    ...findDeclarations(plugin).diagnostics,
  ]);
  const [cause] = [...faults, ...diagnostics];
  if (cause) throw new InputError(`there is nothing to port. ${cause.path}: ${cause.message}`);
  throw new InputError(`${empty} Name the folder that contains their markdown files${aboutIgnored(tree.heldBack)}.`);
}

export function componentFiles({ components, files }: SourcePlugin): TreeFile[] {
  return components.map(({ path }) => files.get(path) as TreeFile);
}

/** The plugin without the components that are not text, which no runtime loads. */
export function readablePart(plugin: SourcePlugin, convert: Converter): SourcePlugin {
  const components = plugin.components.filter(({ path }) => convert(plugin.files.get(path) as TreeFile));
  if (components.length === plugin.components.length) return plugin;
  return createPlugin(plugin, components, plugin.manifest, plugin.isPlain);
}

/** A component that is not text is an error, since going on without it would prune its port. */
export function checkReadable({ components, files }: SourcePlugin, convert: Converter): Diagnostic[] {
  return components.flatMap(({ path, kind }) => {
    const file = files.get(path) as TreeFile;
    return convert(file) ? [] : diagnose('undecodable-entry', { path: file.shownAs }, { noun: kind });
  });
}

/** Each component's questions, or its error if it is not text. */
export function readComponents(plugin: SourcePlugin, convert: Converter): PortOutput[] {
  const errors = groupBy(checkReadable(plugin, convert), ({ path }) => path);
  return componentFiles(plugin).map((file) => convert(file) ?? { diagnostics: errors.get(file.shownAs) });
}
