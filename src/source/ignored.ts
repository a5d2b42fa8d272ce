import { posix } from 'node:path';
import { COMPONENT_FOLDERS, type HeldBack, hasScriptExtension, SOURCE_FOLDER, type SourceFile } from './model.js';
import { referencedPaths } from './referenced-paths.js';
import { hasSecretName } from './secrets.js';
import { foldersAbove, isWithin } from './tree.js';

/** A file or folder that git ignores, and that the walk has passed over so far. */
export interface Ignored {
  path: string;
  isFolder: boolean;
  /** Only its listing can tell what in it to hold back. */
  mustOpen: boolean;
  /** Unless a folder is read whole, what it holds is ignored in turn. */
  read(isWhole: boolean): Promise<void> | undefined;
}

const BUILT = /(?:^|\/)(?:dist|build|out|lib|bin|target|vendor)(?:\/|$)/;

/** Reads the code among `ignored` that the source names, and gives the rest. Reading adds to both lists. */
export async function readNamed(ignored: Ignored[], files: readonly SourceFile[]): Promise<HeldBack[]> {
  const opened = new Set<string>();
  const withScripts: string[] = [];
  const done = new Set<Ignored>();
  const named = referencedPaths(files, () => ignored.map(({ path }) => path));
  let searched = 0;
  for (let before = -1; before < done.size; ) {
    before = done.size;
    named.search(files.slice(searched));
    searched = files.length;
    for (const item of ignored) {
      if (done.has(item)) continue;
      const { path, isFolder } = item;
      const isSpeltOut = named.has(path) || (!isFolder && named.has(posix.dirname(path)));
      const hasScript = isFolder && named.hasScriptIn(path);
      const isNamed = isCode(path) && (isSpeltOut || hasScript);
      // Of any other folder with a script that is named, the scripts are read.
      if (hasScript) withScripts.push(path);
      const isBesideScript = hasScriptExtension(path) && withScripts.some((folder) => isWithin(path, folder));
      const mayHoldCode = isFolder && (named.leadsInto(path) || withScripts.some((folder) => isWithin(path, folder)));
      if (!isNamed && !isBesideScript && !item.mustOpen && !mayHoldCode) continue;
      done.add(item);
      opened.add(path);
      await item.read(isNamed);
    }
  }

  // A folder that was opened in vain is listed as one, like a folder that was not.
  const filled = new Set(files.flatMap(({ path }) => foldersAbove(path)));
  const heldBack = ignored
    .filter((item) => !done.has(item))
    .map(({ path, isFolder }): HeldBack => {
      const folder = foldersAbove(path).find((each) => opened.has(each) && !filled.has(each));
      if (folder !== undefined) return { path: folder, isFolder: true, reason: 'ignored' };
      return { path, isFolder, reason: !isFolder && hasSecretName(posix.basename(path)) ? 'secret' : 'ignored' };
    });
  return [...new Map(heldBack.map((held) => [held.path, held])).values()];
}

/** Whatever else git ignores is somebody's data, such as logs and notes, even where a prompt names it. */
function isCode(path: string): boolean {
  const isComponents = COMPONENT_FOLDERS.some((kind) => `/${path}/`.includes(`/${SOURCE_FOLDER}/${kind}/`));
  return isComponents || BUILT.test(path) || hasScriptExtension(path);
}
