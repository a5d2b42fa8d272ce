import { posix } from 'node:path';
import { COMPONENT_FOLDERS, type HeldBack, hasScriptExtension, SOURCE_FOLDER, type SourceFile } from './model.js';
import { ReferencedPaths } from './referenced-paths.js';
import { hasSecretName } from './secrets.js';
import { foldersAbove } from './tree.js';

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
  const named = new ReferencedPaths(files);
  const opened = new Set<string>();
  const scriptFolders = new Set<string>();
  let searched = 0;
  let openedBefore: number;
  // What is read may name more.
  do {
    openedBefore = opened.size;
    const sought = ignored.map(({ path }) => path);
    named.search(files.slice(searched), sought);
    searched = files.length;
    for (const item of ignored) {
      const extent = opened.has(item.path) ? undefined : extentToRead(item, named, scriptFolders);
      if (!extent) continue;
      opened.add(item.path);
      if (named.hasScriptIn(item.path)) scriptFolders.add(item.path);
      await item.read(extent === 'whole');
    }
  } while (opened.size > openedBefore);
  return listUnread(ignored, opened, files);
}

function extentToRead(
  { path, isFolder, mustOpen }: Ignored,
  named: ReferencedPaths,
  scriptFolders: ReadonlySet<string>,
): 'whole' | 'part' | undefined {
  const isNamed = named.has(path) || (isFolder ? named.hasScriptIn(path) : named.has(posix.dirname(path)));
  if (isNamed && isCode(path)) return 'whole';
  if (mustOpen || (isFolder && named.leadsInto(path))) return 'part';
  // A script that is named may load the other scripts in and below its folder.
  const isNearScript = foldersAbove(path).some((folder) => scriptFolders.has(folder));
  return isNearScript && (isFolder || hasScriptExtension(path)) ? 'part' : undefined;
}

/** A folder that was opened in vain is listed as one, like a folder that was not. */
function listUnread(
  ignored: readonly Ignored[],
  opened: ReadonlySet<string>,
  files: readonly SourceFile[],
): HeldBack[] {
  const filled = new Set(files.flatMap(({ path }) => foldersAbove(path)));
  const heldBack = ignored
    .filter(({ path }) => !opened.has(path))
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
