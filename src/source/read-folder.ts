import { type Dirent, existsSync, readdirSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { contains, ignoreErrors, showInside, withFileErrors } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import { byText } from '../core/order.js';
import { loadGitIgnore } from './gitignore.js';
import type { Ignored } from './ignored.js';
import type { HeldBack, OwnOutput, Source, SourceFile } from './model.js';
import { countEntry, readSourceFile, type Tally } from './read-file.js';
import { hasSecretName, holdsSecret } from './secrets.js';

export interface FolderWalk {
  /** The source's real path. */
  root: string;
  shownAs: string;
  followSymlinks: boolean;
  isExcluded(path: string): boolean;
  /** Undefined without `--include`. */
  isIncluded?(path: string): boolean;
  isPublished?: boolean;
  ownOutput: OwnOutput;
  /** The real paths of askconv's own output. It grows with each manifest that the walk meets. */
  outputPaths: Set<string>;
  onFolder?(folder: string): void;
  tally: Tally;
  diagnostics: Diagnostic[];
}

interface FolderItem {
  /** Its real path. */
  location: string;
  path: string;
  type: Dirent | Stats;
}

/** They differ from one machine to the next, and so would the output. */
export const NEVER_READ = new Set(['.git', 'node_modules', '__pycache__', '.DS_Store', 'Thumbs.db']);

export async function readFolder(walk: FolderWalk): Promise<Pick<Source, 'files' | 'heldBack'>> {
  const git = walk.isPublished ? undefined : await loadGitIgnore(walk.root);
  const files: SourceFile[] = [];
  const secrets: HeldBack[] = [];
  const ignored: Ignored[] = [];

  /** `open` are the folders that lead to it, itself among them. In one that is `taken`, nothing counts as ignored. */
  async function visit(folder: string, folderPath: string, open: readonly string[], isTaken: boolean): Promise<void> {
    const shownFolder = showInside(walk.shownAs, folderPath);
    walk.onFolder?.(folder);
    const listing = withFileErrors('read', shownFolder, () => readdirSync(folder, { withFileTypes: true }));
    const names = listing.map(({ name }) => name);
    for (const output of walk.ownOutput.listedIn(folder, names, walk.root)) walk.outputPaths.add(output);
    const isIgnored = isTaken ? undefined : await git?.in(folder, names);
    for (const type of listing.sort(byText(({ name }) => name))) {
      if (NEVER_READ.has(type.name) || walk.ownOutput.isBookkeeping(type.name)) continue;
      const path = folderPath === '' ? type.name : `${folderPath}/${type.name}`;
      const found = { location: join(folder, type.name), path, type };
      if (walk.isExcluded(path) || walk.outputPaths.has(found.location)) continue;
      const isFolder = type.isDirectory();
      if (!isIgnored?.(found.location, isFolder) || walk.isIncluded?.(path)) {
        const inside = take(found, open, isTaken);
        if (inside) await inside;
      } else if (await git?.isTracked(found.location)) await take(found, open, false);
      else {
        const holdsOutput = isFolder && [...walk.outputPaths].some((output) => contains(found.location, output));
        const mustOpen = holdsOutput || (isFolder && walk.isIncluded !== undefined);
        ignored.push({ path, isFolder, mustOpen, read: (isWhole) => take(found, open, isWhole) });
      }
    }
  }

  /** Only a folder has anything to wait for. */
  function take(found: FolderItem, open: readonly string[], isTaken: boolean): Promise<void> | undefined {
    const { path } = found;
    const shownAs = showInside(walk.shownAs, path);
    if (path.includes('\ufffd') && !existsSync(found.location)) {
      throw new InputError(`${shownAs}: this name is not valid UTF-8. Rename it, or pass --exclude`);
    }
    const entry = found.type.isSymbolicLink() ? follow(found, shownAs, open, walk) : found;
    if (!entry || walk.outputPaths.has(entry.location)) return undefined;
    countEntry(walk.tally, shownAs);
    if (entry.type.isDirectory()) return visit(entry.location, path, [...open, entry.location], isTaken);
    if (entry.type.isFile()) {
      const file = readUnlessSecret(entry, shownAs, walk);
      if (file) files.push(file);
      else secrets.push({ path, isFolder: false, reason: 'secret' });
    } else walk.diagnostics.push(diagnose('special-file', { path: shownAs }, undefined));
    return undefined;
  }

  await visit(walk.root, '', [walk.root], false);
  const unnamed = ignored.length > 0 ? await (await import('./ignored.js')).readNamed(ignored, files) : [];
  const inOrder = byText(({ path }: { path: string }) => path);
  return { files: files.sort(inOrder), heldBack: [...secrets, ...unnamed].sort(inOrder) };
}

function readUnlessSecret({ location, path }: FolderItem, shownAs: string, walk: FolderWalk): SourceFile | undefined {
  const read = (): SourceFile => readSourceFile(location, path, shownAs, walk.tally);
  if (walk.isIncluded?.(path)) return { ...read(), isIncluded: true };
  // The two differ for a link.
  const [name, realName] = [basename(path), basename(location)];
  if (hasSecretName(name) || (realName !== name && hasSecretName(realName))) return undefined;
  const file = read();
  return holdsSecret(realName, file.bytes) ? undefined : file;
}

function follow(
  link: FolderItem,
  shownAs: string,
  openFolders: readonly string[],
  walk: FolderWalk,
): FolderItem | undefined {
  return withFileErrors('read', shownAs, () => {
    const location = ignoreErrors(['ENOENT', 'ELOOP', 'ENOTDIR'], () => realpathSync.native(link.location));
    const leaves = location !== undefined && !walk.followSymlinks && !isInSource(walk.root, location);
    if (location && !leaves && !openFolders.some((folder) => contains(location, folder))) {
      return { location, path: link.path, type: statSync(location) };
    }
    const to = readlinkSync(link.location);
    walk.diagnostics.push(diagnose(leaves ? 'link-leaves-source' : 'broken-link', { path: shownAs }, { to }));
    return undefined;
  });
}

/** `.git` lies in the folder, but it is no part of the source, and its config can hold a token. */
function isInSource(root: string, location: string): boolean {
  return contains(root, location) && !location.slice(root.length).split(/[\\/]/).includes('.git');
}
