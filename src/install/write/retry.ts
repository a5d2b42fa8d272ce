import { errorCode } from '../../core/disk.js';

/** What Windows answers while a virus scanner, an indexer or an editor has a file open. */
const IN_USE_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Tries a rename or a removal again while it is refused, for about 2.5 s. */
export function withRetries(operation: () => void): void {
  for (const pause of PAUSES_MS) {
    try {
      operation();
      return;
    } catch (error) {
      if (!IN_USE_CODES.includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  operation();
}
