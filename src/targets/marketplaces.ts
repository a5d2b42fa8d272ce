import type { Fields } from './fields.js';

/** What a plugin says of itself. */
export interface PluginMetadata extends Fields {
  name: string;
  version: string;
  description: string;
  author?: Fields;
}

/** The file that lists a folder's plugins, so that a runtime installs them by name. */
export interface MarketplaceFormat {
  path: string;
  /** The lists that the runtime reads in its place. */
  hiddenBy?: readonly string[];
  /** Its keys besides `plugins`. */
  head(name: string, owner: string): Fields;
  /** `folder` starts with `./`. */
  listing(about: PluginMetadata, folder: string): Fields;
}

export const copilotMarketplace: MarketplaceFormat = {
  path: '.github/plugin/marketplace.json',
  hiddenBy: ['marketplace.json', '.plugin/marketplace.json'],
  head: (name, owner) => ({ name, owner: { name: owner } }),
  listing: ({ name, version, description }, source) => ({ name, version, description, source }),
};

export const codexMarketplace: MarketplaceFormat = {
  path: '.agents/plugins/marketplace.json',
  head: (name) => ({ name }),
  listing: ({ name }, path) => ({ name, source: { source: 'local', path } }),
};

const STEPS_UP = /^(?:\.\.\/)*/;

/** Whether a path from the output folder is a list at the repository's root: the one place outside it that a run changes. */
export function isRootMarketplace(path: string): boolean {
  return [copilotMarketplace, codexMarketplace].some((each) => each.path === path.replace(STEPS_UP, ''));
}

/** Makes a plugin's folder a marketplace of one, under the plugin's name. */
export function ownMarketplace(
  { path, head, listing }: MarketplaceFormat,
  about: PluginMetadata,
): Record<string, Fields> {
  return { [path]: { ...head(about.name, String(about.author?.name ?? about.name)), plugins: [listing(about, './')] } };
}
