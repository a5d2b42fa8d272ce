import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { heldBackWarnings } from '../../source/held-back.js';
import type { HeldBack } from '../../source/model.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { SETTINGS_FILES } from '../../source/project/settings.js';
import { foldersAbove, type Tree } from '../../source/tree.js';

const MANIFEST_OR_HIDDEN_FILE = /(?:^|\/)\.(?:claude-plugin\/|[^/]+$)/;

/** An ignored folder among plugins is most likely one more. It is in no other plugin, so nothing else would report it. */
export function checkIgnoredPlugins(tree: Tree, plugins: readonly SourcePlugin[]): Diagnostic[] {
  const isAmongPlugins = ({ path, isFolder }: HeldBack): boolean => {
    const parent = posix.dirname(posix.join(tree.shownAs, path));
    return isFolder && path.includes('/') && plugins.some(({ shownAs }) => posix.dirname(shownAs) === parent);
  };
  return heldBackWarnings(tree.shownAs, tree.heldBack.filter(isAmongPlugins));
}

/** Local settings are held back, which matters only where they have hooks that the user asked for. */
export function checkPersonalHooks({ shownAs, heldBack }: SourcePlugin): Diagnostic[] {
  const personal = heldBack.filter(({ path, hasHooks }) => hasHooks && SETTINGS_FILES.includes(path));
  const losses = personal.map(({ path }) => diagnose('personal-hooks', { path: showInside(shownAs, path) }, undefined));
  return [...heldBackWarnings(shownAs, personal), ...losses];
}

/** Names what stays behind, by its outermost folder that has nothing ported in it. */
export function* checkLeftOut(tree: Tree, ported: ReadonlySet<string>): Generator<Diagnostic> {
  const files = [...tree.files.values()];
  const used = new Set(files.filter((file) => ported.has(file.shownAs)).flatMap((file) => foldersAbove(file.path)));
  const names = files
    .filter((file) => !ported.has(file.shownAs) && !MANIFEST_OR_HIDDEN_FILE.test(file.path))
    .map(
      ({ path }) =>
        foldersAbove(path)
          .find((folder) => folder !== '' && !used.has(folder))
          ?.concat('/') ?? path,
    );
  if (names.length > 0) yield diagnose('left-out', { path: tree.shownAs }, { names: [...new Set(names)] });
}
