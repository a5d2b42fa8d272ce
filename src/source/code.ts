import { asBuffer } from '../core/bytes.js';
import { asObject, type JsonObject } from '../core/json.js';
import type { CodeKind } from '../core/plan.js';
import { peekJson } from './json.js';
import { SOURCE_FOLDER } from './model.js';
import { areHooksOff, findSetup, isClaudeFolder, SETTINGS_FILES } from './project/settings.js';
import type { Tree, TreeFile } from './tree.js';

type PluginTree = Tree & { manifest?: JsonObject };

export const HOOKS_FILE = 'hooks/hooks.json';

/** Where a plugin declares what runs by itself: a key of its manifest, and a file. */
export const PLACES: Record<CodeKind, { key: string; file: string }> = {
  hooks: { key: 'hooks', file: HOOKS_FILE },
  mcp: { key: 'mcpServers', file: '.mcp.json' },
  lsp: { key: 'lspServers', file: '.lsp.json' },
};

/** A project's settings that may declare hooks. A plugin's cannot. */
export function settingsWithHooks({ files, manifest }: PluginTree): TreeFile[] {
  const settings = manifest ? [] : SETTINGS_FILES.flatMap((name) => files.get(name) ?? []);
  return settings.filter(({ bytes }) => asBuffer(bytes).includes('"hooks"'));
}

export function declaresHooks(tree: PluginTree): boolean {
  return Boolean(tree.files.get(PLACES.hooks.file) ?? tree.manifest?.[PLACES.hooks.key] ?? settingsWithHooks(tree)[0]);
}

/** What makes a plugin worth porting even if it has no skill, command or agent. */
export function declaredCode(tree: PluginTree): CodeKind[] {
  const { files, manifest } = tree;
  if (isClaudeFolder(tree) && settingsWithHooks(tree).length > 0) return areHooksOff(tree) ? [] : ['hooks'];
  const kinds = Object.keys(PLACES) as CodeKind[];
  const isDeclared = (file: TreeFile | undefined): boolean => file !== undefined && !isEmpty(peekJson(file)?.hooks);
  return manifest ? kinds.filter((kind) => manifest[PLACES[kind].key] || isDeclared(files.get(PLACES[kind].file))) : [];
}

/** A table of events with no hook under any. */
function isEmpty(hooks: unknown): boolean {
  return asObject(hooks) !== undefined && Object.values(hooks as JsonObject).flat().length === 0;
}

/** The project around a `.claude` folder, where the source holds it. */
export function enclosingProject({ within }: Tree): Tree | undefined {
  return within?.folder === SOURCE_FOLDER ? within.tree : undefined;
}

/** A project keeps its servers beside `.claude`, and a plugin in its own folder. */
export function findServersFile(tree: Tree): TreeFile | undefined {
  const setup = findSetup(tree);
  if (setup?.servers) return { ...setup.servers, source: setup.source };
  return enclosingProject(tree)?.files.get(PLACES.mcp.file) ?? tree.files.get(PLACES.mcp.file);
}

/** That file, where git ignores it, with the folder that it is in. */
export function heldBackServers(tree: Tree): Pick<Tree, 'shownAs' | 'heldBack'> {
  const { shownAs, heldBack } = enclosingProject(tree) ?? tree;
  return {
    shownAs,
    heldBack: heldBack.filter(({ path, reason }) => path === PLACES.mcp.file && reason !== 'excluded'),
  };
}

export function declaresServers(tree: PluginTree): boolean {
  return Boolean(findServersFile(tree) ?? tree.manifest?.[PLACES.mcp.key] ?? heldBackServers(tree).heldBack[0]);
}
