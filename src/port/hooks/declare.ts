// What tells a runtime to run hooks.

import type { HookTable } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import type { CommandHost } from '../../targets/hooks/model.js';
import { nativeMatcher } from './native-matcher.js';
import { type AdapterStart, startCommands } from './start.js';
import { type HookContext, MAX_SECONDS } from './table.js';

/** An item of an event's list in `hooks`. */
export interface HookListItem {
  event: string;
  item: JsonObject;
}

/**
 * One command for each event that is used. The adapter does the matching and the timing, so these seldom change.
 * A guard has a matcher too, which limits what is denied when the adapter cannot start.
 */
export function adapterItems(
  { layout }: HookContext,
  host: CommandHost,
  table: HookTable,
  path: string,
): HookListItem[] {
  const guards = table.handlers.filter(({ event, isAsync }) => event === 'PreToolUse' && !isAsync);
  const matcher = nativeMatcher(
    guards.map((guard) => guard.matcher),
    table,
  );
  return Object.entries(table.events).flatMap(([event, { raises }]) => {
    const timeout = (host.maxSeconds?.[event] ?? MAX_SECONDS) * host.ticksPerSecond;
    const declare = (how: Pick<AdapterStart, 'event' | 'denies'>): HookListItem => {
      const commands = startCommands({ host, options: layout.options, plugin: table.plugin, path, ...how });
      const hooks = [{ type: 'command', ...commands, timeout }];
      return { event, item: how.denies && matcher ? { matcher, hooks } : { hooks } };
    };
    if (!raises.includes('PreToolUse') || guards.length === 0) return declare({ event, denies: false });
    if (!matcher || !needsEveryCall(table, raises)) return declare({ event, denies: true });
    return [declare({ event, denies: false }), declare({ denies: true })];
  });
}

/** The adapter has more to do before a tool than to run guards, and none of that may lock the user out. */
function needsEveryCall({ rules, handlers }: HookTable, raises: readonly string[]): boolean {
  const others = handlers.filter(({ event, isAsync }) => raises.includes(event) && (event !== 'PreToolUse' || isAsync));
  return Boolean(rules) || others.length > 0 || handlers.some(({ scope }) => scope);
}
