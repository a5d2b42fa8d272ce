import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';
import { pi } from './pi.js';
import { qwen } from './qwen.js';

/**
 * Each has `pinned`, `command` and `setup`, which start it, and does in its own way what a user or a model does:
 *
 * - `headless(prompt)`, `interactive(prompt)`: the arguments for a run without and with its terminal UI
 * - `invoke(box, line, kind)`: enters an invocation, and waits for the end of the turn
 * - `loaded(box)`: the names of the skills, commands and agents that it has
 * - `trustAgents(box)`, `installPlugin(box, folder, name)`: what it asks of a user first
 * - `loadSkill(name)`, `shell(command)`, `delegate(agent)`: the steps of the model that do so
 */
export const runtimes = [copilot, codex, gemini, opencode, pi, qwen];
