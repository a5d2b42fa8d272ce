import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/index.js';
import { showInside, showPath, withFileErrors, withSlashes } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import type { Layout } from '../core/plan.js';
import { globMatcher } from './globs.js';
import { aboutIgnored } from './held-back.js';
import {
  isMarkdown,
  type OwnOutput,
  type SetupOptions,
  SOURCE_FOLDER,
  type Source,
  type SourceOnDisk,
} from './model.js';
import { isLocalSettings } from './personal.js';
import { countEntry, readSourceFile } from './read-file.js';
import { type FolderWalk, readFolder } from './read-folder.js';
import { withOutsideIncludes } from './read-includes.js';

/** A plugin or a project may have nothing but hooks or servers. */
const MAY_DECLARE_CODE = /\/\.claude(?:-plugin\/(?:plugin|marketplace)|\/settings(?:\.local)?)\.json$/;

export interface ReadOptions {
  cwd: string;
  /** Matched against a file's path in its source, and its path from `base`. */
  exclude?: readonly string[];
  /** Read in spite of git's ignore rules or a secret look. Matched as `exclude` is, which wins. */
  include?: readonly string[];
  /** The sources were fetched. Their authors published every file, whatever an ignore file among them says. */
  isPublished?: boolean;
  /** The port goes to the user's own folders, which may hold the user's local settings. */
  global?: boolean;
  base?: string;
  /** What messages call a source whose path would mean nothing to the user. */
  shownAs?: string;
  followSymlinks?: boolean;
  /** Also read what `@path` includes from outside. It changes the including text, so it is for a port only. */
  followIncludes?: boolean;
  ownOutput: OwnOutput;
  /** With it, the setup of a project or of the user's folder is read too. */
  setup?: SetupOptions;
  /** Called with each folder, or each single name in one, before it is read. */
  onRead?(folder: string, name?: string): void;
}

export interface LoadedSources {
  sources: SourceOnDisk[];
  /** The real path of every file that was read. */
  locations: ReadonlySet<string>;
  diagnostics: Diagnostic[];
}

export function followsIncludes({
  followSymlinks = false,
  layout,
}: {
  followSymlinks?: boolean;
  layout: Layout;
}): boolean {
  return followSymlinks && layout !== 'mirror';
}

export async function readSources(paths: readonly string[], options: ReadOptions): Promise<LoadedSources> {
  const shared = {
    isPublished: options.isPublished,
    readsLocalSettings: options.global,
    followSymlinks: options.followSymlinks ?? false,
    onFolder: options.onRead,
    ownOutput: options.ownOutput,
    tally: { files: 0, bytes: 0, locations: new Set<string>() },
    diagnostics: [],
  };
  const sources = new Map<string, SourceOnDisk>();
  for (const path of paths) {
    if (path === '') throw new InputError('a source is an empty string. Name a folder or a markdown file');
    const shownAs = options.shownAs ?? withSlashes(path);
    const absolute = resolve(options.cwd, path);
    const root = withFileErrors('read', shownAs, () => realpathSync.native(absolute));
    if (sources.has(root)) continue;
    options.onRead?.(dirname(root), basename(root));
    const outputPaths = new Set(options.ownOutput.ofRun(root));
    const walk = { ...shared, root, shownAs, outputPaths, ...pathFilters(absolute, shownAs, options) };
    const source = await readSource(absolute, walk, options.setup);
    if (!source) continue;
    sources.set(root, options.followIncludes ? withOutsideIncludes(source, options.cwd, shared.tally) : source);
  }
  if (sources.size === 0) throw new InputError('every source is excluded. Check --exclude');
  return { sources: [...sources.values()], locations: shared.tally.locations, diagnostics: shared.diagnostics };
}

/** A glob may match a path as a diagnostic prints it too, so that a path from a warning serves as one. */
function pathFilters(
  absolute: string,
  shownAs: string,
  { exclude = [], include = [], base, cwd }: ReadOptions,
): Pick<FolderWalk, 'isExcluded' | 'isIncluded'> {
  const starts = [...new Set([showPath(absolute, base ?? cwd), shownAs])];
  const matcher = (globs: readonly string[]): ((path: string) => boolean) => {
    const matches = globMatcher(globs);
    return (path) => matches(path || basename(absolute), ...starts.map((start) => showInside(start, path)));
  };
  return {
    isExcluded: exclude.length > 0 ? matcher(exclude) : () => false,
    isIncluded: include.length > 0 ? matcher(include) : undefined,
  };
}

async function readSource(absolute: string, walk: FolderWalk, setup?: SetupOptions): Promise<SourceOnDisk | undefined> {
  const { root: location, shownAs } = walk;
  const stats = withFileErrors('read', shownAs, () => statSync(location));
  const name = basename(absolute);
  if (stats.isDirectory()) {
    const read = await readContents(walk, setup);
    const { files, heldBack } = read;
    const isPortable = (path: string): boolean => isMarkdown(path) || MAY_DECLARE_CODE.test(`/${name}/${path}`);
    if (!files.some(({ path }) => isPortable(path))) throw noMarkdown(walk, heldBack);
    return { kind: 'folder', folderName: name, shownAs, location, ...read };
  }
  if (walk.isExcluded('')) return undefined;
  if (!stats.isFile() || !isMarkdown(name)) {
    throw new InputError(`${shownAs} is not a markdown file. Name a folder, a .md file, or - for stdin`);
  }
  countEntry(walk.tally, shownAs);
  const files = [readSourceFile(location, name, shownAs, walk.tally)];
  return { kind: 'file', folderName: basename(dirname(absolute)), shownAs, location, files };
}

async function readContents(
  walk: FolderWalk,
  setup?: SetupOptions,
): Promise<Pick<Source, 'files' | 'heldBack' | 'setup'>> {
  const { root, shownAs } = walk;
  if (setup && root === join(setup.userFolder, 'plugins', 'cache')) {
    throw new InputError(
      `${shownAs} also holds old versions and disabled plugins. Name ${posix.join(shownAs, '../..')}, which includes each enabled plugin`,
    );
  }
  if (!setup || !mayHaveSetup(root, setup)) return readFolder(walk);
  return (await import('./project/read.js')).readWithSetup(walk, setup);
}

/** A plugin's own CLAUDE.md and `.claude` serve those who work on it. */
function mayHaveSetup(folder: string, { userFolder }: SetupOptions): boolean {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (folder === userFolder || basename(folder) === SOURCE_FOLDER) return true;
  return (has(SOURCE_FOLDER) || has('CLAUDE.md')) && !has('.claude-plugin');
}

function noMarkdown({ shownAs, outputPaths, diagnostics }: FolderWalk, heldBack: Source['heldBack']): InputError {
  const personal = heldBack?.find(({ path }) => isLocalSettings(path));
  if (personal) {
    return new InputError(
      `${shownAs} has nothing to port except ${personal.path}, which is personal and is held back. Pass --global to port it for yourself alone`,
    );
  }
  const besides = [...outputPaths].some(existsSync) ? " besides askconv's own output" : '';
  const remedy = diagnostics.some(({ code }) => code === 'link-leaves-source')
    ? 'It has symlinks that point outside it: pass --follow-symlinks to read them'
    : 'Name a folder of skills, commands or agents, and check --exclude';
  return new InputError(`${shownAs} contains no markdown file${besides}. ${remedy}${aboutIgnored(heldBack)}`);
}
