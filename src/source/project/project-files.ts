import { readdirSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { contains, realPath, showInside, withSlashes } from '../../core/disk.js';
import { loadGitIgnore } from '../gitignore.js';
import type { SourceFile } from '../model.js';
import { countEntry, readSourceFile } from '../read-file.js';
import type { FolderWalk } from '../read-folder.js';
import { hasSecretName } from '../secrets.js';
import { isFile } from './imports.js';

/** Single files of a project or a user's folder, which need not lie in the source. Each is given by its absolute path. */
export interface ProjectFiles {
  root: string;
  show(location: string): string;
  /** Undefined for a file that is missing or excluded. */
  read(location: string): SourceFile | undefined;
  /** It is one person's, or secret, so its text must not be copied. */
  isPersonal(location: string): Promise<boolean>;
}

const LOCAL_FILE = /\.local\.md$/;

/** `root` is the source or the folder that holds it. */
export async function openProjectFiles(root: string, isUser: boolean, walk: FolderWalk): Promise<ProjectFiles> {
  const git = isUser ? undefined : await loadGitIgnore(root);
  const pathTo = (location: string, from = root): string => withSlashes(relative(from, location));
  const show = (location: string): string => withSlashes(join(showInside(walk.shownAs, pathTo(location, walk.root))));

  async function isIgnored(location: string): Promise<boolean> {
    let folder = root;
    for (const name of git ? relative(root, location).split(sep) : []) {
      const inner = join(folder, name);
      const ignores = await git?.in(folder, readdirSync(folder));
      if (ignores?.(inner, inner !== location)) return !(await git?.isTracked(location));
      folder = inner;
    }
    return false;
  }

  return {
    root,
    show,
    read(location) {
      if (!isFile(location) || walk.isExcluded(pathTo(location))) return undefined;
      countEntry(walk.tally, show(location));
      return readSourceFile(realPath(location), pathTo(location), show(location), walk.tally);
    },
    async isPersonal(location) {
      const real = realPath(location);
      if (hasSecretName(basename(real))) return true;
      if (isUser) return false;
      if (LOCAL_FILE.test(location) || LOCAL_FILE.test(real) || !contains(root, location)) return true;
      if (!contains(root, real)) return !walk.followSymlinks;
      if (pathTo(real).split('/').includes('.git')) return true;
      return !walk.isIncluded?.(pathTo(location)) && ((await isIgnored(location)) || (await isIgnored(real)));
    },
  };
}
