// Which of a plugin's top folders and files one of its scripts brings along.

import { asBuffer } from '../../core/bytes.js';
import { COMPONENT_FOLDERS } from '../../source/model.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';

/** Of a plugin's repository, not of the plugin. */
const NOT_NEEDED = /^(?:\.|hooks$|(?:README|CHANGELOG|CONTRIBUTING|CLAUDE|AGENTS|GEMINI|QWEN)\b|\w+-extension\.json$)/;
/** Hidden, but read by what installs or starts a plugin's program. */
const TOOL_SETTINGS = /^\.(?:npmrc|yarnrc(?:\.yml)?|nvmrc|(?:node|python|ruby|bun)-version|tool-versions)$/;
const PROJECT_MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod'];

export function isPulledIn(top: string): boolean {
  return TOOL_SETTINGS.test(top) || (!NOT_NEEDED.test(top) && !COMPONENT_FOLDERS.includes(top));
}

/** A project of its own, such as a website or a second program, that no prompt, reached file or root manifest names. */
export function isSeparateProject(top: string, plugin: SourcePlugin, reached: Iterable<TreeFile>): boolean {
  const { files, componentFiles } = plugin;
  if (!PROJECT_MANIFESTS.some((name) => files.has(`${top}/${name}`))) return false;
  const roots = [...PROJECT_MANIFESTS, ...componentFiles.keys()].flatMap((path) => files.get(path) ?? []);
  return ![...reached, ...roots].some(({ bytes }) => asBuffer(bytes).includes(top));
}
