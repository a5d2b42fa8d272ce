import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { foldPath, windowsForbids } from '../../core/disk.js';
import type { PlannedFile } from '../../core/plan.js';
import { isContainedPath } from '../manifest/format.js';

/** Reports planned paths that some operating system forbids, or takes for the same file. */
export function checkPortablePaths(files: readonly PlannedFile[], show: (path: string) => string): Diagnostic[] {
  const seen = new Map<string, PlannedFile>();
  return files.flatMap((file) => {
    const folded = foldPath(file.path);
    const reason = findProblem(file, seen.get(folded));
    seen.set(folded, file);
    return reason ? [diagnose('unsafe-output', { path: show(file.path) }, { reason })] : [];
  });
}

function findProblem({ path, bytes }: PlannedFile, earlier: PlannedFile | undefined): string | undefined {
  if (windowsForbids(path)) return 'Windows forbids this name. Rename its source, or pass --exclude for it';
  if (!isContainedPath(path)) return "this path is not askconv's to write. Rename its source, or pass --exclude for it";
  if (!earlier) return undefined;
  if (earlier.path !== path) {
    return `macOS and Windows treat this as the same file as ${earlier.path}. Rename the source of one of them`;
  }
  if (Buffer.compare(earlier.bytes, bytes) === 0) return undefined;
  return 'two different files would be written here. Rename the source of one, or give each run its own --out';
}
