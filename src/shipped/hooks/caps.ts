// Claude Code's limits on what hooks can do.
import type { FiredEvent } from './event.js';
import { parseObject } from './json.js';
import { readState, writeState } from './state.js';

const MAX_CONTEXT = 10_000;
const PREVIEW = 2000;
const MAX_ROUNDS = 8;

/** Long context goes into a file, and the model gets its start. */
export function capContext(text: string | undefined): string | undefined {
  if (!text || text.length <= MAX_CONTEXT) return text;
  const path = writeState(['context', Math.random().toString(36).slice(2)], text);
  return path ? `This output is too long. All of it is in ${path}. It starts:\n\n${text.slice(0, PREVIEW)}\n…` : text;
}

/** Counts a stop, and tells whether hooks may still block it. Each call of a tool starts the count anew. */
export function mayBlockStop(plugin: string, { fields, toolCalls }: FiredEvent): boolean {
  const key = ['stops', plugin, fields.session_id, fields.agent_id];
  const calls = toolCalls();
  const last = parseObject(readState(key));
  const rounds = fields.stop_hook_active && last?.calls === calls ? Number(last.rounds) + 1 : 1;
  const isCounted = writeState(key, JSON.stringify({ calls, rounds })) !== undefined;
  return isCounted ? rounds <= MAX_ROUNDS : !fields.stop_hook_active;
}
