import { posix } from 'node:path';
import { asObject } from '../../core/json.js';
import { byText } from '../../core/order.js';
import type { PlannedSetting } from '../../core/plan.js';
import { scalarText } from '../../source/frontmatter.js';
import { peekJson } from '../../source/json.js';
import { MARKETPLACE, type PluginFile } from '../../source/plugins.js';
import type { MarketplaceFormat } from '../../targets/marketplaces.js';
import { findLicences } from '../files/licences.js';
import type { TargetLayout } from '../layout/index.js';
import { pluginMetadata, requirePluginFormat } from '../layout/plugin.js';
import { slug } from '../names/names.js';
import type { PortOutput, WithOrigin } from '../output.js';
import { installLine } from './install-line.js';
import { ownership, plannedFile } from './owner.js';

/** For plugins that no marketplace lists. A folder's name could differ between checkouts. */
const UNNAMED = 'plugins';

interface MarketplaceHead {
  name: string;
  owner: string;
}

/** A marketplace's file, and the way from the folder that it lists to the output folder's `<target>/`. */
interface MarketplaceList {
  path: string;
  toPorts: string;
  /** Without one, the author's own stays. */
  head?: MarketplaceHead;
}

/** What makes the plugin layout ready to hand on: licences, marketplaces, and the way to install. */
export function emitPackaging(plugins: readonly PluginFile[], layout: TargetLayout): PortOutput {
  const { target, options } = layout;
  const sorted = plugins.toSorted(byText(({ plugin }) => layout.root(plugin)));
  const [first] = sorted;
  if (!first) return {};
  const format = requirePluginFormat(target);
  const { marketplace } = format;
  const { prefix, repositoryRoot: root } = options;
  const plugin = layout.packageName(first.plugin) ?? '';
  const isAlone = layout.root(first.plugin) === target.id;
  const head = marketplaceHead(sorted, isAlone ? plugin : prefix || UNNAMED);
  const ownName = root?.ownNames[target.id];
  const lists = marketplace ? marketplaceLists(marketplace, head, isAlone, layout) : [];
  const installable = {
    plugin,
    marketplace: ownName ?? (lists.length > 0 ? head.name : plugin),
    folder: marketplace ? target.id : layout.root(first.plugin),
  };
  const lead = `To install ${sorted.length > 1 ? `one ${format.noun}` : 'it'}${root?.remote ? ', once this is pushed' : ''}`;
  return {
    files: sorted.flatMap(({ plugin }) =>
      findLicences(plugin).map((file) => plannedFile({ plugin, file }, { path: file.path, bytes: file.bytes }, layout)),
    ),
    settings: marketplace
      ? lists.flatMap((list) => sorted.flatMap((each) => listing(each, marketplace, list, layout)))
      : [],
    steps: [{ target: target.id, text: `${lead}: ${installLine(format, installable, options)}` }],
  };
}

function marketplaceLists(
  { path }: MarketplaceFormat,
  head: MarketplaceHead,
  isAlone: boolean,
  { target, options }: TargetLayout,
): MarketplaceList[] {
  // A lone plugin is a marketplace of its own already.
  const inOutput = isAlone ? [] : [{ path: `${target.id}/${path}`, toPorts: '', head }];
  const root = options.repositoryRoot;
  if (!root) return inOutput;
  const atRoot = { path: posix.join(root.up, path), toPorts: posix.join(root.out, target.id) };
  return [...inOutput, root.ownNames[target.id] ? atRoot : { ...atRoot, head }];
}

/** Each plugin owns its own listing, so that the list stays true when they are converted or removed one by one. */
function listing(
  from: PluginFile,
  format: MarketplaceFormat,
  { path, toPorts, head }: MarketplaceList,
  { target, options, root }: TargetLayout,
): WithOrigin<PlannedSetting>[] {
  const about = pluginMetadata(from.plugin, options.prefix);
  const folder = posix.join(toPorts, posix.relative(target.id, root(from.plugin)));
  const defaults = Object.entries(head ? format.head(head.name, head.owner) : {});
  const file = { path, isStrict: true };
  return [
    ...defaults.map(([key, value]) => ({ keys: [key], value, isDefault: true })),
    { keys: ['plugins'], value: format.listing(about, `./${folder}`), isItem: true },
  ].map((entry) => ({ ...entry, file, target: target.id, ...ownership(from), origin: from.plugin.shownAs }));
}

function marketplaceHead(plugins: readonly PluginFile[], unlisted: string): MarketplaceHead {
  const files = new Set(plugins.map(({ plugin }) => (plugin.within?.tree ?? plugin).files.get(MARKETPLACE)));
  const listed = [...files].map(peekJson).find((json) => scalarText(json?.name));
  const name = slug(scalarText(listed?.name) || unlisted);
  return { name, owner: scalarText(asObject(listed?.owner)?.name) || name };
}
