import { spawnSync } from 'node:child_process';
import { install, node22 } from '../../../scripts/install-pinned.js';
import { claude } from './runtimes/claude.js';
import { olderCopilot } from './runtimes/copilot.js';
import { runtimes } from './runtimes/index.js';

/** With the option that makes each print its version. OpenCode would download rg if it were missing. */
const PROGRAMS = { git: '--version', rg: '--version', tmux: '-V' };

/** vitest's global setup. */
export function setup() {
  const missing = Object.keys(PROGRAMS).filter((name) => spawnSync(name, [PROGRAMS[name]]).error);
  if (missing.length > 0) throw new Error(`The runtime tests need ${missing.join(' and ')} on PATH.`);
  install(node22);
  for (const runtime of [...runtimes, claude, olderCopilot]) install(runtime.pinned);
}
