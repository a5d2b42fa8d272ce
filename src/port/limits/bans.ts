// A skill or an agent whose explicit ban a target cannot enforce is left out there.

import { usualName } from '../../core/claude-tools.js';
import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import type { LeftOut } from '../../core/plan.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { plannedPath } from '../emit/owner.js';
import { deniedTools, EDITS_FILES, isReadOnly, placeOfBan, readGrant, wholeTool } from '../frontmatter/grant.js';
import { checkHook } from '../hooks/compatibility.js';
import { hookLabel } from '../hooks/handlers.js';
import type { Hook } from '../hooks/hook.js';
import type { FoundHooks } from '../hooks/index.js';
import { adaptedHooks } from '../hooks/rules.js';
import type { TargetLayout } from '../layout/index.js';
import { hasManualSkills, isManual, type OutputLocation } from '../layout/locations.js';
import type { Choice } from '../select/choice.js';
import { scopeFor } from './scope.js';

interface Ban {
  what: string;
  place: Place;
}

interface CheckedBans {
  /** What is still to be ported. */
  choice: Choice;
  leftOut: LeftOut[];
  diagnostics: Diagnostic[];
}

export function checkBans(choice: Choice, hooks: FoundHooks, layout: TargetLayout): CheckedBans {
  const { target, options } = layout;
  const docs = target.isClaudeCode ? [] : layout.components.filter(({ component }) => choice.components.has(component));
  const leftOut: LeftOut[] = [];
  const diagnostics: Diagnostic[] = [];
  const banned = new Set<OutputLocation>();
  for (const doc of docs) {
    const bans = [
      ...manualBan(doc, layout),
      ...toolBan(doc, layout),
      ...guardBans(doc, hooks.byPlugin.get(doc.plugin), layout),
    ];
    if (!bans[0]) continue;
    const location = layout.locate(doc.component);
    const about = { runtime: target.name, name: location.name, bans: bans.map(({ what }) => what) };
    const diagnostic = diagnose('ban-not-enforced', bans[0].place, { ...about, isPorted: false });
    const entry = { target: target.id, path: plannedPath(layout, doc.plugin, location.path), diagnostic };
    if (options.portAnyway?.(entry)) {
      diagnostics.push(diagnose('ban-not-enforced', bans[0].place, { ...about, isPorted: true }));
      continue;
    }
    banned.add(location);
    leftOut.push(entry);
    diagnostics.push(diagnostic);
  }
  if (banned.size === 0) return { choice, leftOut, diagnostics };
  // A command that only calls a skill shares its location, and so is left out with it.
  const components = new Set([...choice.components].filter((component) => !banned.has(layout.locate(component))));
  return { choice: { ...choice, components }, leftOut, diagnostics };
}

function* manualBan(doc: ComponentFile, { target, locate }: TargetLayout): Generator<Ban> {
  if (doc.component.kind === 'agent' || !isManual(doc)) return;
  if (locate(doc.component).kind !== 'skill' || hasManualSkills(target)) return;
  yield { what: 'disable-model-invocation', place: doc.placeOfKey('disable-model-invocation') };
}

function* toolBan(doc: ComponentFile, layout: TargetLayout): Generator<Ban> {
  const unheld = deniedTools(doc).filter((tool) => !enforcesBan(doc, wholeTool(tool), layout));
  if (unheld.length > 0) yield { what: `the ban on ${unheld.join(', ')}`, place: placeOfBan(doc) };
}

function enforcesBan(doc: ComponentFile, tool: string, layout: TargetLayout): boolean {
  const { agents, lacksTools = [] } = layout.target;
  const { component } = doc;
  if (lacksTools.map(usualName).includes(tool)) return true;
  if (component.kind !== 'agent') {
    const isUnseen = adaptedHooks(layout.target)?.unseenTools?.includes(tool);
    return scopeFor(component, layout) !== undefined && !isUnseen;
  }
  if (layout.locate(component).kind !== 'agent') return false;
  const grant = readGrant(doc);
  return (
    agents?.enforces !== 'read-only' || Boolean(grant && isReadOnly(grant) && [...EDITS_FILES, 'Bash'].includes(tool))
  );
}

/** Without consent there are no hooks, and so no guard that the user asked for. */
function guardBans(
  { component, plugin }: ComponentFile,
  hooks: readonly Hook[] | undefined,
  layout: TargetLayout,
): Ban[] {
  const support = layout.target.hooks;
  return (hooks ?? [])
    .filter(({ owner, event }) => owner === component && event === 'PreToolUse')
    .filter(
      (hook) => !support || checkHook(hook, plugin, layout).diagnostics.some(({ code }) => code === 'hook-not-ported'),
    )
    .map((hook) => ({ what: `the guard ${hookLabel(hook)}`, place: hook.place }));
}
