import type { Diagnostic } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { isMarkdown } from '../../source/model.js';
import { enclosingSkill, type PluginFile, type SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { PluginAnalysis } from '../analyse/index.js';
import type { FileReferences } from '../analyse/scan.js';
import { findHookPaths } from '../claude/field-paths.js';
import { type RequiredFile, startShipping } from '../files/shipping.js';
import { memoise } from '../memoise.js';
import type { Choice } from './choice.js';

/** What ships of one plugin. */
export interface PluginFiles {
  plugin: SourcePlugin;
  components: FileReferences[];
  /** In the order in which they were reached. A file without a scan is copied byte for byte. */
  supporting: { file: TreeFile; scan?: FileReferences }[];
  /** About what was held back, and about a path that makes the whole plugin ship. */
  diagnostics: Diagnostic[];
}

/** Follows the paths of the chosen components, from file to file. `required` are the files that hooks and servers run. */
export function collectFiles(
  analysis: PluginAnalysis,
  choice: Choice,
  required: readonly RequiredFile[] = [],
): PluginFiles[] {
  const chosen = groupBy(
    analysis.components.filter(({ component }) => choice.components.has(component)),
    ({ plugin }) => plugin,
  );
  return choice.plugins.map((plugin) => {
    const shipping = startShipping(plugin, choice.components);
    const missing: string[] = [];
    const follow = ({ doc, paths }: FileReferences): void => {
      for (const reference of paths.found) shipping.follow(reference, doc);
      const hooks = findHookPaths(doc);
      if (hooks) for (const reference of hooks.found) shipping.follow(reference, hooks.doc);
      for (const reference of paths.unsure) shipping.offer(reference, doc);
      for (const { text } of paths.missing) missing.push(text);
    };

    const withFiles = new Set(shipping.skillFiles.map((file) => enclosingSkill(plugin, file.path)));
    const components = (chosen.get(plugin) ?? []).map((doc) => ({
      ...analysis.scanComponent(doc),
      hasOwnFiles: withFiles.has(doc.component),
    }));
    components.forEach(follow);
    required.filter((each) => each.plugin === plugin).forEach(shipping.need);
    const supporting: PluginFiles['supporting'] = [];
    for (const file of shipping.files()) {
      const scan = isMarkdown(file.path) ? analysis.scanSupportingFile(plugin, file) : undefined;
      if (scan) follow(scan);
      supporting.push({ file, scan });
    }
    return { plugin, components, supporting, diagnostics: shipping.diagnostics(missing) };
  });
}

/** Of each plugin in turn: its components, then its supporting markdown. */
export function allScans(collected: readonly PluginFiles[]): FileReferences[] {
  return collected.flatMap(({ components, supporting }) => [
    ...components,
    ...supporting.flatMap(({ scan }) => scan ?? []),
  ]);
}

export function allCopies(collected: readonly PluginFiles[]): PluginFile[] {
  return collected.flatMap(({ plugin, supporting }) =>
    supporting.flatMap(({ file, scan }) => (scan ? [] : { plugin, file })),
  );
}

/** Calls `compute` once for all the targets that share an analysis and run the same files. */
export function sharedByTargets<Result>(
  compute: (analysis: PluginAnalysis, required: readonly RequiredFile[]) => Result,
): (analysis: PluginAnalysis, required: readonly RequiredFile[]) => Result {
  const byAnalysis = memoise((analysis: PluginAnalysis) =>
    memoise(
      (required: readonly RequiredFile[]) => compute(analysis, required),
      (required) => JSON.stringify(required.map(({ path, place }) => [path, place.path])),
    ),
  );
  return (analysis, required) => byAnalysis(analysis)(required);
}
