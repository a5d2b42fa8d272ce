// How the hook adapter tells that a skill is loaded, or that an agent makes a call.

import { posix } from 'node:path';
import type { HookScope, WatchedSkill } from '../../core/hooks/scope.js';
import { escapeRegExp } from '../../core/pattern.js';
import { hasConsent } from '../../core/plan.js';
import type { Component } from '../../source/component.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import { deniedTools } from '../frontmatter/grant.js';
import { originalName } from '../hooks/names.js';
import { adaptedHooks } from '../hooks/rules.js';
import type { TargetLayout } from '../layout/index.js';

/** Undefined where the target cannot keep a hook to the component. */
export function scopeFor(component: Component, { target, locate }: TargetLayout): HookScope | undefined {
  const { kind, name, fullName } = locate(component);
  const hooks = adaptedHooks(target);
  if (!hooks) return undefined;
  if (component.kind !== 'agent') return { skill: name };
  // Nothing marks the end of an agent that has become a skill.
  return kind === 'agent' && hooks.namesAgent ? { agent: fullName } : undefined;
}

/** `from` is the adapter's folder, from the target's root. */
export function watchedSkills(
  scopes: readonly (HookScope | undefined)[],
  docs: readonly ComponentFile[],
  from: string,
  layout: TargetLayout,
): Record<string, WatchedSkill> | undefined {
  const names = new Set(scopes.flatMap((scope) => (scope && 'skill' in scope ? scope.skill : [])));
  const locations = docs
    .filter(({ component }) => component.kind !== 'agent')
    .map(({ component }) => layout.locate(component));
  const pairs = locations
    .filter(({ name }) => names.has(name))
    .map(({ doc, name, fullName, invocation }): [string, WatchedSkill] => {
      const { plugin, component } = doc;
      const original = `/${originalName(doc)}`;
      // Codex takes `$name` anywhere in a prompt.
      const typed = [invocation, original].map((each) => (each.startsWith('/') ? '^' : '') + escapeRegExp(each));
      const isRead = !layout.target.tools?.Skill;
      const skill = {
        names: [...new Set([name, fullName])],
        prompt: `(?:${typed.join('|')})(?![\\w-])|${escapeRegExp(loadedNote(name))}`,
        reading: isRead ? String.raw`\b${escapeRegExp(name)}(?![\w-]).*SKILL\.md` : undefined,
        folder: posix.relative(`/${from}`, `/${layout.outputPath(plugin, component.folder ?? '')}`) || '.',
      };
      return [name, skill];
    });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** For a skill or a command. Some runtimes give a hook its text in place of what the user typed. */
export function scopeNotes(doc: ComponentFile, layout: TargetLayout): string[] {
  const { name } = layout.locate(doc.component);
  if (doc.component.kind === 'agent') return [];
  const denied = deniedTools(doc);
  const hasHooks = Boolean(field(doc, 'hooks')) && hasConsent('hooks', layout.options);
  const isWatched = (hasHooks || denied.length > 0) && adaptedHooks(layout.target);
  return [
    ...(isWatched ? [loadedNote(name)] : []),
    ...(denied.length > 0 ? [`Never use ${denied.join(', ')} during this work.`] : []),
  ];
}

function loadedNote(name: string): string {
  return `The hooks of \`${name}\` are active from here on.`;
}
