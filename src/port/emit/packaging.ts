import { isAbsolute, posix } from 'node:path';
import { asObject } from '../../core/json.js';
import { byText } from '../../core/order.js';
import type { PlannedSetting } from '../../core/plan.js';
import { shellWord } from '../../core/shell.js';
import { scalarText } from '../../source/frontmatter.js';
import { peekJson } from '../../source/json.js';
import { MARKETPLACE, type PluginFile } from '../../source/plugins.js';
import type { MarketplaceFormat } from '../../targets/marketplaces.js';
import { findLicences } from '../files/licences.js';
import type { TargetLayout } from '../layout/index.js';
import { pluginMetadata, requirePluginFormat } from '../layout/plugin.js';
import { slug } from '../names/names.js';
import type { PortOutput, WithOrigin } from '../output.js';
import { ownership, plannedFile } from './owner.js';

/** For plugins that no marketplace lists. A folder's name could differ between checkouts. */
const UNNAMED = 'plugins';
const BLANK = /\{(?<name>folder|plugin|marketplace)\}/g;

/** What makes the plugin layout ready to hand on: licences, a marketplace, and the way to install. */
export function emitPackaging(plugins: readonly PluginFile[], layout: TargetLayout): PortOutput {
  const { target, options } = layout;
  const sorted = plugins.toSorted(byText(({ plugin }) => layout.root(plugin)));
  const [first] = sorted;
  if (!first) return {};
  const { marketplace, install, noun } = requirePluginFormat(target);
  const root = layout.root(first.plugin);
  const pluginName = layout.packageName(first.plugin) ?? '';
  const isListed = marketplace !== undefined && root !== target.id;
  const head = marketplaceHead(sorted, options.prefix);

  const blanks: Record<string, string> = {
    folder: shellWord(asTyped(options.out, isListed ? target.id : root)),
    marketplace: isListed ? head.name : pluginName,
    plugin: pluginName,
  };
  const command = install.replace(BLANK, (_, name: string) => blanks[name] ?? '');
  return {
    files: sorted.flatMap(({ plugin }) =>
      findLicences(plugin).map((file) => plannedFile({ plugin, file }, { path: file.path, bytes: file.bytes }, layout)),
    ),
    settings: isListed ? sorted.flatMap((each) => listing(each, marketplace, head, layout)) : [],
    steps: [{ target: target.id, text: `To install ${sorted.length > 1 ? `one ${noun}` : 'it'}: ${command}` }],
  };
}

/** Each plugin owns its own listing, so that the list stays true when they are converted or removed one by one. */
function listing(
  from: PluginFile,
  format: MarketplaceFormat,
  { name, owner }: ReturnType<typeof marketplaceHead>,
  { target, options }: TargetLayout,
): WithOrigin<PlannedSetting>[] {
  const about = pluginMetadata(from.plugin, options.prefix);
  const file = { path: `${target.id}/${format.path}`, isStrict: true };
  return [
    ...Object.entries(format.head(name, owner)).map(([key, value]) => ({ keys: [key], value, isDefault: true })),
    { keys: ['plugins'], value: format.listing(about, `./${about.name}`), isItem: true },
  ].map((entry) => ({ ...entry, file, target: target.id, ...ownership(from), origin: from.plugin.shownAs }));
}

function marketplaceHead(plugins: readonly PluginFile[], prefix: string | undefined): { name: string; owner: string } {
  const files = new Set(plugins.map(({ plugin }) => (plugin.within?.tree ?? plugin).files.get(MARKETPLACE)));
  const listed = [...files].map(peekJson).find((json) => scalarText(json?.name));
  const name = slug(scalarText(listed?.name) || prefix || UNNAMED);
  return { name, owner: scalarText(asObject(listed?.owner)?.name) || name };
}

/** Without its dot, a runtime takes `out/codex` for a repository on GitHub. */
function asTyped(out = '.', folder: string): string {
  const path = posix.join(out, folder);
  return isAbsolute(path) || path.startsWith('../') ? path : `./${path}`;
}
