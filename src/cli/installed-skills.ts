// A runtime's list of skills holds those that are installed already, which a plan knows nothing of.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toText } from '../core/bytes.js';
import { ignoreErrors, showInside } from '../core/disk.js';
import type { PluginPort } from '../core/plan.js';
import type { Comparison } from '../install/compare/model.js';
import { findOverflow, type ListedSkill } from '../port/emit/skill-list.js';
import { isTrue, readFrontmatter, scalarText } from '../source/frontmatter.js';
import { targetById } from '../targets/index.js';
import type { Target } from '../targets/model.js';
import { acceptedMatcher } from './config/accepted.js';
import type { RunResult } from './result.js';

/** The owner of a skill that this run does not write. */
const EARLIER = Symbol('earlier');
/** As `sideFile.manual` is written. */
const MANUAL_IN_SIDE_FILE = /^\s*allow_implicit_invocation: *false\b/m;
/** Whatever cannot be read, the runtime does not list either. */
const UNREADABLE = ['ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES', 'ELOOP'];

type FolderSkill = ListedSkill<string | undefined | typeof EARLIER>;

/** Checks each runtime's budget again, with the other skills of its folder. */
export function withInstalledSkills(result: RunResult): RunResult {
  if (result.settings.layout !== 'project') return result;
  let amended = result;
  for (const comparison of result.comparisons.filter(({ destination }) => !destination.isFormer)) {
    for (const id of comparison.destination.targets) amended = recount(amended, comparison, targetById(id));
  }
  return amended;
}

function recount(result: RunResult, comparison: Comparison, target: Target): RunResult {
  const { plan, settings } = result;
  const { list } = target.skills;
  if (!plan?.ports || !list) return result;
  const skills = skillsAfter(comparison, target, settings.global ? 'skills' : `${target.projectFolder}/skills`);
  const overflow = findOverflow(skills, list, target.name);
  if (overflow.length === 0) return result;

  const onTarget = plan.ports.flatMap(({ targets }) => targets.filter((each) => each.target === target.id));
  const outdated = new Set(
    onTarget.flatMap(({ findings }) => findings.filter(({ code }) => code === 'skill-list-full')),
  );
  const plugins = new Set(plan.files.map(({ plugin }) => plugin?.name));
  const charge = (port: PluginPort): PluginPort => {
    // A source that is no plugin has no name among the files.
    const own = overflow.filter(({ owner }) => owner === (plugins.has(port.name) ? port.name : undefined));
    const targets = port.targets.map((each) => {
      const kept = each.findings.filter((finding) => !outdated.has(finding));
      return each.target === target.id
        ? { ...each, findings: [...kept, ...own.map(({ diagnostic }) => diagnostic)] }
        : each;
    });
    return { ...port, targets };
  };
  const isAccepted = acceptedMatcher(settings);
  const added = overflow.map(({ diagnostic }) => diagnostic).filter((each) => !isAccepted(each));
  const others = result.diagnostics.filter((each) => !outdated.has(each));
  const diagnostics = plan.diagnostics.filter((each) => !outdated.has(each));
  return {
    ...result,
    plan: { ...plan, diagnostics, ports: plan.ports.map(charge) },
    diagnostics: [...others, ...added],
  };
}

/** The skills that `folder` holds once the changes are made. None, if the run writes them all or none of them. */
function skillsAfter({ destination, changes }: Comparison, { skills }: Target, folder: string): FolderSkill[] {
  const changed = new Map(changes.map((change) => [change.path, change]));
  const skillFile = (name: string): string => `${folder}/${name}/SKILL.md`;
  const onDisk = ignoreErrors(UNREADABLE, () => readdirSync(join(destination.root, folder))) ?? [];
  const earlier = onDisk.filter((name) => !changed.has(skillFile(name)));
  const planned = changes.flatMap(({ path, after }) => {
    const name = path.split('/').at(-2) ?? '';
    return after && path === skillFile(name) ? name : [];
  });
  if (earlier.length === 0 || planned.length === 0) return [];

  const read = (path: string): string => {
    const onDiskNow = (): Uint8Array | undefined =>
      ignoreErrors(UNREADABLE, () => readFileSync(join(destination.root, path)));
    const bytes = changed.has(path) ? changed.get(path)?.after?.bytes : onDiskNow();
    return bytes ? toText(bytes) : '';
  };
  return [...earlier, ...planned].flatMap((name): FolderSkill | [] => {
    const path = skillFile(name);
    const fields = readFrontmatter(read(path));
    const isManual = skills.sideFile
      ? MANUAL_IN_SIDE_FILE.test(read(`${folder}/${name}/${skills.sideFile.path}`))
      : isTrue(fields.get('disable-model-invocation')?.value);
    if (fields.size === 0 || isManual) return [];
    const description = scalarText(fields.get('description')?.value) ?? '';
    const owner = changed.has(path) ? changed.get(path)?.after?.plugin?.name : EARLIER;
    return { path: showInside(destination.shownAs, path), name, description, owner };
  });
}
