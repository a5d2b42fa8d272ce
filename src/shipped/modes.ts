import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A port that was committed on Windows has lost its file modes. Scripts start one another, so all get theirs back. */
export function restoreModes(root: string, executables: readonly string[] = []): void {
  for (const path of process.platform === 'win32' ? [] : executables) {
    try {
      const { mode } = statSync(join(root, path));
      if ((mode & 0o100) === 0) chmodSync(join(root, path), mode | ((mode & 0o444) >> 2));
    } catch {
      // Starting the script says what is wrong with it.
    }
  }
}
