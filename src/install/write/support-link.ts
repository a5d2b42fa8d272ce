// A skill reaches shared files by `../../support`. Where the skills folder is a link, the system resolves that path from
// the link's real place, so a link to the support folder is needed there.

import { existsSync, lstatSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { realPath } from '../../core/disk.js';
import { topFolder } from '../../source/tree.js';
import { SUPPORT_FOLDER } from '../../targets/folders.js';

/** Where the support folder must also be found, for the top folders of `paths` that are links. */
export function supportLinks(root: string, paths: readonly string[]): string[] {
  const folders = [...new Set(paths.filter((path) => path.includes('/')).map(topFolder))];
  const places = folders
    .filter((folder) => folder !== SUPPORT_FOLDER)
    .map((folder) => join(dirname(realPath(join(root, folder))), SUPPORT_FOLDER));
  return [...new Set(places)].filter((place) => dirname(place) !== root);
}

/** Whether something other than the support folder is at `place`. */
export function isTaken(root: string, place: string): boolean {
  const exists = lstatSync(place, { throwIfNoEntry: false }) !== undefined;
  return exists && !isOwnLink(root, place) && realPath(place) !== realPath(join(root, SUPPORT_FOLDER));
}

export function updateSupportLinks(root: string, paths: readonly string[]): void {
  const support = join(root, SUPPORT_FOLDER);
  for (const place of supportLinks(root, paths)) {
    if (!existsSync(support) && isOwnLink(root, place)) rmSync(place);
    else if (existsSync(support) && !lstatSync(place, { throwIfNoEntry: false })) {
      symlinkSync(relative(dirname(place), support), place, 'junction');
    }
  }
}

function isOwnLink(root: string, place: string): boolean {
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  return isLink && resolve(dirname(place), readlinkSync(place)) === join(root, SUPPORT_FOLDER);
}
