import { posix } from 'node:path';
import type { EntryKind, PlanOptions } from '../core/plan.js';
import { type Bundle, skillAround } from '../source/bundles.js';
import type { Entry } from '../source/entries.js';
import { topOf } from '../source/tree.js';
import { SUPPORT_FOLDER } from '../targets/folders.js';
import type { Target } from '../targets/model.js';
import { findHomes, formatOf, type Home, KINDS } from './homes.js';
import { slug } from './naming/names.js';
import type { EntryPage, Report } from './page.js';
import { isOutside, joined, withoutStepsUp } from './paths/destinations.js';
import { pluginNameOf } from './plugin.js';

/** Where everything goes on one target, and under which name. */
export interface Site {
  target: Target;
  options: PlanOptions;
  report: Report;
  /** Every skill, command and agent of the run, chosen or not. */
  pages: readonly EntryPage[];
  /** The plugin that a bundle is written into, in the plugin layout. */
  pluginOf(bundle: Bundle): string | undefined;
  /** What comes before a path from the target's root to make it a planned path. */
  rootOf(bundle: Bundle): string;
  homeOf(entry: Entry): Home;
  /** What an entry of this kind becomes. Undefined if the run has none. */
  sampleOf(kind: EntryKind): Home | undefined;
  /** Where a file or folder of a bundle goes, from the target's root. */
  place(bundle: Bundle, path: string): string;
}

export function siteOf(
  target: Target,
  pages: readonly EntryPage[],
  options: PlanOptions,
  report: Report,
  codeOnly: readonly Bundle[] = [],
): Site {
  const packaged = options.layout === 'plugin' ? [...new Set(pages.map((page) => page.bundle)), ...codeOnly] : [];
  const plugins = new Map(packaged.map((bundle) => [bundle, pluginNameOf(bundle, options.prefix)]));
  const hasSeveral = new Set(plugins.values()).size > 1 || packaged.some(({ hasSiblings }) => hasSiblings);
  const homes = findHomes(target, pages, (page) => plugins.get(page.bundle), options, report);
  const samples = new Map([...homes].map(([entry, home]) => [entry.kind, home]));
  const homeOf = (entry: Entry): Home => homes.get(entry) as Home;
  const folderOf = (kind: EntryKind): string => topOf(formatOf(target, kind).path);
  return {
    target,
    options,
    report,
    pages,
    homeOf,
    pluginOf: (bundle) => plugins.get(bundle),
    sampleOf: (kind) => samples.get(kind),
    rootOf(bundle) {
      if (plugins.has(bundle)) return hasSeveral ? `${target.id}/${plugins.get(bundle)}` : target.id;
      return options.global ? '' : target.projectFolder;
    },
    place(bundle, path) {
      const entry = bundle.entryFiles.get(path);
      if (entry) return homeOf(entry).path;
      const skill = isOutside(path) ? undefined : skillAround(bundle, path);
      if (skill) return posix.join(folderOf('skill'), homeOf(skill).name, path.slice(skill.folder?.length));
      const kind = KINDS.find((each) => path === `${each}s`);
      if (kind) return folderOf(kind);
      const owner = plugins.has(bundle) ? undefined : (bundle.pluginName ?? bundle.scope ?? options.prefix);
      return joined(owner ? `${SUPPORT_FOLDER}/${slug(owner)}` : SUPPORT_FOLDER, withoutStepsUp(path));
    },
  };
}
