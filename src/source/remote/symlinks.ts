import { mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, posix, relative, win32 } from 'node:path';
import { backslashesToSlashes, contains, ignoreErrors, realPath, withSlashes } from '../../core/disk.js';

export interface Symlink {
  location: string;
  to: string;
}

const UNRESOLVED = ['ENOENT', 'ELOOP', 'ENOTDIR'];
/** Its place is taken, or this is Windows, where a link needs a privilege. */
const CANNOT_BE_MADE = [...UNRESOLVED, 'EEXIST', 'EPERM'];

/** Makes the links that stay in `root`, and gives the others. It comes last, so no file is written through a link. */
export function makeLinks(links: readonly Symlink[], root: string): Symlink[] {
  const made = links.filter((link) => ignoreErrors(CANNOT_BE_MADE, () => makeLink(link, root)));
  // Links that each stay inside can still lead out together, as `a -> .` and `b -> a/..` do.
  const staysInside = ({ location }: Symlink): boolean =>
    contains(root, ignoreErrors(UNRESOLVED, () => realpathSync.native(location)) ?? root);
  const kept = new Set(made.filter(staysInside));
  for (const link of made) if (!kept.has(link)) rmSync(link.location);
  return links.filter((link) => !kept.has(link));
}

function makeLink({ location, to }: Symlink, root: string): boolean {
  const folder = dirname(location);
  if (escapesRoot(to, withSlashes(relative(root, folder))) || realPath(folder) !== folder) return false;
  mkdirSync(folder, { recursive: true });
  symlinkSync(to, location);
  return true;
}

/** Whether a path, read on any system from the folder `from`, ends outside the root that `from` starts at. */
export function escapesRoot(path: string, from = '.'): boolean {
  return win32.parse(path).root !== '' || posix.join(from, backslashesToSlashes(path)).split('/')[0] === '..';
}
