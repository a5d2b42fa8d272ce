// A runtime's list of skills holds those that are installed already, which a plan knows nothing of.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { toText } from '../core/bytes.js';
import { contains, ignoreErrors, showInside, showPath, withSlashes } from '../core/disk.js';
import type { Io } from '../core/io.js';
import { byText } from '../core/order.js';
import type { PluginPort } from '../core/plan.js';
import type { Comparison } from '../install/compare/model.js';
import { findOverflow, type ListedSkill } from '../port/emit/skill-list.js';
import { uniqueBy } from '../port/output.js';
import { isTrue, readFrontmatter, scalarText } from '../source/frontmatter.js';
import { userFolder } from '../targets/folders.js';
import { targetById } from '../targets/index.js';
import type { Target } from '../targets/model.js';
import { acceptedMatcher } from './config/accepted.js';
import { homeFolder } from './folders.js';
import type { RunResult } from './result.js';

const SKILL_FILE = 'SKILL.md';
/** The owner of a skill that this run does not write. */
const EARLIER = Symbol('earlier');
/** As `sideFile.manual` is written. */
const MANUAL_IN_SIDE_FILE = /^\s*allow_implicit_invocation: *false\b/m;
/** Whatever cannot be read, the runtime does not list either. */
const UNREADABLE = ['ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES', 'ELOOP'];

type FolderSkill = ListedSkill<string | undefined | typeof EARLIER>;

/** Checks each runtime's budget again, with the other skills that it loads. */
export function withInstalledSkills(result: RunResult, io: Io): RunResult {
  if (result.settings.layout !== 'project') return result;
  let amended = result;
  for (const comparison of result.comparisons.filter(({ destination }) => !destination.isFormer)) {
    for (const id of comparison.destination.targets) amended = recount(amended, comparison, targetById(id), io);
  }
  return amended;
}

function recount(result: RunResult, comparison: Comparison, target: Target, io: Io): RunResult {
  const { plan, settings } = result;
  const { list } = target.skills;
  if (!plan?.ports || !list) return result;
  const skills = skillsAfter(comparison, target, listedFolders(result, comparison, target, io));
  const overflow = findOverflow(skills, list, target.name);
  if (overflow.length === 0) return result;

  const onTarget = plan.ports.flatMap(({ targets }) => targets.filter((each) => each.target === target.id));
  const outdated = new Set(
    onTarget.flatMap(({ findings }) => findings.filter(({ code }) => code === 'skill-list-full')),
  );
  const plugins = new Set(plan.files.map(({ plugin }) => plugin?.name));
  const withOverflow = (port: PluginPort): PluginPort => {
    // A source that is no plugin has no name among the files.
    const own = overflow.filter(({ owner }) => owner === (plugins.has(port.name) ? port.name : undefined));
    const targets = port.targets.map((each) => {
      if (each.target !== target.id) return each;
      const kept = each.findings.filter((finding) => !outdated.has(finding));
      return { ...each, findings: [...kept, ...own.map(({ diagnostic }) => diagnostic)] };
    });
    return { ...port, targets };
  };
  const isAccepted = acceptedMatcher(settings);
  const added = overflow.map(({ diagnostic }) => diagnostic).filter((each) => !isAccepted(each));
  const others = result.diagnostics.filter((each) => !outdated.has(each));
  const diagnostics = plan.diagnostics.filter((each) => !outdated.has(each));
  return {
    ...result,
    plan: { ...plan, diagnostics, ports: plan.ports.map(withOverflow) },
    diagnostics: [...others, ...added],
  };
}

/** The absolute paths of `list.folders`. What fails a check must not depend on the user's own folders. */
function listedFolders({ mode, settings }: RunResult, { destination }: Comparison, target: Target, io: Io): string[][] {
  const home = homeFolder(io);
  const own = `~/${target.userFolder.path}/skills`;
  const countsUser = settings.global || (mode !== 'check' && !settings.strict);
  const locate = (folder: string): string | [] => {
    if (!folder.startsWith('~/')) return settings.global ? [] : join(destination.root, folder);
    if (!countsUser) return [];
    if (folder !== own) return join(home, folder.slice(2));
    return join(settings.global ? destination.root : userFolder(target, io.env, home), 'skills');
  };
  return (target.skills.list?.folders ?? []).map((group) => group.flatMap(locate));
}

/** The skills that the runtime lists once the changes are made, in its order. None, if the run writes all or none of them. */
function skillsAfter({ destination, changes }: Comparison, { skills }: Target, groups: string[][]): FolderSkill[] {
  const { root, shownAs } = destination;
  const changed = new Map(changes.map(({ path, after }) => [join(root, path), after]));
  const plannedFiles = [...changed.keys()].filter((location) => basename(location) === SKILL_FILE);
  const filesIn = (folder: string): string[] => {
    const names = ignoreErrors(UNREADABLE, () => readdirSync(folder)) ?? [];
    const planned = plannedFiles.filter((location) => dirname(dirname(location)) === folder);
    return [...new Set([...names.map((name) => join(folder, name, SKILL_FILE)), ...planned])];
  };
  const files = groups.map((group) => group.flatMap(filesIn));
  const isPlanned = (location: string): boolean => changed.has(location);
  if (files.flat().every(isPlanned) || !files.flat().some(isPlanned)) return [];

  const read = (location: string): string => {
    const bytes = isPlanned(location)
      ? changed.get(location)?.bytes
      : ignoreErrors(UNREADABLE, () => readFileSync(location));
    return bytes ? toText(bytes) : '';
  };
  const toSkill = (location: string): FolderSkill | [] => {
    const fields = readFrontmatter(read(location));
    const isManual = skills.sideFile
      ? MANUAL_IN_SIDE_FILE.test(read(join(dirname(location), skills.sideFile.path)))
      : isTrue(fields.get('disable-model-invocation')?.value);
    if (fields.size === 0 || isManual) return [];
    return {
      path: contains(root, location) ? showInside(shownAs, showPath(location, root)) : withSlashes(location),
      name: scalarText(fields.get('name')?.value) || basename(dirname(location)),
      description: scalarText(fields.get('description')?.value) ?? '',
      owner: isPlanned(location) ? changed.get(location)?.plugin?.name : EARLIER,
    };
  };
  const all = files.flatMap((group) => group.flatMap(toSkill).sort(byText(({ name }) => name)));
  return skills.list?.keepsDuplicates ? all : uniqueBy(all, ({ name }) => name);
}
