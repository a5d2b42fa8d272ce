import { posix } from 'node:path';
import { diagnose } from '../diagnostics/index.js';
import type { PlanOptions } from '../output/model.js';
import { type Bundle, skillAround } from '../source/bundles.js';
import type { Entry, Kind } from '../source/entries.js';
import { isTrue } from '../source/frontmatter.js';
import { SUPPORT_FOLDER } from '../targets/folders.js';
import type { Format, Target } from '../targets/model.js';
import { settleNames, slug, wantedName } from './names.js';
import { type EntryPage, field, type Report } from './page.js';
import { pluginNameOf } from './plugin.js';

/** What a skill, command or agent becomes on one target. */
export interface Home {
  kind: Kind;
  format: Format;
  name: string;
  /** With the plugin's name, where the runtime adds it. */
  fullName: string;
  /** From the target's root. */
  path: string;
  invocation: string;
}

/** Where everything goes on one target, and under which name. */
export interface Site {
  target: Target;
  options: PlanOptions;
  report: Report;
  /** What comes before a path from the target's root to make it a planned path. */
  rootOf(bundle: Bundle): string;
  homeOf(entry: Entry): Home;
  /** Where a file or folder of a bundle goes, from the target's root. */
  place(bundle: Bundle, path: string): string;
}

const KIND_ORDER: readonly Kind[] = ['skill', 'command', 'agent'];

export function siteOf(target: Target, pages: readonly EntryPage[], options: PlanOptions, report: Report): Site {
  const bundles = [...new Set(pages.map((page) => page.bundle))];
  const plugins = new Map(bundles.map((bundle) => [bundle, pluginNameOf(bundle, options.prefix)]));
  const isPlugin = options.layout === 'plugin';
  const hasSeveral = new Set(plugins.values()).size > 1;
  const namespaces = isPlugin && target.plugin?.namespaces;
  const rootOf = (bundle: Bundle): string => {
    if (isPlugin) return hasSeveral ? `${target.id}/${plugins.get(bundle)}` : target.id;
    return options.global ? '' : target.projectFolder;
  };

  const claims = pages.toSorted(byPrecedence).map((page) => {
    const kind = kindOn(target, page, options);
    const format = formatOf(target, kind);
    const prefix = options.prefix ?? page.bundle.pluginName;
    const wanted = wantedName(page, format, prefix, namespaces ? plugins.get(page.bundle) : undefined);
    // Skills and commands are both invoked as `/name`, so they share their names.
    return {
      page,
      format,
      wanted,
      emitted: kind,
      kind: page.entry.kind,
      scope: `${rootOf(page.bundle)} ${kind === 'agent'}`,
    };
  });
  const homes = new Map<Entry, Home>();
  for (const { page, format, wanted, emitted, name, lostTo } of settleNames(claims)) {
    if (lostTo) {
      const code = page.entry.kind === 'agent' && emitted === 'skill' ? 'agent-renamed' : 'name-clash';
      report(diagnose(code, { path: page.file.shownAs }, { wanted, name, other: lostTo.page.file.shownAs }));
    }
    const fullName = namespaces ? `${plugins.get(page.bundle)}:${name}` : name;
    const path = named(format.path, name.replaceAll(':', '/'));
    homes.set(page.entry, {
      kind: emitted,
      format,
      name,
      fullName,
      path,
      invocation: named(format.invocation, fullName),
    });
  }

  const homeOf = (entry: Entry): Home => homes.get(entry) as Home;
  function place(bundle: Bundle, path: string): string {
    const entry = bundle.entryFiles.get(path);
    if (entry) return homeOf(entry).path;
    const skill = skillAround(bundle, path);
    if (skill) return posix.join('skills', homeOf(skill).name, path.slice(skill.folder?.length));
    const kind = KIND_ORDER.find((each) => path === `${each}s`);
    if (kind) return posix.dirname(named(formatOf(target, kind).path.replace('/SKILL.md', ''), 'x'));
    const owner = isPlugin ? undefined : (bundle.pluginName ?? options.prefix);
    return posix.join(SUPPORT_FOLDER, owner ? slug(owner) : '', path);
  }
  return { target, options, report, rootOf, homeOf, place };
}

export function named(pattern: string, name: string): string {
  return pattern.replace('{name}', () => name);
}

export function isManual(page: EntryPage): boolean {
  return isTrue(field(page, 'disable-model-invocation'));
}

export function hasManualSkills({ skills }: Target): boolean {
  return skills.manualFile !== undefined || skills.keys === 'all' || skills.keys.includes('disable-model-invocation');
}

function formatOf(target: Target, kind: Kind): Format {
  return target[`${kind}s`] ?? target.skills;
}

/** A kind that the target lacks becomes a skill. A manual skill becomes a command where only that keeps it manual. */
function kindOn(target: Target, page: EntryPage, { layout, global }: PlanOptions): Kind {
  const kind = page.entry.kind === 'skill' && isManual(page) && !hasManualSkills(target) ? 'command' : page.entry.kind;
  if (kind === 'skill') return kind;
  const format = target[`${kind}s`];
  const isHeld = layout === 'plugin' ? target.plugin?.holds.includes(`${kind}s`) : !(global && format?.projectOnly);
  return format && isHeld ? kind : 'skill';
}

function byPrecedence({ entry: a }: EntryPage, { entry: b }: EntryPage): number {
  return KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || a.segments.length - b.segments.length;
}
