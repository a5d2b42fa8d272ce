// What tells a runtime to run hooks.

import type { HookTable } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import type { CommandHost } from '../../targets/hooks/model.js';
import { type HookContext, MAX_SECONDS } from './table.js';

/** An item of an event's list in `hooks`. */
export interface HookListItem {
  event: string;
  item: JsonObject;
}

/** One command for each event that is used. The adapter does the matching and the timing, so these never change. */
export function adapterItems(
  { layout }: HookContext,
  host: CommandHost,
  table: HookTable,
  path: string,
): HookListItem[] {
  const { options } = layout;
  const root = host.roots[options.global ? 'global' : (options.layout as 'project' | 'plugin')].replace(
    '{adapter}',
    path,
  );
  return Object.entries(table.events).map(([event, { raises }]) => {
    // Most runtimes go ahead when a hook fails. A guard that cannot start must not let the call through.
    // askconv's own rules alone must not lock the user out.
    const code = table.handlers.some((each) => each.event === 'PreToolUse') ? 2 : 0;
    const line = `node ${root}/${path} ${event}${raises.includes('PreToolUse') ? ` || exit ${code}` : ''}`;
    const command = host.usesLoginShell ? `sh -c '${line}'` : line;
    const timeout = (host.maxSeconds?.[event] ?? MAX_SECONDS) * host.ticksPerSecond;
    return { event, item: { hooks: [{ type: 'command', command, timeout }] } };
  });
}
