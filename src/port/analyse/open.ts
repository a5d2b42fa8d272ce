// From what a source offers to the plugins that can be ported.
import { diagnose } from '../../core/diagnostics/index.js';
import { InputError } from '../../core/errors.js';
import { hasConsent, type PlanOptions } from '../../core/plan.js';
import { declaredCode } from '../../source/code.js';
import { aboutIgnored } from '../../source/held-back.js';
import { createPlugin, type PluginCandidate, type SourcePlugin } from '../../source/plugins.js';
import type { Tree, TreeFile } from '../../source/tree.js';
import type { Draft } from '../draft.js';
import type { Reader } from './convert.js';
import type { Report } from './markdown-file.js';

/** A source with nothing to port is an error that says why. */
export function openPlugins(
  tree: Tree,
  candidates: readonly PluginCandidate[],
  read: Reader,
  options: PlanOptions,
  draft: Draft,
): SourcePlugin[] {
  const plugins = candidates.flatMap((candidate) => candidate.open(draft.report) ?? []);
  const files = plugins.flatMap(componentFiles);
  if (files.some((file) => read(file))) return plugins;
  const kinds = files.length > 0 ? [] : [...new Set(plugins.flatMap(declaredCode))];
  if (kinds.some((kind) => hasConsent(kind, options))) return plugins;
  if (kinds.length > 0) {
    throw new InputError(`${tree.shownAs} holds no skill, command or agent. To port what it has, pass --with ${kinds}`);
  }
  const [cause] = plugins.flatMap(({ diagnostics = [] }) => diagnostics);
  if (cause && !files[0]) throw new InputError(`there is nothing to port. ${cause.path}: ${cause.message}`);
  throw new InputError(
    files[0]
      ? `${files[0].shownAs} is not valid UTF-8 or UTF-16 text, and there is nothing else to port. Save it as UTF-8.`
      : `${tree.shownAs} holds no skill, command or agent. Give the folder that holds their markdown files${aboutIgnored(tree.heldBack)}.`,
  );
}

export function componentFiles({ components, files }: SourcePlugin): TreeFile[] {
  return components.map(({ path }) => files.get(path) as TreeFile);
}

/** No runtime loads a skill that is not text. It is an error, since going on without it would prune its port. */
export function readablePart(plugin: SourcePlugin, read: Reader, report: Report): SourcePlugin {
  const components = plugin.components.filter(({ path, kind }) => {
    const file = plugin.files.get(path) as TreeFile;
    if (!read(file)) report(diagnose('undecodable-entry', { path: file.shownAs }, { noun: kind }));
    return read(file);
  });
  return createPlugin(plugin, components, plugin.manifest, plugin.isPlain);
}
