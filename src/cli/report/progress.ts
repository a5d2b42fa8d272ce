import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import type { WriteProgress } from '../../install/write/index.js';
import type { Source } from '../../source/model.js';
import type { Flags } from '../config/settings.js';
import { count, ERASE_REST_OF_LINE } from './style.js';

interface Progress extends WriteProgress {
  converting(): void;
  clear(): void;
}

/** A smaller run is over before anyone could read its progress. */
const MANY_FILES = 200;
const MANY_BYTES = 2 * 1024 * 1024;
const FILES_PER_UPDATE = 25;

/** One line on stderr that rewrites itself, on a terminal and for a long run only. */
export function createProgress(sources: readonly Source[], { quiet }: Flags, { stderr, env }: Io): Progress {
  const files = sources.flatMap((source) => source.files);
  const isLong = files.length >= MANY_FILES || files.reduce((sum, { bytes }) => sum + bytes.length, 0) >= MANY_BYTES;
  const isShown = isLong && stderr.isTTY && env.TERM !== 'dumb' && !quiet;
  const show = (text: string): void => {
    if (isShown) stderr.write(`\r${text}${ERASE_REST_OF_LINE}`);
  };
  let written = 0;
  return {
    converting: () => show(`Converting ${count(files.length, 'file')}...`),
    writing() {
      if (++written % FILES_PER_UPDATE === 0) show(`Writing... ${written}`);
    },
    waiting({ shownAs, staleSeconds }) {
      if (quiet) return;
      show('');
      stderr.write(
        `askconv: waiting for ${printable(shownAs)}, which another run holds. If that run was killed, the lock expires in ${staleSeconds} s\n`,
      );
    },
    clear: () => show(''),
  };
}
