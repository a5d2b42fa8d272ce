import { type Dirent, existsSync, readdirSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { asBuffer } from '../core/bytes.js';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { contains, ignoreErrors, showInside, withFileErrors, withSlashes } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import { byText } from '../core/order.js';
import { type GitIgnore, type IsIgnored, loadGitIgnore } from './gitignore.js';
import type { Ignored } from './ignored.js';
import type { HeldBack, OwnOutput, Source, SourceFile } from './model.js';
import { isHistory, isLocalSettings } from './personal.js';
import { countEntry, readSourceFile, type Tally, unreadable } from './read-file.js';
import { hasSecretName, holdsSecret, isInSecretPlace, isSecretsFolder } from './secrets.js';
import { parentFolder } from './tree.js';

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

interface Entry {
  /** Its real path. */
  location: string;
  path: string;
  type: Dirent | Stats;
  /** The real paths of the folders that led to it. A link to one of them would be a loop. */
  ancestors: readonly string[];
  /** Git's ignore rules do not apply inside it. */
  isReadWhole: boolean;
}

/** They differ from one machine to the next, and so would the output. `bundled.ts` reads the packages that scripts import. */
export const NEVER_READ = new Set(['.git', 'node_modules', '__pycache__', '.DS_Store', 'Thumbs.db']);
const MARKETPLACE_OR_INNER_PLUGIN = /^\.claude-plugin\/marketplace\.json$|\/\.claude-plugin\/plugin\.json$/;

export async function readFolder(walk: FolderWalk): Promise<Pick<Source, 'files' | 'heldBack'>> {
  const reader = new FolderReader(walk, walk.isPublished ? undefined : await loadGitIgnore(walk.root));
  await reader.readFolder({ location: walk.root, path: '', ancestors: [], isReadWhole: false });
  const { files, heldBack, ignored, withPackages } = reader;
  const unnamed = ignored.length > 0 ? await (await import('./ignored.js')).readNamed(ignored, files) : [];
  const all = withPackages.length > 0 ? (await import('./bundled.js')).withBundled(files, withPackages, walk) : files;
  const error = all.find((file) => file.error)?.error;
  if (error && !files.some(({ path }) => MARKETPLACE_OR_INNER_PLUGIN.test(path))) throw error;
  const byPath = byText(({ path }: { path: string }) => path);
  return { files: all.sort(byPath), heldBack: [...heldBack, ...unnamed].sort(byPath) };
}

/** Walks a source, and sorts all that it meets into these lists. */
class FolderReader {
  readonly files: SourceFile[] = [];
  readonly heldBack: HeldBack[] = [];
  readonly ignored: Ignored[] = [];
  /** The folders that have a `node_modules` which is part of the source. */
  readonly withPackages: string[] = [];

  readonly #secretsFolders: string[] = [];
  readonly #walk: FolderWalk;
  readonly #git: GitIgnore | undefined;

  constructor(walk: FolderWalk, git: GitIgnore | undefined) {
    this.#walk = walk;
    this.#git = git;
  }

  async readFolder({ location, path, ancestors, isReadWhole }: Omit<Entry, 'type'>): Promise<void> {
    const { root, shownAs, ownOutput, outputPaths, onFolder } = this.#walk;
    onFolder?.(location);
    const listing = withFileErrors('read', showInside(shownAs, path), () =>
      readdirSync(location, { withFileTypes: true }),
    );
    const names = listing.map(({ name }) => name);
    for (const output of ownOutput.listedIn(location, names, root)) outputPaths.add(output);
    if (path !== '' && isSecretsFolder(basename(path), names)) this.#secretsFolders.push(path);
    const rules = isReadWhole ? undefined : await this.#git?.in(location, names);
    const prefix = path === '' ? '' : `${path}/`;
    const inside = { ancestors: [...ancestors, location], isReadWhole };
    for (const type of listing.sort(byText(({ name }) => name))) {
      const entry = { location: join(location, type.name), path: prefix + type.name, type, ...inside };
      if (!ownOutput.isBookkeeping(type.name) && !outputPaths.has(entry.location)) await this.#visit(entry, rules);
    }
  }

  async #visit(entry: Entry & { type: Dirent }, rules: IsIgnored | undefined): Promise<void> {
    const { path, type } = entry;
    const walk = this.#walk;
    const isFolder = type.isDirectory();
    const isIncluded = walk.isIncluded?.(path);
    if (walk.isExcluded(path)) {
      this.heldBack.push({ path, isFolder, reason: 'excluded' });
    } else if (type.name === 'node_modules' && isFolder) {
      // Ignored packages were installed on this machine, and the author does not hand them on.
      if (isIncluded || !(await this.#isIgnored(entry, rules))) this.withPackages.push(parentFolder(path));
    } else if (NEVER_READ.has(type.name)) {
      return;
    } else if (!isIncluded && isHistory(`${basename(walk.root)}/${path}`)) {
      this.heldBack.push({ path, isFolder, reason: 'personal' });
    } else if (!isIncluded && !isLocalSettings(path) && (await this.#isIgnored(entry, rules))) {
      this.#postpone(entry);
    } else await this.#read(entry);
  }

  async #isIgnored({ location, type }: Entry, rules: IsIgnored | undefined): Promise<boolean> {
    return rules?.(location, type.isDirectory()) === true && !(await this.#git?.isTracked(location));
  }

  /** What git ignores is read later, if the rest of the source turns out to name it. */
  #postpone(entry: Entry): void {
    const { outputPaths, isIncluded } = this.#walk;
    const isFolder = entry.type.isDirectory();
    const holdsOutput = isFolder && [...outputPaths].some((output) => contains(entry.location, output));
    this.ignored.push({
      path: entry.path,
      isFolder,
      mustOpen: holdsOutput || (isFolder && isIncluded !== undefined),
      read: (isReadWhole) => this.#read({ ...entry, isReadWhole }),
    });
  }

  async #read(found: Entry): Promise<void> {
    const walk = this.#walk;
    const shownAs = showInside(walk.shownAs, found.path);
    let entry: Entry | undefined = found;
    try {
      if (found.path.includes('\ufffd') && !existsSync(found.location)) {
        throw new InputError(`${shownAs}: this name is not valid UTF-8. Rename it, or pass --exclude`);
      }
      if (found.type.isSymbolicLink()) entry = followLink(found, shownAs, walk);
      if (!entry || walk.outputPaths.has(entry.location)) return;
      countEntry(walk.tally, shownAs);
      if (entry.type.isDirectory()) await this.readFolder(entry);
      else this.#addFile(entry, shownAs);
    } catch (error) {
      const path = entry?.type.isFile() ? found.path : `${found.path}/`;
      this.files.push(unreadable(path, shownAs, error, walk.tally));
    }
  }

  #addFile(entry: Entry, shownAs: string): void {
    if (!entry.type.isFile()) {
      this.#walk.diagnostics.push(diagnose('special-file', { path: shownAs }, undefined));
      return;
    }
    const read = this.#readUnlessPrivate(entry, shownAs);
    if ('bytes' in read) this.files.push(read);
    else this.heldBack.push(read);
  }

  #readUnlessPrivate({ location, path }: Entry, shownAs: string): SourceFile | HeldBack {
    const { root, tally, isIncluded, readsLocalSettings } = this.#walk;
    if (isIncluded?.(path)) return { ...readSourceFile(location, path, shownAs, tally), isIncluded: true };
    // A link is judged by its own path and by its target's.
    const realPath = withSlashes(location.startsWith(root) ? location.slice(root.length + 1) : location);
    const paths = realPath === path ? [path] : [path, realPath];
    const secret: HeldBack = { path, isFolder: false, reason: 'secret' };
    if (paths.some((each) => hasSecretName(basename(each)) || isInSecretPlace(each, this.#secretsFolders)))
      return secret;
    const file = readSourceFile(location, path, shownAs, tally);
    if (!readsLocalSettings && paths.some(isLocalSettings)) {
      return { path, isFolder: false, reason: 'personal', hasHooks: asBuffer(file.bytes).includes('"hooks"') };
    }
    return holdsSecret(basename(location), file.bytes) ? secret : file;
  }
}

/** Gives a warning, and no entry, for a link that is broken, loops or leaves the source. */
function followLink(link: Entry, shownAs: string, walk: FolderWalk): Entry | undefined {
  return withFileErrors('read', shownAs, () => {
    const location = ignoreErrors(['ENOENT', 'ELOOP', 'ENOTDIR'], () => realpathSync.native(link.location));
    const leaves = location !== undefined && !walk.followSymlinks && !isInSource(walk.root, location);
    if (location && !leaves && !link.ancestors.some((folder) => contains(location, folder))) {
      return { ...link, location, type: statSync(location) };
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
