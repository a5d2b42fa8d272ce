import type { JsonObject } from '../../core/json.js';

// The replies that several runtimes have taken over from Claude Code. `null` is the value's place.

export const BLOCK = { decision: 'block', reason: null };
export const HALT = { continue: false, stopReason: null };
export const MESSAGE = { systemMessage: null };

export function specific(hookEventName: string, fields: JsonObject): JsonObject {
  return { hookSpecificOutput: { hookEventName, ...fields } };
}

export function contextAt(hookEventName: string): JsonObject {
  return specific(hookEventName, { additionalContext: null });
}

export function permission(permissionDecision: 'deny' | 'ask'): JsonObject {
  return specific('PreToolUse', { permissionDecision, permissionDecisionReason: null });
}
