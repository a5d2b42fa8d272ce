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

/** JSON, filled in by the build, and by vitest, from scripts/shipped.js. */
declare const SHIPPED_SOURCES: string;
let sources: Record<ShippedProgram, string> | undefined;

/** A program of `shipped/` and all that it imports, as one JavaScript file. */
export function shippedSource(program: ShippedProgram): string {
  sources ??= JSON.parse(SHIPPED_SOURCES) as Record<ShippedProgram, string>;
  return sources[program];
}
