import { posix } from 'node:path';
import { asBuffer } from '../core/bytes.js';
import type { Diagnostic } from '../core/diagnostics/index.js';
import type { JsonObject } from '../core/json.js';
import { declaredCode } from './code.js';
import type { Component } from './component.js';
import { scalarText } from './frontmatter.js';
import { foldersAbove, type Tree, type TreeFile } from './tree.js';

/** Files that were written to work together: a plugin, a `.claude` folder, a skill or a plain folder. */
export interface SourcePlugin extends Tree {
  components: Component[];
  manifest?: JsonObject;
  pluginName?: string;
  /** Its files were never slash commands, so `/name` in them means something else. */
  isPlain: boolean;
  /** Every folder in it, '' too. */
  folders: ReadonlySet<string>;
  /** The components, by path. */
  componentFiles: ReadonlyMap<string, Component>;
  /** The skills that have a folder, by that folder. */
  skillFolders: ReadonlyMap<string, Component>;
  /** It is a `.claude` folder. */
  isProject?: boolean;
  /** The package of a monorepo whose `.claude` it is. */
  scope?: string;
  /** Warnings from reading it. */
  diagnostics?: readonly Diagnostic[];
  /** Its source has other plugins, whether or not the run has them. */
  hasSiblings?: boolean;
}

export interface PluginFile {
  plugin: SourcePlugin;
  file: TreeFile;
}

export const MARKETPLACE = '.claude-plugin/marketplace.json';

export function createPlugin(
  tree: Tree,
  components: Component[],
  manifest?: JsonObject,
  isPlain = false,
): SourcePlugin {
  return {
    ...tree,
    components,
    manifest,
    pluginName: scalarText(manifest?.name) || undefined,
    isPlain,
    folders: new Set([...tree.files.keys()].flatMap(foldersAbove)),
    componentFiles: new Map(components.map((component) => [component.path, component])),
    skillFolders: new Map(
      components.flatMap((component) => (component.folder === undefined ? [] : [[component.folder, component]])),
    ),
  };
}

/** The message for plugins that hold nothing, with the cause where reading them found one. */
export function nothingToPort(what: string, plugins: readonly SourcePlugin[]): string {
  const [cause] = plugins.flatMap(({ diagnostics = [] }) => diagnostics);
  const empty = `${what} contains no skill, command or agent to port`;
  return cause ? `${empty}. ${cause.path}: ${cause.message}` : empty;
}

export function hasPath({ files, folders }: SourcePlugin, path: string): boolean {
  return files.has(path) || folders.has(path);
}

/** It has hooks or servers, and no skill, command or agent. */
export function isCodeOnly(plugin: SourcePlugin): boolean {
  return plugin.components.length === 0 && declaredCode(plugin).length > 0;
}

/** The innermost skill whose folder is `path` or holds it. */
export function enclosingSkill(plugin: SourcePlugin, path: string): Component | undefined {
  if (plugin.skillFolders.size === 0) return undefined;
  const folder = [...foldersAbove(path), path].findLast((each) => plugin.skillFolders.has(each));
  return folder === undefined ? undefined : plugin.skillFolders.get(folder);
}

/** A skill may lie in two folders, one a link to the other, and is ported once. Gives a file's path in the ported one. */
export function inPortedSkill(plugin: SourcePlugin, path: string): string {
  const { files, skillFolders } = plugin;
  const file = files.get(path);
  const folder = file && foldersAbove(path).findLast((each) => files.has(`${each}/SKILL.md`));
  if (!file || !folder || enclosingSkill(plugin, path)) return path;
  const namesakes = [...skillFolders.keys()].filter((each) => posix.basename(each) === posix.basename(folder));
  const copies = namesakes.flatMap((each) => files.get(each + path.slice(folder.length)) ?? []);
  return copies.find(({ bytes }) => asBuffer(bytes).equals(file.bytes))?.path ?? path;
}

/** The skill that a file ships with. One that is a whole repository has hidden files that are not part of it. */
export function owningSkill(plugin: SourcePlugin, path: string): Component | undefined {
  const skill = enclosingSkill(plugin, path);
  return skill?.folder === '' && path.startsWith('.') ? undefined : skill;
}
