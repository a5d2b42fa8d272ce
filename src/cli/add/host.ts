import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import type { FetchHost } from '../../source/remote/session.js';
import type { Flags } from '../config/settings.js';
import { ERASE_REST_OF_LINE } from '../report/style.js';

/** A line that wraps cannot be overwritten. */
const PROGRESS_COLUMNS = 72;

export function createFetchHost({ quiet }: Flags, io: Io): FetchHost {
  const { stderr, env } = io;
  return {
    cwd: io.cwd(),
    env,
    canPrompt: hasTerminal(io),
    onFetch(shownAs) {
      if (!quiet) stderr.write(`Fetching ${printable(shownAs)}\n`);
    },
    onProgress(line) {
      if (quiet || !stderr.isTTY || env.TERM === 'dumb') return;
      stderr.write(`\r${printable(line).slice(0, PROGRESS_COLUMNS)}${ERASE_REST_OF_LINE}`);
    },
  };
}

/** Loads the prompts, or gives undefined if the run must not ask. */
export async function loadPrompts({ yes, json }: Flags, io: Io): Promise<typeof import('./prompts.js') | undefined> {
  return hasTerminal(io) && io.env.TERM !== 'dumb' && !yes && !json ? import('./prompts.js') : undefined;
}

/** CI and Codex may give a command a terminal at which nobody types. */
function hasTerminal({ stdin, stderr, env }: Io): boolean {
  return stdin.isTTY === true && stderr.isTTY === true && !env.CI && !env.CODEX_CI;
}
