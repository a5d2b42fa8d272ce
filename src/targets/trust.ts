/** What a user must do before a runtime reads a project's hooks, servers and settings. A run prints equal steps once. */
export const TRUST_STEPS = {
  codex: 'Start Codex here and trust the project.',
  copilot:
    "Start Copilot CLI here and trust the folder. Until then it skips the project's hooks and servers, and says nothing.",
  gemini: "Start Gemini CLI in the project's root and trust the folder. Otherwise it skips the project's settings.",
  pi: "Start pi in the project's root and trust it, or pass --approve. Otherwise it skips the project's extensions, and says nothing.",
  qwen: "Start Qwen Code in the project's root and trust the folder. Otherwise it skips the project's settings.",
};

/** `purpose` is given where askconv's own hook is the only one, since the user did not ask for any. */
export function approveInCodex(purpose?: string, untilThen = 'it silently skips it'): string {
  return purpose
    ? `Approve askconv's own hook, which ${purpose}, with /hooks in Codex. Until then ${untilThen}.`
    : 'Approve the hooks with /hooks in Codex. Until then it skips them, and says nothing.';
}
