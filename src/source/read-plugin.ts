import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { asObject, type JsonObject } from '../core/json.js';
import { PLACES } from './code.js';
import { withCommandMap } from './command-map.js';
import { type Component, cleanPath, PLUGIN_MANIFEST, SKILL_FILE } from './component.js';
import { withDeclaredNames } from './declared-names.js';
import { type ComponentPaths, pluginComponents } from './find-components.js';
import { scalarText } from './frontmatter.js';
import { isWithin, type Tree } from './tree.js';

/** A marketplace's entry for a plugin. */
export interface MarketplaceListing {
  fields: JsonObject;
  /** The plugin is the marketplace's own folder, whose skills several listings may share out. */
  sharesSkills: boolean;
}

export interface PluginContents {
  /** With a file for each command that is written out in the manifest. */
  tree: Tree;
  components: Component[];
  diagnostics: Diagnostic[];
}

/** The skills, commands and agents that Claude Code loads from a plugin with this manifest, this listing, or both. */
export function readPlugin(folder: Tree, manifest: JsonObject = {}, listing?: MarketplaceListing): PluginContents {
  const places = componentPaths(folder, manifest, listing);
  const name = scalarText(manifest.name ?? listing?.fields.name) ?? '';
  const found = withDeclaredNames(folder, pluginComponents(folder, places), name);
  const { tree, components, sources } = withCommandMap(folder, found, asObject(manifest.commands));
  const listed = [manifest, listing?.fields].flatMap((json) =>
    Object.keys(places).flatMap((key) => listedPaths(json?.[key])),
  );
  const missing = [...listed, ...sources].filter((path) => !(path in places) && !exists(folder, path));
  const place = { path: folder.files.get(PLUGIN_MANIFEST)?.shownAs ?? folder.shownAs };
  return {
    tree,
    components,
    diagnostics: missing.length > 0 ? [diagnose('listed-but-missing', place, { missing })] : [],
  };
}

/** What Claude Code takes from a listing. Its servers count only where the plugin has no manifest. */
export function listedFields(
  { files }: Tree,
  manifest: JsonObject | undefined,
  listed: JsonObject = {},
): { fields: JsonObject; diagnostics: Diagnostic[] } {
  const path = files.get(PLUGIN_MANIFEST)?.shownAs;
  if (!manifest || path === undefined) return { fields: listed, diagnostics: [] };
  const { mcpServers, lspServers, ...fields } = listed;
  const diagnostics = [PLACES.mcp, PLACES.lsp]
    .filter(({ key, file }) => listed[key] && !manifest[key] && !files.has(file))
    .map(({ key }) => diagnose('listed-servers-ignored', { path }, { key }));
  return { fields, diagnostics };
}

/** A manifest's `commands` and `agents` replace the usual folders. Its `skills`, and all that a listing has, add. */
function componentPaths(tree: Tree, manifest: JsonObject, listing: MarketplaceListing | undefined): ComponentPaths {
  const replaced = (key: string): string[] => [
    ...(manifest[key] ? listedPaths(manifest[key]) : [key]),
    ...listedPaths(listing?.fields[key]),
  ];
  // Claude Code refuses the path of a SKILL.md, and asks for that of its folder.
  const skillPaths = (json?: JsonObject): string[] =>
    listedPaths(json?.skills).map((path) => path.replace(SKILL_FILE, ''));
  const listed = skillPaths(listing?.fields);
  const takesOnlyListed = listing?.sharesSkills && !listed.includes('') && listed.some((path) => exists(tree, path));
  const isOneSkill = tree.files.has('SKILL.md') && !manifest.skills && !exists(tree, 'skills');
  const defaultSkills = takesOnlyListed ? [] : ['skills'];
  return {
    skills: [...(isOneSkill ? [''] : defaultSkills), ...skillPaths(manifest), ...listed],
    commands: replaced('commands'),
    agents: replaced('agents'),
  };
}

function listedPaths(value: unknown): string[] {
  return [value].flat().flatMap((path) => (typeof path === 'string' ? cleanPath(path) : []));
}

function exists({ files }: Tree, path: string): boolean {
  if (files.has(path)) return true;
  for (const each of files.keys()) if (isWithin(each, path)) return true;
  return false;
}
