import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { list } from '../core/diagnostics/kind.js';
import { showInside } from '../core/disk.js';
import type { HeldBack } from './model.js';

/** One warning for each reason. A path is given as the user would type it, so that it serves as a glob. */
export function heldBackWarnings(shownAs: string, heldBack: readonly HeldBack[]): Diagnostic[] {
  return (['secret', 'personal', 'ignored'] as const).flatMap((reason) => {
    const paths = heldBack
      .filter((held) => held.reason === reason)
      .map((held) => showInside(shownAs, withTrailingSlash(held)));
    return paths.length > 0 ? diagnose('held-back', { path: shownAs }, { reason, paths }) : [];
  });
}

/** A sentence to append to the error for a source that seems empty, or nothing. */
export function aboutIgnored(heldBack: readonly HeldBack[] = []): string {
  const paths = heldBack.filter(({ reason }) => reason === 'ignored').map(withTrailingSlash);
  return paths.length > 0 ? `. Git ignores ${list(paths)}: pass --include to read that` : '';
}

function withTrailingSlash({ path, isFolder }: HeldBack): string {
  return isFolder ? `${path}/` : path;
}
