import type { HookEvent } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import type { NativeCall } from './calls.js';
import type { TranscriptMessage } from './transcript.js';

/** Something that happened in a runtime. */
export interface FiredEvent {
  event: HookEvent;
  /** In Claude Code's names. */
  fields: JsonObject & { cwd: string };
  call?: NativeCall;
  /** The conversation so far. It is read only for a hook that may want it. */
  messages(): TranscriptMessage[];
  /** A count that grows with each call of a tool. */
  toolCalls(): number;
}
