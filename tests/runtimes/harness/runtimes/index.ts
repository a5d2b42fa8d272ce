import { canIsolate } from '../network.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { droid } from './droid.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';
import { pi } from './pi.js';
import { qwen } from './qwen.js';

/**
 * Each has `pinned`, `command` and `setup`, which start it, and does in its own way what a user or a model does:
 *
 * - `headless(prompt)`, `interactive(prompt)`: the arguments for a run without and with its terminal UI
 * - `invoke(box, line, kind)`: enters an invocation, and waits for the end of the turn
 * - `converse(box, text)`: a turn by way of its client protocol, where a headless run does less
 * - `loaded(box)`: the names of the skills, commands and agents that it has
 * - `trustAgents(box)`, `installPlugin(box, folder, name)`: what it asks of a user first
 * - `loadSkill(name)`, `shell(command)`, `delegate(agent)`: the steps of the model that do so
 * - `callsOut`: the hosts that it tries at start. It is started only in a network that has nothing but loopback
 * - `listsNamesOnly`: its model gets no skill's description
 * - `cannotRunAgents`: it loads agents, but none can be started here
 */
export const everyRuntime = [copilot, codex, gemini, opencode, pi, qwen, droid];

/** Those that may be started on this machine. */
export const runtimes = everyRuntime.filter(({ callsOut }) => canIsolate || !callsOut);
