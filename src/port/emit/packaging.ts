import { isAbsolute, posix } from 'node:path';
import { byText } from '../../core/order.js';
import type { PlannedSetting } from '../../core/plan.js';
import { shellWord } from '../../core/shell.js';
import { textOf } from '../../source/frontmatter.js';
import { asObject, peekJson } from '../../source/json.js';
import { MARKETPLACE, type PluginFile, type SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { MarketplaceFormat } from '../../targets/marketplaces.js';
import type { Draft } from '../draft.js';
import { findLicences } from '../files/licences.js';
import type { TargetLayout } from '../layout/index.js';
import { pluginMetadata, requirePluginFormat } from '../layout/plugin.js';
import { slug } from '../names/names.js';
import { ownership, plannedPath } from './owner.js';

/** For plugins that no marketplace lists. A folder's name could differ between checkouts. */
const UNNAMED = 'plugins';
const BLANK = /\{(?<name>folder|plugin|marketplace)\}/g;

/** What makes the plugin layout ready to hand on: licences, a marketplace, and the way to install. Gives the files used. */
export function planPackaging(plugins: readonly PluginFile[], layout: TargetLayout, draft: Draft): TreeFile[] {
  const { target, options } = layout;
  const sorted = plugins.toSorted(byText(({ plugin }) => layout.root(plugin)));
  const [first] = sorted;
  if (!first) return [];
  const { marketplace, install, noun } = requirePluginFormat(target);
  const root = layout.root(first.plugin);
  const pluginName = layout.packageName(first.plugin) ?? '';
  const isListed = marketplace !== undefined && root !== target.id;
  const head = marketplaceHead(sorted, options.prefix);
  if (isListed) for (const each of sorted) list(each, marketplace, head, layout, draft);

  const blanks: Record<string, string> = {
    folder: shellWord(asTyped(options.out, isListed ? target.id : root)),
    marketplace: isListed ? head.name : pluginName,
    plugin: pluginName,
  };
  const command = install.replace(BLANK, (_, name: string) => blanks[name] ?? '');
  draft.addStep({ target: target.id, text: `To install ${sorted.length > 1 ? `one ${noun}` : 'it'}: ${command}` });
  return sorted.flatMap(({ plugin }) => ship(plugin, layout, draft));
}

/** Each plugin owns its own listing, so that the list stays true when they are converted or removed one by one. */
function list(
  { plugin, file }: PluginFile,
  format: MarketplaceFormat,
  { name, owner }: ReturnType<typeof marketplaceHead>,
  { target, options }: TargetLayout,
  draft: Draft,
): void {
  const about = pluginMetadata(plugin, options.prefix);
  const add = (component: Pick<PlannedSetting, 'keys' | 'value' | 'isItem' | 'isDefault'>): void =>
    draft.addSetting(
      {
        ...component,
        file: { path: `${target.id}/${format.path}`, isStrict: true },
        target: target.id,
        ...ownership({ plugin, file }),
      },
      plugin.shownAs,
    );
  for (const [key, value] of Object.entries(format.head(name, owner))) add({ keys: [key], value, isDefault: true });
  add({ keys: ['plugins'], value: format.listing(about, `./${about.name}`), isItem: true });
}

function marketplaceHead(plugins: readonly PluginFile[], prefix: string | undefined): { name: string; owner: string } {
  const files = new Set(plugins.map(({ plugin }) => (plugin.within?.tree ?? plugin).files.get(MARKETPLACE)));
  const listed = [...files].map(peekJson).find((json) => textOf(json?.name));
  const name = slug(textOf(listed?.name) || prefix || UNNAMED);
  return { name, owner: textOf(asObject(listed?.owner)?.name) || name };
}

function ship(plugin: SourcePlugin, layout: TargetLayout, draft: Draft): TreeFile[] {
  const files = findLicences(plugin);
  for (const file of files) {
    const { path, bytes, shownAs } = file;
    const owner = { target: layout.target.id, ...ownership({ plugin, file }) };
    draft.addFile({ path: plannedPath(layout, plugin, path), bytes, executable: false, ...owner }, shownAs);
  }
  return files;
}

/** Without its dot, a runtime takes `out/codex` for a repository on GitHub. */
function asTyped(out = '.', folder: string): string {
  const path = posix.join(out, folder);
  return isAbsolute(path) || path.startsWith('../') ? path : `./${path}`;
}
