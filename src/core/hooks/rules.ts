// What the hook adapter enforces by itself, with no code of the author's.

export interface ToolRule {
  decision: 'deny' | 'ask';
  /** One of Claude Code's permission rules, such as `Bash(rm *)`, `Read(.env)` or `mcp__db`. */
  rule: string;
  /** What the model is told. */
  reason: string;
}
