// What the hook adapter enforces by itself, with no code of the author's.

export interface ToolRule {
  decision: 'deny' | 'ask';
  /** One of Claude Code's permission rules, such as `Bash(rm *)`, `Read(.env)` or `mcp__db`. */
  rule: string;
  /** What the model is told. */
  reason: string;
  /** It is from `permissions` in settings, where a rule about a file holds for every tool that touches it. */
  isPermission?: boolean;
  /** An ask rule about a file holds for shell commands too, since the runtime has no other way to read one. */
  coversShell?: boolean;
}
