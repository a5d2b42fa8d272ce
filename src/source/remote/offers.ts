import { posix } from 'node:path';
import { showInside } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { byText } from '../../core/order.js';
import { declaredCode } from '../code.js';
import { PLUGIN_MANIFEST } from '../component.js';
import { textOf } from '../frontmatter.js';
import { type JsonObject, peekJson, readManifest } from '../json.js';
import type { Source, SourceOnDisk } from '../model.js';
import { findCandidates, MARKETPLACE } from '../plugins.js';
import { buildTree, COMPONENT_FOLDERS, topFolder } from '../tree.js';
import { type Fetched, fileIn } from './fetch.js';
import { listingsOf, placeOf } from './marketplace.js';
import type { Origin } from './origin.js';

/** A plugin that can be chosen. */
export interface Offer {
  name: string;
  /** As its own manifest has it, where that is at hand. */
  ownName: string;
  description: string;
  /** What its marketplace says of it. */
  fields: JsonObject;
  isHere: boolean;
  /** Its folder in the origin, or where else to fetch it. It throws for an entry that cannot be followed. */
  place(): string | Origin;
}

export function listedOffers({ folder, origin }: Fetched, shownAs: string): Offer[] {
  const marketplace = readManifest(fileIn(folder, MARKETPLACE, showInside(shownAs, MARKETPLACE)));
  const nameIn = (inner: string): string | undefined =>
    textOf(peekJson(fileIn(folder, posix.join(inner, PLUGIN_MANIFEST)))?.name) || undefined;
  const rootName = nameIn('');
  return listingsOf(marketplace).map((listing) => {
    const { name, description, fields } = listing;
    // A plugin often lists itself by its repository's address. To follow that would lose the ref that was asked for.
    const inner = listing.folder ?? (name === rootName ? '' : undefined);
    const ownName = (inner !== undefined && nameIn(inner)) || name;
    return {
      name,
      ownName,
      description,
      fields,
      isHere: inner !== undefined,
      place: () => inner ?? placeOf(listing, origin),
    };
  });
}

/** The plugins in an origin that has no marketplace. */
export function unlistedOffers(sources: readonly Source[]): Offer[] {
  return sources
    .flatMap((source) => findCandidates(buildTree(source)))
    .flatMap(({ names: [name], open }) => {
      if (name === undefined) return [];
      const description = textOf(open(() => {})?.manifest?.description) ?? '';
      return { name, ownName: name, description, fields: {}, isHere: true, place: () => '' };
    });
}

/** The source as a marketplace of the plugins that it holds, so that each is ported with what its entry says. */
export function asPlugins(source: SourceOnDisk, chosen: readonly Offer[], listed: readonly Offer[]): SourceOnDisk {
  // The others stay so that a reference to one is reported, unless a chosen name would choose them too.
  const isSibling = ({ isHere, ownName }: Offer): boolean => isHere && !chosen.some(({ name }) => name === ownName);
  const plugins = listed
    .filter((offer) => chosen.includes(offer) || isSibling(offer))
    .map(({ fields, place, isHere }) => ({
      ...fields,
      source: `./${place()}`,
      // A plugin from elsewhere is not the marketplace's root, where `skills` would replace the usual folder.
      skills: isHere ? fields.skills : ['./skills', fields.skills ?? []].flat(),
    }));
  const bytes = Buffer.from(JSON.stringify({ plugins }));
  const list = { path: MARKETPLACE, shownAs: showInside(source.shownAs, MARKETPLACE), bytes, executable: false };
  const files = [list, ...source.files.filter(({ path }) => path !== MARKETPLACE)].sort(byText(({ path }) => path));
  const held = named({ ...source, files }, source.folderName);

  const candidates = findCandidates(buildTree(held));
  for (const { name } of chosen) {
    const bundle = candidates.find(({ names }) => names[0] === name)?.open(() => {});
    if (!bundle)
      throw new InputError(`the folder of the plugin "${name}" is missing or empty. Submodules are not fetched`);
    if (bundle.components.length + declaredCode(bundle).length === 0) {
      throw new InputError(`the plugin "${name}" holds no skill, command or agent to port. Choose another`);
    }
  }
  return held;
}

/** A folder called `skills` is read as a part of a plugin. A whole one may be called so too, after its repository. */
export function named(source: SourceOnDisk, name: string): SourceOnDisk {
  const marks = [topFolder(PLUGIN_MANIFEST), ...COMPONENT_FOLDERS];
  const isMisleading =
    COMPONENT_FOLDERS.includes(name) && source.files.some(({ path }) => marks.includes(topFolder(path)));
  return { ...source, folderName: isMisleading ? '' : name };
}
