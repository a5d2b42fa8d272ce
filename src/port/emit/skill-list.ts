import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { byText, groupBy } from '../../core/order.js';
import { decode } from '../../source/decode.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { SkillList } from '../../targets/model.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { hasManualSkills, isManual } from '../layout/locations.js';
import type { Selection } from '../select/index.js';

export interface ListedSkill<Owner> {
  /** As diagnostics print it. */
  path: string;
  name: string;
  description: string;
  owner: Owner;
}

type ShippedFiles = Pick<Selection, 'scans' | 'copies'>;

const SKILL_FILE = '/SKILL.md';
const OPENS_FRONTMATTER = /^\s*---/;

/** Reports the skills that a runtime's model would not be told of, and files that it would be offered as skills. */
export function* checkSkillList(shipped: ShippedFiles, layout: TargetLayout): Generator<Diagnostic> {
  const { list, searchDepth } = layout.target.skills;
  if (searchDepth) yield* checkNested(shipped, searchDepth, layout);
  if (!list) return;
  // Plugins are installed one by one, so only each by itself is sure to be listed together.
  const installs = groupBy(listedSkills(shipped, layout), ({ owner }) => layout.packageName(owner));
  for (const skills of installs.values()) {
    const sorted = skills.toSorted(byText(({ name }) => name));
    for (const { diagnostic } of findOverflow(sorted, list, layout.target.name)) yield diagnostic;
  }
}

function listedSkills({ scans }: ShippedFiles, { target, locate }: TargetLayout): ListedSkill<SourcePlugin>[] {
  const hidesManual = hasManualSkills(target);
  return scans.flatMap((scan) => {
    const doc = scan.doc as ComponentFile;
    if (!scan.doc.component) return [];
    const { kind, fullName, format } = locate(doc.component);
    if (kind !== 'skill' || (hidesManual && isManual(doc))) return [];
    return {
      path: doc.file.shownAs,
      owner: doc.plugin,
      name: fullName,
      description: scan.description.text.slice(0, format.maxDescription),
    };
  });
}

/** One finding for each owner of a skill that does not fit, at the first such skill. `skills` are in the list's order. */
export function findOverflow<Owner>(
  skills: readonly ListedSkill<Owner>[],
  { room, reserved, cost, effect, remedy }: SkillList,
  runtime: string,
): { owner: Owner; diagnostic: Diagnostic }[] {
  let left = skills.reduce((rest, { name }) => rest - (reserved?.(name) ?? 0), room);
  let fitting = 0;
  for (const { name, description } of skills) {
    left -= cost(name, description);
    if (left >= 0) fitting++;
  }
  return [...groupBy(skills.slice(fitting), ({ owner }) => owner)].map(([owner, [first]]) => {
    const data = { runtime, fitting, count: skills.length, effect, remedy };
    return { owner, diagnostic: diagnose('skill-list-full', { path: first?.path ?? '' }, data) };
  });
}

/** Once for each skill, since one may hold dozens. */
function* checkNested(
  { scans, copies }: ShippedFiles,
  searchDepth: number,
  layout: TargetLayout,
): Generator<Diagnostic> {
  const { target, outputPath } = layout;
  const [skillsFolder] = target.skills.path.split('/');
  const supporting = [...scans.map(({ doc }) => doc).filter(({ component }) => !component), ...copies];
  const nested = supporting.flatMap(({ plugin, file }) => {
    if (!file.path.endsWith(SKILL_FILE)) return [];
    const [top, ...folders] = outputPath(plugin, file.path).split('/').slice(0, -1);
    const isFound = top === skillsFolder && folders.length <= searchDepth && !folders.some(isHidden);
    if (!isFound || !OPENS_FRONTMATTER.test(decode(file.bytes)?.text ?? '')) return [];
    const [skill, ...inside] = folders;
    return { skill: `${layout.root(plugin)}/${skill}`, path: file.shownAs, name: inside.join('/') + SKILL_FILE };
  });
  for (const [first, ...others] of groupBy(nested, ({ skill }) => skill).values()) {
    const data = { runtime: target.name, others: others.map(({ name }) => name) };
    if (first) yield diagnose('nested-skill', { path: first.path }, data);
  }
}

function isHidden(folder: string): boolean {
  return folder.startsWith('.');
}
