import { type Dirent, existsSync, readdirSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { asBuffer } from '../core/bytes.js';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { contains, ignoreErrors, showInside, withFileErrors, withSlashes } from '../core/disk.js';
import { InputError, SourceFileError } from '../core/errors.js';
import { byText } from '../core/order.js';
import { loadGitIgnore } from './gitignore.js';
import type { Ignored } from './ignored.js';
import type { HeldBack, OwnOutput, Source, SourceFile } from './model.js';
import { isHistory, isLocalSettings } from './personal.js';
import { countEntry, isPastLimits, readSourceFile, type Tally } from './read-file.js';
import { hasSecretName, holdsSecret, isInSecretPlace, isSecretsFolder } from './secrets.js';

export interface FolderWalk {
  /** The source's real path. */
  root: string;
  shownAs: string;
  followSymlinks: boolean;
  isExcluded(path: string): boolean;
  /** Undefined without `--include`. */
  isIncluded?(path: string): boolean;
  isPublished?: boolean;
  readsLocalSettings?: boolean;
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

/** They differ from one machine to the next, and so would the output. `bundled.ts` reads the packages that scripts import. */
export const NEVER_READ = new Set(['.git', 'node_modules', '__pycache__', '.DS_Store', 'Thumbs.db']);
const OF_SEVERAL_PLUGINS = /^\.claude-plugin\/marketplace\.json$|\/\.claude-plugin\/plugin\.json$/;

export async function readFolder(walk: FolderWalk): Promise<Pick<Source, 'files' | 'heldBack'>> {
  const git = walk.isPublished ? undefined : await loadGitIgnore(walk.root);
  const files: SourceFile[] = [];
  const held: HeldBack[] = [];
  const secretsFolders: string[] = [];
  /** The folders that have a `node_modules` which is part of the source. */
  const withPackages: string[] = [];
  const ignored: Ignored[] = [];

  /** `open` are the folders that lead to it, itself among them. In one that is `taken`, nothing counts as ignored. */
  async function visit(folder: string, folderPath: string, open: readonly string[], isTaken: boolean): Promise<void> {
    const shownFolder = showInside(walk.shownAs, folderPath);
    walk.onFolder?.(folder);
    const listing = withFileErrors('read', shownFolder, () => readdirSync(folder, { withFileTypes: true }));
    const names = listing.map(({ name }) => name);
    for (const output of walk.ownOutput.listedIn(folder, names, walk.root)) walk.outputPaths.add(output);
    const isIgnored = isTaken ? undefined : await git?.in(folder, names);
    if (folderPath !== '' && isSecretsFolder(basename(folderPath), names)) secretsFolders.push(folderPath);
    for (const type of listing.sort(byText(({ name }) => name))) {
      if (walk.ownOutput.isBookkeeping(type.name)) continue;
      const path = folderPath === '' ? type.name : `${folderPath}/${type.name}`;
      const found = { location: join(folder, type.name), path, type };
      if (walk.outputPaths.has(found.location)) continue;
      const isFolder = type.isDirectory();
      const isIncluded = walk.isIncluded?.(path);
      if (walk.isExcluded(path)) {
        held.push({ path, isFolder, reason: 'excluded' });
      } else if (NEVER_READ.has(type.name)) {
        if (type.name !== 'node_modules' || !isFolder) continue;
        // Ignored packages were installed on this machine, and the author does not hand them on.
        if (isIncluded || !isIgnored?.(found.location, true) || (await git?.isTracked(found.location)))
          withPackages.push(folderPath);
      } else if (!isIncluded && isHistory(`${basename(walk.root)}/${path}`)) {
        held.push({ path, isFolder, reason: 'personal' });
      } else if (isIncluded || isLocalSettings(path) || !isIgnored?.(found.location, isFolder)) {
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
    if (entry.type.isFile()) takeFile(entry, shownAs);
    else walk.diagnostics.push(diagnose('special-file', { path: shownAs }, undefined));
    return undefined;
  }

  function takeFile(entry: FolderItem, shownAs: string): void {
    try {
      const read = readUnlessPrivate(entry, shownAs, secretsFolders, walk);
      if ('bytes' in read) files.push(read);
      else held.push(read);
    } catch (error) {
      if (!(error instanceof InputError) || isPastLimits(walk.tally)) throw error;
      const empty = { path: entry.path, shownAs, bytes: new Uint8Array(), executable: false };
      files.push({ ...empty, error: new SourceFileError(shownAs, error.message) });
    }
  }

  await visit(walk.root, '', [walk.root], false);
  const unnamed = ignored.length > 0 ? await (await import('./ignored.js')).readNamed(ignored, files) : [];
  const error = files.find((file) => file.error)?.error;
  if (error && !files.some(({ path }) => OF_SEVERAL_PLUGINS.test(path))) throw error;
  const inOrder = byText(({ path }: { path: string }) => path);
  const all = withPackages.length > 0 ? (await import('./bundled.js')).withBundled(files, withPackages, walk) : files;
  return { files: all.sort(inOrder), heldBack: [...held, ...unnamed].sort(inOrder) };
}

function readUnlessPrivate(
  { location, path }: FolderItem,
  shownAs: string,
  secretsFolders: readonly string[],
  walk: FolderWalk,
): SourceFile | HeldBack {
  const read = (): SourceFile => readSourceFile(location, path, shownAs, walk.tally);
  if (walk.isIncluded?.(path)) return { ...read(), isIncluded: true };
  // The two differ for a link.
  const realPath = location.startsWith(walk.root)
    ? withSlashes(location.slice(walk.root.length + 1))
    : withSlashes(location);
  const paths = realPath === path ? [path] : [path, realPath];
  const secret: HeldBack = { path, isFolder: false, reason: 'secret' };
  if (paths.some((each) => hasSecretName(basename(each)) || isInSecretPlace(each, secretsFolders))) return secret;
  const file = read();
  if (!walk.readsLocalSettings && paths.some(isLocalSettings)) {
    return { path, isFolder: false, reason: 'personal', hasHooks: asBuffer(file.bytes).includes('"hooks"') };
  }
  return holdsSecret(basename(location), file.bytes) ? secret : file;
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
