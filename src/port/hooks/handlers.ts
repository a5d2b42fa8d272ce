// The handlers in a table of events, and what Claude Code makes of a malformed one.

import type { JSONPath } from 'jsonc-parser';
import * as v from 'valibot';
import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { asObject, type JsonObject } from '../../core/json.js';
import type { Component } from '../../source/component.js';

/** One handler, as its author wrote it. */
export interface DeclaredHook {
  event: string;
  matcher?: string;
  fields: JsonObject;
  place: Place;
  /** The settings that hold it, unless it is a plugin's. */
  settings?: JsonObject;
  /** The skill or agent whose frontmatter holds it. */
  owner?: Component;
}

export interface DeclaredHooks {
  hooks: DeclaredHook[];
  diagnostics: Diagnostic[];
}

/** A table of events, and where each part of it is written. */
export interface EventTable {
  events: unknown;
  locateKey(path: JSONPath): Place;
  settings?: JsonObject;
}

/** `path` starts with the event. */
interface Malformed {
  path: JSONPath;
  place: Place;
  fault: string;
}

export const GUARD_EVENTS = ['PreToolUse', 'PermissionRequest', 'PreSkillShellCommand'];

const text = v.string('must be a string');
const flag = v.optional(v.boolean('must be true or false'));
const common = {
  if: v.optional(text),
  timeout: v.optional(v.pipe(v.number('must be a number'), v.gtValue(0, 'must be above 0'))),
  statusMessage: v.optional(text),
  once: flag,
};
const command = {
  command: text,
  args: v.optional(v.array(text, 'must be a list of strings')),
  shell: v.optional(v.picklist(['bash', 'powershell'], 'must be bash or powershell')),
  async: flag,
};
const ofType = (type: string, own: v.ObjectEntries) =>
  v.object({ type: v.literal(type), ...own, ...common }, 'is missing');
const handlerSchema = v.variant(
  'type',
  [
    ofType('command', command),
    ofType('prompt', { prompt: text }),
    ofType('agent', { prompt: text }),
    ofType('http', { url: text }),
    ofType('mcp_tool', { server: text, tool: text }),
  ],
  'must be command, prompt, agent, http or mcp_tool',
);

/**
 * For the tables that Claude Code loads as one: a plugin's, a settings file's or a frontmatter's.
 * It skips a malformed entry, but loads none of them if that entry may be a guard.
 */
export function readHandlers(tables: readonly EventTable[]): DeclaredHooks {
  const entries = tables.flatMap(readTable);
  const malformed = entries.filter((each) => 'fault' in each);
  const isGuard = ({ path }: Malformed): boolean => GUARD_EVENTS.includes(String(path[0]));
  return {
    hooks: malformed.some(isGuard) ? [] : entries.filter((each) => 'event' in each),
    diagnostics: malformed.map((each) => diagnose(isGuard(each) ? 'bad-guard' : 'bad-hook', each.place, each)),
  };
}

function readTable({ events, locateKey, settings }: EventTable): (DeclaredHook | Malformed)[] {
  const refuse = (path: JSONPath, fault: string): (DeclaredHook | Malformed)[] => [
    { path, place: locateKey(path), fault },
  ];
  const table = asObject(events);
  if (!table) return refuse([], 'the file must be valid JSON, whose "hooks" has a key for each event');
  return Object.entries(table).flatMap(([event, groups]) => {
    if (groups === null) return [];
    if (!Array.isArray(groups)) return refuse([event], `"${event}" must be a list`);
    return groups.flatMap((group, index) => {
      const { hooks, matcher = '' } = asObject(group) ?? {};
      if (!Array.isArray(hooks)) return refuse([event, index], `each item of "${event}" must have a list "hooks"`);
      if (typeof matcher !== 'string') return refuse([event, index, 'matcher'], '"matcher" must be a string');
      return hooks.flatMap((hook, position) => {
        const path = [event, index, 'hooks', position];
        const fields = asObject(hook) ?? {};
        const issue = v.safeParse(handlerSchema, fields).issues?.[0];
        if (issue) return refuse(path, `a hook's "${v.getDotPath(issue)}" ${issue.message}`);
        return { event, matcher: matcher || undefined, fields, place: locateKey(path), settings };
      });
    });
  });
}

/** As a message names it: `PreToolUse (Bash)`. */
export function hookLabel({ event, matcher }: DeclaredHook): string {
  return matcher ? `${event} (${matcher})` : event;
}

/** The program and its arguments, or a command line alone. Nothing for a hook of another type. */
export function commandWords({ fields: { type, command, args = [] } }: DeclaredHook): string[] {
  return type === 'command' ? [command as string, ...(args as string[])] : [];
}
