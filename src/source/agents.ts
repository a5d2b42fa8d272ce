import { posix } from 'node:path';
import { type Component, PLUGIN_MANIFEST } from './component.js';
import { isComponentFolder } from './component-folder.js';
import { peekJson } from './json.js';
import type { Source, SourceFile } from './model.js';
import { readPlugin } from './read-plugin.js';
import { buildTree, foldersAbove, subtree, type Tree } from './tree.js';

/** With no folder of commands or skills further in: many a repository is called `agents`. */
const IN_AGENTS_FOLDER = /(?:^|\/)agents\/(?!.*(?:commands|skills)\/)/;

/** Whether a subagent follows a file. What it is loaded as decides, and for a file that is no component, its folders. */
export function isAgent(path: string, component: Component | undefined): boolean {
  return component ? component.kind === 'agent' : IN_AGENTS_FOLDER.test(path);
}

/** `isAgent` for a source that is not being ported. It reads a plugin's components when asked about one of its files. */
export function agentTester(source: Source): (file: SourceFile) => boolean {
  const plugins = new Map<string, Map<string, Component>>();
  let tree: Tree | undefined;
  function componentAt(path: string): Component | undefined {
    tree ??= buildTree(source);
    const { files } = tree;
    const root = foldersAbove(path).findLast((folder) => files.has(posix.join(folder, PLUGIN_MANIFEST)));
    if (root === undefined) return undefined;
    if (!plugins.has(root)) {
      const plugin = subtree(tree, root);
      const { components } = readPlugin(plugin, peekJson(plugin.files.get(PLUGIN_MANIFEST)));
      plugins.set(root, new Map(components.map((component) => [posix.join(root, component.path), component])));
    }
    return plugins.get(root)?.get(path);
  }
  const top = source.folderName === 'agents' && isComponentFolder(source) ? 'agents/' : '';
  return ({ path }) => isAgent(top + path, componentAt(path));
}
