// Finds the plugins that a source holds.

import { posix } from 'node:path';
import { asBuffer } from '../core/bytes.js';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { SourceFileError } from '../core/errors.js';
import { asObject } from '../core/json.js';
import { groupBy } from '../core/order.js';
import { declaredCode } from './code.js';
import { type Component, cleanPath, findPlainSkills, PLUGIN_MANIFEST } from './component.js';
import { looseComponents, projectComponents } from './find-components.js';
import { scalarText } from './frontmatter.js';
import { peekJson, readManifest } from './json.js';
import { SOURCE_FOLDER } from './model.js';
import { findPackages } from './packages.js';
import { passedOver } from './passed-over.js';
import { createPlugin, MARKETPLACE, type SourcePlugin } from './plugins.js';
import { hasSetupToPort, isClaudeFolder } from './project/settings.js';
import { listedFields, type MarketplaceListing, readPlugin } from './read-plugin.js';
import { buildTree, isAt, subtree, type Tree, type TreeFile } from './tree.js';

/** A plugin before it is opened, so that a fault in one need not stop a run that is about another. */
export interface PluginCandidate {
  /** As its marketplace and its own manifest name it. None, unless it is a plugin. */
  names: string[];
  /** Its folder, as diagnostics print it. */
  shownAs: string;
  /** False for a plugin that a marketplace lists and does not hold. */
  isHere: boolean;
  /** Gives no plugin, and a diagnostic, for one that is not here. */
  open(): { plugin?: SourcePlugin; diagnostics: Diagnostic[] };
}

/** The keys by which a marketplace's entry changes what its plugin holds. */
const CONTENT_KEYS = ['skills', 'commands', 'agents', 'hooks', 'mcpServers', 'lspServers'];

/** What a folder holds: the first of a marketplace, a plugin, plugins further down, `.claude` and plain files. */
export function findCandidates(tree: Tree): PluginCandidate[] {
  const listed = listedPlugins(tree);
  if (listed.some(({ isHere }) => isHere)) return listed;
  const { plugins, broken = [] } = unlistedPlugins(tree);
  const opened = withProject(tree, plugins).map((plugin) => candidate(plugin, plugin.pluginName, () => plugin));
  return [...listed, ...opened, ...broken, ...installedPlugins(tree)];
}

function candidate({ shownAs }: Tree, name: string | undefined, open: () => SourcePlugin): PluginCandidate {
  return { names: name ? [name] : [], shownAs, isHere: true, open: () => ({ plugin: open(), diagnostics: [] }) };
}

/** A project that is ported in place has its `.claude` ported, whatever else it holds. */
function withProject(tree: Tree, found: SourcePlugin[]): SourcePlugin[] {
  if (!tree.setup?.isInPlace || found.some(({ isProject, scope }) => isProject && !scope)) return found;
  const project = projectAt(subtree(tree, SOURCE_FOLDER));
  // `.claude` often links to the skills that the repository publishes.
  const ported = found.flatMap(({ components, files }) => components.flatMap(({ path }) => files.get(path) ?? []));
  const components = project.components.filter(({ path }) => {
    const { bytes } = project.files.get(path) as TreeFile;
    return !ported.some((file) => asBuffer(file.bytes).equals(bytes));
  });
  if (components.length === 0 && !hasSetupToPort(tree.setup)) return found;
  const others = found.flatMap((plugin) => (plugin.isPlain ? skillsOnly(plugin, plugin.components) : plugin));
  return [...others, createPlugin(project, components)];
}

/** A plain folder without its loose markdown, which is documentation beside a project. None if that leaves nothing. */
function skillsOnly(tree: Tree, components: readonly Component[]): SourcePlugin[] {
  const skills = components.filter(({ folder }) => folder !== undefined);
  return skills.length > 0 ? [createPlugin(tree, skills, undefined, true)] : [];
}

function installedPlugins({ setup }: Tree): PluginCandidate[] {
  return (setup?.plugins ?? []).map(({ source, listing }) => {
    const tree = { ...buildTree(source, setup?.source), userSettings: setup?.settings };
    return candidate(tree, String(listing.name), () => pluginAt(tree, { fields: listing, sharesSkills: false }));
  });
}

/** Undefined for a plugin that is elsewhere or broken. A plan reports a broken one, and goes on with the others. */
export function peekPlugin({ open }: PluginCandidate): SourcePlugin | undefined {
  try {
    return open().plugin;
  } catch (error) {
    if (error instanceof SourceFileError) return undefined;
    throw error;
  }
}

function unlistedPlugins(tree: Tree): { plugins: SourcePlugin[]; broken?: PluginCandidate[] } {
  if (tree.files.has(PLUGIN_MANIFEST)) return { plugins: [pluginAt(tree)] };
  const own = isClaudeFolder(tree) ? projectAt(tree) : createPlugin(tree, looseComponents(tree));
  if (own.components.length > 0 || own.diagnostics?.length || (own.isProject && tree.setup)) return { plugins: [own] };
  const { plugins, broken } = innerPlugins(tree);
  if (broken.length > 0 || plugins.some(({ scope }) => scope === undefined)) return { plugins, broken };
  const plain = findPlainSkills(tree);
  if (plugins.length === 0) return { plugins: [createPlugin(tree, plain, undefined, true)] };
  return { plugins: [...skillsOnly(tree, plain), ...plugins] };
}

/** The plugins and `.claude` folders further down. One with a `broken` manifest goes by its folder's name. */
function innerPlugins(tree: Tree): { plugins: SourcePlugin[]; broken: PluginCandidate[] } {
  const roots = [...tree.files.keys()]
    .filter((path) => path.endsWith(`/${PLUGIN_MANIFEST}`) && !path.startsWith('.'))
    .map((path) => path.slice(0, -PLUGIN_MANIFEST.length - 1));
  const plugins: SourcePlugin[] = [];
  const broken: PluginCandidate[] = [];
  for (const folder of roots.map((root) => subtree(tree, root))) {
    if (peekJson(folder.files.get(PLUGIN_MANIFEST))) plugins.push(pluginAt(folder));
    else broken.push(candidate(folder, folder.name, () => pluginAt(folder)));
  }
  // A plugin's own `.claude` serves those who work on it.
  const packages = findPackages(tree).filter((folder) => !roots.some((root) => isAt(folder, root)));
  return { plugins: [...plugins, ...projectsAt(tree, packages)].filter(hasContent), broken };
}

function hasContent(plugin: SourcePlugin): boolean {
  if (plugin.components.length > 0 || plugin.diagnostics?.length || declaredCode(plugin).length > 0) return true;
  // Its components may be in a folder that could not be read.
  return [...plugin.files.values()].some(({ error }) => error);
}

function projectAt(tree: Tree): SourcePlugin {
  const components = projectComponents(tree);
  const diagnostics = passedOver(tree, components, 'project');
  return { ...createPlugin(tree, components), isProject: true, diagnostics };
}

/** A project's `.claude` and its packages'. A package's name that is not unique starts with the package's path. */
function projectsAt(tree: Tree, packages: readonly string[]): SourcePlugin[] {
  const projects = ['', ...packages].map((scope) => ({
    ...projectAt(subtree(tree, posix.join(scope, SOURCE_FOLDER))),
    scope: scope || undefined,
  }));
  const nameKey = ({ kind, segments }: Component): string => `${kind === 'agent'} ${segments.join(':')}`;
  const all = projects.flatMap(({ components }) => components);
  const byName = groupBy(all, nameKey);
  return projects.map(({ scope, ...project }) => {
    if (scope === undefined) return project;
    const components = project.components.map((component) =>
      byName.get(nameKey(component))?.length === 1
        ? component
        : { ...component, segments: [scope, ...component.segments], alias: component.segments.join(':') },
    );
    return { ...createPlugin(project, components), scope };
  });
}

function listedPlugins(tree: Tree): PluginCandidate[] {
  const file = tree.files.get(MARKETPLACE);
  const marketplace = readManifest(file);
  if (!file || !Array.isArray(marketplace?.plugins)) return [];
  const root = scalarText(asObject(marketplace.metadata)?.pluginRoot) ?? '.';
  const opened = new Map<string, SourcePlugin>();
  return marketplace.plugins.map((item) => {
    const listing = asObject(item) ?? {};
    const source = scalarText(listing.source);
    const folder = source && cleanPath(source.startsWith('.') ? source : posix.join(root, source));
    const pluginTree = folder === undefined ? undefined : subtree(tree, folder);
    const isHere = pluginTree !== undefined && pluginTree.files.size > 0;
    const own = peekJson(pluginTree?.files.get(PLUGIN_MANIFEST));
    const names = [listing, own].flatMap((json) => scalarText(json?.name) || []);
    return {
      names,
      shownAs: pluginTree?.shownAs ?? file.shownAs,
      isHere,
      open() {
        if (!isHere)
          return { diagnostics: [diagnose('plugin-elsewhere', { path: file.shownAs }, { name: names[0] ?? '' })] };
        // A marketplace may keep a plugin's former names as entries of their own.
        const key = JSON.stringify([folder, names.at(-1), CONTENT_KEYS.map((each) => listing[each])]);
        const plugin = opened.get(key) ?? pluginAt(pluginTree, { fields: listing, sharesSkills: folder === '' });
        opened.set(key, plugin);
        return { plugin, diagnostics: [] };
      },
    };
  });
}

/** A marketplace's listing stands in for a missing manifest. */
function pluginAt(folder: Tree, listing?: MarketplaceListing): SourcePlugin {
  const own = readManifest(folder.files.get(PLUGIN_MANIFEST));
  const { tree, components, diagnostics } = readPlugin(folder, own, listing);
  // What one listing leaves out of a shared folder, another may have.
  const passed = listing?.sharesSkills && listing.fields.skills ? [] : passedOver(folder, components, 'plugin');
  const listed = listedFields(folder, own, listing?.fields);
  return {
    ...createPlugin(tree, components, { ...listed.fields, ...own }),
    diagnostics: [...diagnostics, ...passed, ...listed.diagnostics],
  };
}
