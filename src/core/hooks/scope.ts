/** The one agent or skill that a handler or a rule is for, by its name in the port. */
export type HookScope = { agent: string } | { skill: string };

/** A skill that has handlers or rules. No runtime says which skills are loaded, so the adapter watches for the signs. */
export interface WatchedSkill {
  /** What the runtime's skill tool calls it. */
  names: readonly string[];
  /** A pattern for a prompt that invokes it. */
  prompt: string;
  /** For a runtime with no skill tool: a pattern for the input of a call that reads it. */
  reading?: string;
  /** `CLAUDE_SKILL_DIR`, from the adapter's folder. */
  folder: string;
}
