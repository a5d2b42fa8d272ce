import { posix } from 'node:path';
import { showInside } from '../../core/disk.js';
import type { JsonObject } from '../../core/json.js';
import { byText } from '../../core/order.js';
import { findCandidates, peekPlugin } from '../candidates.js';
import { declaredCode } from '../code.js';
import { PLUGIN_MANIFEST } from '../component.js';
import { scalarText } from '../frontmatter.js';
import { peekJson, readManifest } from '../json.js';
import { COMPONENT_FOLDERS, type Source, type SourceOnDisk } from '../model.js';
import { MARKETPLACE, nothingToPort } from '../plugins.js';
import { buildTree, topFolder } from '../tree.js';
import { type Fetched, readFileIn } from './fetch.js';
import { parseMarketplace, resolveEntry } from './marketplace.js';
import type { Origin } from './origin.js';

/** A plugin that can be chosen. */
export interface AvailablePlugin {
  name: string;
  /** The name in its own manifest, if that is in the origin. */
  ownName: string;
  /** What its marketplace used to call it. */
  formerNames: string[];
  description: string;
  /** What its marketplace says of it. */
  fields: JsonObject;
  /** Whether its files are in the origin itself. */
  isBundled: boolean;
  /** Its folder in the origin, or where else to fetch it. It throws for an entry that cannot be followed. */
  locate(): string | Origin;
}

export function listMarketplacePlugins({ folder, origin }: Fetched, shownAs: string): AvailablePlugin[] {
  const marketplace = readManifest(readFileIn(folder, MARKETPLACE, showInside(shownAs, MARKETPLACE)));
  const nameIn = (inner: string): string | undefined =>
    scalarText(peekJson(readFileIn(folder, posix.join(inner, PLUGIN_MANIFEST)))?.name) || undefined;
  const rootName = nameIn('');
  return parseMarketplace(marketplace).map((entry) => {
    const { name, description, fields, formerNames } = entry;
    // A plugin often lists itself by its repository's address. To follow that would lose the ref that was asked for.
    const inner = entry.folder ?? (name === rootName ? '' : undefined);
    const ownName = (inner !== undefined && nameIn(inner)) || name;
    return {
      name,
      ownName,
      formerNames,
      description,
      fields,
      isBundled: inner !== undefined,
      locate: () => inner ?? resolveEntry(entry, origin),
    };
  });
}

/** The plugins in an origin that has no marketplace. */
export function discoverPlugins(sources: readonly Source[]): AvailablePlugin[] {
  return sources
    .flatMap((source) => findCandidates(buildTree(source)))
    .flatMap(({ names: [name], open }) => {
      if (name === undefined) return [];
      const description = scalarText(open().plugin?.manifest?.description) ?? '';
      return { name, ownName: name, formerNames: [], description, fields: {}, isBundled: true, locate: () => '' };
    });
}

/** Gives the source a marketplace file that lists the chosen plugins, so that each is ported with its entry's fields. */
export function withMarketplace(
  source: SourceOnDisk,
  chosen: readonly AvailablePlugin[],
  listed: readonly AvailablePlugin[],
): SourceOnDisk {
  // The others stay so that a reference to one is reported, unless a chosen name would choose them too.
  const isSibling = ({ isBundled, ownName }: AvailablePlugin): boolean =>
    isBundled && !chosen.some(({ name }) => name === ownName);
  const plugins = listed
    .filter((plugin) => chosen.includes(plugin) || isSibling(plugin))
    .map(({ fields, locate, isBundled }) => ({
      ...fields,
      source: `./${locate()}`,
      // A plugin from elsewhere is not the marketplace's root, where `skills` would replace the usual folder.
      skills: isBundled ? fields.skills : ['./skills', fields.skills ?? []].flat(),
    }));
  const bytes = Buffer.from(JSON.stringify({ plugins }));
  const list = { path: MARKETPLACE, shownAs: showInside(source.shownAs, MARKETPLACE), bytes, executable: false };
  const files = [list, ...source.files.filter(({ path }) => path !== MARKETPLACE)].sort(byText(({ path }) => path));
  return withFolderName({ ...source, files }, source.folderName);
}

/** Why a source that `withMarketplace` gave has nothing to port for each of `plugins`, where that is so. */
export function findUnportable(source: Source, plugins: readonly AvailablePlugin[]): Map<AvailablePlugin, string> {
  const candidates = findCandidates(buildTree(source));
  const reasons = new Map<AvailablePlugin, string>();
  for (const plugin of plugins) {
    const candidate = candidates.find(({ names }) => names[0] === plugin.name);
    const opened = candidate && peekPlugin(candidate);
    if (!candidate?.isHere) reasons.set(plugin, `the folder of the plugin "${plugin.name}" is missing or empty`);
    else if (opened && opened.components.length + declaredCode(opened).length === 0) {
      reasons.set(plugin, nothingToPort(`the plugin "${plugin.name}"`, [opened]));
    }
  }
  return reasons;
}

/** Names a source after its origin, unless a whole plugin would then be taken for a `skills` or `commands` folder. */
export function withFolderName(source: SourceOnDisk, name: string): SourceOnDisk {
  const pluginFolders = [topFolder(PLUGIN_MANIFEST), ...COMPONENT_FOLDERS];
  const isMisleading =
    COMPONENT_FOLDERS.includes(name) && source.files.some(({ path }) => pluginFolders.includes(topFolder(path)));
  return { ...source, folderName: isMisleading ? '' : name };
}
