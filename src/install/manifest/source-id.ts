import { createHash } from 'node:crypto';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, posix, relative, resolve } from 'node:path';
import { contains, realPath, withSlashes } from '../../core/disk.js';
import { isMarkdown } from '../../source/model.js';

const BY_NAME = 'name:';
const BY_ORIGIN = 'origin:';
const DIGEST = /#[0-9a-f]{8}(?=\/|$)/;

/**
 * How a manifest names a source. One that belongs with the output folder is named by its path from there,
 * which holds in every checkout. The path to any other would describe this machine, so only its name is kept,
 * with a digest of its path from the home folder or the root.
 */
export function sourceId(root: string, location: string, isFile: boolean): string {
  if (shareProjectFolder(root, location)) return withSlashes(relative(root, location)) || '.';
  const folder = isFile ? dirname(location) : location;
  const home = realPath(homedir());
  const path = withSlashes(contains(home, folder) ? relative(home, folder) : folder);
  const digest = createHash('sha256').update(path).digest('hex').slice(0, 8);
  return `${BY_NAME}${basename(folder)}#${digest}${isFile ? `/${basename(location)}` : ''}`;
}

/** The id of what was fetched from `address`. */
export function originId(address: string): string {
  return BY_ORIGIN + address;
}

export function isNameId(id: string): boolean {
  return id.startsWith(BY_NAME);
}

export function isOriginId(id: string): boolean {
  return id.startsWith(BY_ORIGIN);
}

/** A `name:` id without its digest. Any other id is returned as it is. */
export function withoutDigest(id: string): string {
  return isNameId(id) ? id.replace(DIGEST, '') : id;
}

/** The absolute path of a source whose id is a path. */
export function sourceLocation(root: string, id: string): string | undefined {
  return isNameId(id) || isOriginId(id) ? undefined : resolve(root, id);
}

export function showSource(id: string): string {
  return isOriginId(id) ? id.slice(BY_ORIGIN.length) : id.replace(BY_NAME, '');
}

/** The name of a source that is no plugin. It may be `.` or `..`, whose real name differs between checkouts. */
export function sourceName(id: string): string {
  return posix.basename(showSource(withoutDigest(id)));
}

/** Whether one source is a file of the other, converted alone. */
export function oneContainsOther(root: string, one: string, other: string): boolean {
  const holds = (folder: string, file: string): boolean => {
    const [outer, inner] = [sourceLocation(root, folder), sourceLocation(root, file)];
    return isMarkdown(file) && (outer && inner ? contains(outer, inner) : file.startsWith(`${folder}/`));
  };
  return holds(one, other) || holds(other, one);
}

/** One contains the other, or their common parent is not just the machine's root, home or temporary folder. */
function shareProjectFolder(root: string, location: string): boolean {
  if (contains(root, location) || contains(location, root)) return true;
  let common = root;
  while (!contains(common, location) && dirname(common) !== common) common = dirname(common);
  return dirname(common) !== common && ![homedir(), tmpdir()].some((folder) => contains(common, realPath(folder)));
}
