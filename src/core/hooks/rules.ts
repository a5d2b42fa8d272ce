// What the hook adapter enforces by itself, with no code of the author's.

import type { HookScope } from './scope.js';

export interface ToolRule {
  decision: 'deny' | 'ask';
  /** A tool's name, or with `isPermission` a rule such as `Bash(rm *)`, `Read(.env)` or `mcp__db`. */
  rule: string;
  /** A pattern for the runtime's name of the tool, which is used in place of `rule`. */
  native?: string;
  /** The rule lets a shell command through that only reads, with these programs. */
  programs?: readonly string[];
  scope?: HookScope;
  /** What the model is told. */
  reason: string;
  /** It is one of Claude Code's permission rules, where a rule about a file holds for every tool that touches it. */
  isPermission?: boolean;
  /** An ask rule about a file holds for shell commands too, since the runtime has no other way to read one. */
  coversShell?: boolean;
  /** The runtime's own rules ask about a plain command that starts with these words. */
  askedPrefix?: string;
}
