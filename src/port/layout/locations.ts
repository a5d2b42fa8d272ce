import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { ComponentKind, PlanOptions } from '../../core/plan.js';
import type { Component } from '../../source/component.js';
import { isTrue } from '../../source/frontmatter.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { Format, Target } from '../../targets/model.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import { type CheckedOverride, configError, findOverrides } from '../frontmatter/overrides.js';
import {
  byTypedName,
  claudeName,
  isForUsers,
  type NameClaim,
  settleNames,
  type WantedName,
  wantedName,
} from '../names/names.js';
import { onlyCalls, withWrapper } from '../names/wrappers.js';

/** What a skill, command or agent becomes on one target. */
export interface OutputLocation {
  /** What is written there. A command that only calls a skill has that skill's location. */
  doc: ComponentFile;
  kind: ComponentKind;
  format: Format;
  name: string;
  /** As the model knows it: with the plugin's name, where the runtime adds it. */
  fullName: string;
  /** From the target's root. */
  path: string;
  invocation: string;
  override?: CheckedOverride;
}

interface ComponentClaim extends NameClaim, WantedName {
  doc: ComponentFile;
  portedKind: ComponentKind;
  format: Format;
  namespace?: string;
}

/** In the order in which they get a name that several want. */
export const KINDS: readonly ComponentKind[] = ['skill', 'command', 'agent'];

/** `packageName` names the package that a file is written into, and gives undefined outside the plugin layout. */
export function assignLocations(
  target: Target,
  docs: readonly ComponentFile[],
  packageName: (doc: ComponentFile) => string | undefined,
  options: PlanOptions,
): { locations: Map<Component, OutputLocation>; diagnostics: Diagnostic[] } {
  const writtenName = sourceNamer(docs);
  const overrides = findOverrides(target, docs, (doc) => formatFor(target, outputKind(target, doc, options)), options);
  const claims = docs.toSorted(byPrecedence).map((doc): ComponentClaim => {
    const portedKind = outputKind(target, doc, options);
    const format = formatFor(target, portedKind);
    const namespace = target.plugin?.namespaces?.includes(`${portedKind}s`) ? packageName(doc) : undefined;
    const { wanted, change } =
      overriddenName(overrides.get(doc), format, target) ??
      wantedName(writtenName(doc), format, options.prefix ?? doc.plugin.pluginName, namespace);
    // Skills and commands are both invoked as `/name`, so they share their names.
    const scope = `${packageName(doc)} ${portedKind === 'agent'}`;
    const isTaken = format.builtIn?.includes(wanted);
    return { doc, portedKind, format, namespace, wanted, change, scope, kind: doc.component.kind, isTaken };
  });
  const { contenders, wrappers } = pairSameNames(claims);
  const locations = new Map<Component, OutputLocation>();
  const merged = new Map<Component, OutputLocation>();
  const diagnostics: Diagnostic[] = [];
  for (const claim of settleNames(contenders)) {
    const { doc, name } = claim;
    const wrapper = wrappers.get(doc);
    const override = overrides.get(doc) ?? (wrapper && overrides.get(wrapper));
    const location = { ...toLocation(claim, name, target), doc: withWrapper(doc, wrapper), override };
    locations.set(doc.component, location);
    diagnostics.push(...checkName(claim, target));
    if (!wrapper) continue;
    merged.set(wrapper.component, location);
    diagnostics.push(diagnose('command-merged', { path: wrapper.file.shownAs }, { skill: doc.file.shownAs, name }));
  }
  return { locations: new Map([...merged, ...locations]), diagnostics };
}

function toLocation(
  { doc, portedKind: kind, format, namespace }: ComponentClaim,
  name: string,
  target: Target,
): OutputLocation {
  const typed = namespace ? `${namespace}:${name}` : name;
  return {
    doc,
    kind,
    format,
    name,
    fullName: target.plugin?.onlyTyped?.includes(`${kind}s`) ? name : typed,
    path: fillName(format.path, name.replaceAll(':', '/')),
    invocation: fillName(format.invocation, typed),
  };
}

/** A name from the config is taken as it stands, with no prefix. */
function overriddenName(override: CheckedOverride | undefined, format: Format, target: Target): WantedName | undefined {
  if (override?.name === undefined) return undefined;
  const { wanted } = wantedName(override.name, format, undefined);
  if (wanted === override.name) return { wanted };
  throw configError(`${override.shownAs}.name`, `is not a valid name on ${target.name}. Did you mean "${wanted}"?`);
}

/** An agent's sub-folders are part of its name only where they tell it from another of its plugin. */
function sourceNamer(docs: readonly ComponentFile[]): (doc: ComponentFile) => string {
  const lastPart = (doc: ComponentFile): string =>
    claudeName(doc)
      .split(':')
      .slice(doc.component.segments.length - 1)
      .join(':');
  const agents = new Map<SourcePlugin, string[]>(docs.map(({ plugin }) => [plugin, []]));
  for (const doc of docs) if (doc.component.kind === 'agent') agents.get(doc.plugin)?.push(lastPart(doc));
  return (doc) => {
    if (doc.component.kind !== 'agent' || doc.component.segments.length === 1) return claudeName(doc);
    const own = lastPart(doc);
    const isAlone = agents.get(doc.plugin)?.filter((name) => name === own).length === 1;
    return isAlone ? own : claudeName(doc);
  };
}

/**
 * Settles each skill and command of one plugin that want one name. A command that only calls the skill gives up its
 * claim. One that users reached by that name goes before the skill.
 */
function pairSameNames(claims: readonly ComponentClaim[]): {
  contenders: ComponentClaim[];
  wrappers: Map<ComponentFile, ComponentFile>;
} {
  const claimKey = ({ scope, wanted }: ComponentClaim): string => `${scope}/${wanted}`;
  const skills = new Map(
    claims.toReversed().flatMap((claim) => (claim.kind === 'skill' ? [[claimKey(claim), claim]] : [])),
  );
  const wrappers = new Map<ComponentFile, ComponentFile>();
  const first: ComponentClaim[] = [];
  const others: ComponentClaim[] = [];
  for (const claim of claims) {
    const skill = claim.kind === 'command' ? skills.get(claimKey(claim)) : undefined;
    if (skill?.doc.plugin !== claim.doc.plugin || wrappers.has(skill.doc)) others.push(claim);
    else if (onlyCalls(claim.doc, skill.doc, skill.format)) wrappers.set(skill.doc, claim.doc);
    else if (winsTypedName(claim.doc, skill.doc)) first.push(claim);
    else others.push(claim);
  }
  return { contenders: [...first, ...others], wrappers };
}

function winsTypedName(command: ComponentFile, skill: ComponentFile): boolean {
  return claudeName(command) === claudeName(skill) ? byTypedName(command, skill) < 0 : !isForUsers(skill);
}

function* checkName(
  claim: ComponentClaim & { name: string; lostTo?: ComponentClaim },
  target: Target,
): Generator<Diagnostic> {
  const { doc, wanted, change, name, lostTo } = claim;
  const place = { path: doc.file.shownAs };
  const written = claudeName(doc);
  const other = lostTo?.doc.file.shownAs ?? `a built-in of ${target.name}`;
  const causes = {
    cut: `${target.name} does not take its letters or its length`,
    respelt: 'ported names have only lower-case letters, digits and hyphens',
  };
  const cause = name === wanted ? change && causes[change] : `"${wanted}" is the name of ${other}`;
  if (cause) yield diagnose('renamed', place, { written, name, cause });
}

export function fillName(pattern: string, name: string): string {
  return pattern.replace('{name}', () => name);
}

export function isManual(doc: ComponentFile): boolean {
  return isTrue(field(doc, 'disable-model-invocation'));
}

export function hasManualSkills({ skills }: Target): boolean {
  const { sideFile, manualFields, keys } = skills;
  return Boolean(sideFile ?? manualFields) || keys === 'all' || keys.includes('disable-model-invocation');
}

export function formatFor(target: Target, kind: ComponentKind): Format {
  return target[`${kind}s`] ?? target.skills;
}

/** A kind that the target lacks becomes a skill. A manual skill becomes a command where only that keeps it manual. */
function outputKind(target: Target, doc: ComponentFile, { layout }: PlanOptions): ComponentKind {
  const kind =
    doc.component.kind === 'skill' && isManual(doc) && !hasManualSkills(target) ? 'command' : doc.component.kind;
  if (kind === 'skill') return kind;
  const format = target[`${kind}s`];
  if (format?.skillFile && doc.component.segments.at(-1)?.toLowerCase() === format.skillFile) return 'skill';
  const isPackaged = layout !== 'plugin' || target.plugin?.holds.includes(`${kind}s`);
  return format && isPackaged ? kind : 'skill';
}

function byPrecedence({ component: a }: ComponentFile, { component: b }: ComponentFile): number {
  return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.segments.length - b.segments.length;
}
