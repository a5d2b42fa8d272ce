import type { HookAdapter } from '../core/hooks/table.js';

export type ShippedProgram =
  | HookAdapter
  | 'hook-rules'
  | 'pi-tool'
  | 'question-server'
  | 'launcher'
  | 'opencode-server'
  | 'pi-server'
  | 'opencode-lsp';

/** Filled in by the build, and by vitest, from scripts/shipped.js. */
declare const SHIPPED_SOURCES: Record<ShippedProgram, string>;

/** A program of `shipped/` and all that it imports, as one JavaScript file. */
export function shippedSource(program: ShippedProgram): string {
  return SHIPPED_SOURCES[program];
}
