// The first stage: what the plugins' markdown says.

import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Plan } from '../../core/plan.js';
import type { Component } from '../../source/component.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { Target } from '../../targets/model.js';
import { withDefaults } from '../body/options.js';
import { memoise } from '../memoise.js';
import { findNamesInData } from '../names/data-files.js';
import { referenceFinder } from '../names/references.js';
import type { Converter } from './convert.js';
import { type ComponentFile, type MarkdownFile, parseMarkdownFile } from './markdown-file.js';
import { type FileReferences, scanFile } from './scan.js';

/** It serves every target that reads the same text in the same way. */
export interface PluginAnalysis {
  plugins: readonly SourcePlugin[];
  isForClaude: boolean;
  /** Every skill, command and agent, selected or not. */
  components: ComponentFile[];
  /** A file is scanned when first asked for, since much of a repository never ships. */
  scanComponent(doc: ComponentFile): FileReferences;
  /** Undefined for a file that is not text. */
  scanSupportingFile(plugin: SourcePlugin, file: TreeFile): FileReferences | undefined;
  mentions: Plan['mentions'];
  diagnostics: Diagnostic[];
}

/** Every component of `plugins` is text. */
export function analyse(
  plugins: readonly SourcePlugin[],
  { id, isClaudeCode: isForClaude = false }: Pick<Target, 'id' | 'isClaudeCode'>,
  convert: Converter,
): PluginAnalysis {
  const values = new Map<string, unknown>();
  const parse = (plugin: SourcePlugin, file: TreeFile, component?: Component): MarkdownFile | undefined => {
    const converted = convert(file, id);
    return converted && parseMarkdownFile(plugin, file, converted, isForClaude, values, component);
  };
  const components = plugins.flatMap((plugin) =>
    plugin.components.map(
      (component) => parse(plugin, plugin.files.get(component.path) as TreeFile, component) as ComponentFile,
    ),
  );
  const findReferences = referenceFinder(components);
  const scanner = memoise((plugin: SourcePlugin) => {
    const siblings = plugins.filter((other) => other !== plugin);
    const namesInFile = memoise((file: TreeFile) => findNamesInData(file, plugin, findReferences));
    const scan = (doc: MarkdownFile): FileReferences => scanFile(doc, { findReferences, siblings, namesInFile });
    return {
      component: memoise((doc: ComponentFile) => scan(withDefaults(doc))),
      supportingFile: memoise((file: TreeFile) => {
        const doc = parse(plugin, file);
        return doc && scan(doc);
      }),
    };
  });
  return {
    plugins,
    isForClaude,
    components,
    scanComponent: (doc) => scanner(doc.plugin).component(doc),
    scanSupportingFile: (plugin, file) => scanner(plugin).supportingFile(file),
    mentions: components.flatMap(({ mentions }) => mentions),
    diagnostics: components.flatMap(({ diagnostics }) => diagnostics),
  };
}
