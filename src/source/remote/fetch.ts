import { realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ignoreErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { scalarText } from '../frontmatter.js';
import { peekJson } from '../json.js';
import type { SourceFile } from '../model.js';
import { readSourceFile } from '../read-file.js';
import { type Completion, completeCommit } from './complete.js';
import { fetchGit, splitRefAndFolder } from './git.js';
import { fetchNpm } from './npm.js';
import { canonicalAddress, type GitOrigin, type NpmOrigin, type Origin, showOrigin } from './origin.js';
import { ProgramError } from './program.js';
import type { FetchSession } from './session.js';
import { type Unpacked, unpackFile } from './unpack.js';

/** An origin's files, in a folder that lasts as long as the session. */
export interface Fetched extends Unpacked {
  origin: Origin;
  /** Of the repository, package or folder. A plugin's manifest overrides this and `version`. */
  name: string;
  version?: string;
  /** The exact commit or package version. */
  resolved?: string;
  /** Fetches the submodules and LFS files of these folders, which a commit only points at. */
  complete?(folders: readonly string[]): Promise<Completion>;
}

const REMEDIES = {
  git: 'Check the address and the ref, and that git can reach it and log in',
  npm: 'Check the name and the version, and that npm can reach its registry and log in',
};
const VERSION_AND_EXTENSION = /(?:-v?\d+\.\d[\w.-]*)?\.(?:tgz|tar\.gz|tar)$/i;

/** Fetches each origin once, however many plugins it holds. */
export function createFetcher(session: FetchSession): (origin: Origin) => Promise<Fetched> {
  const known = new Map<string, Promise<Fetched>>();
  return (origin) => {
    const key = JSON.stringify(origin);
    const fetched = known.get(key) ?? fetchOrigin(origin, session);
    known.set(key, fetched);
    return fetched;
  };
}

async function fetchOrigin(origin: Origin, session: FetchSession): Promise<Fetched> {
  if (origin.kind === 'git' || origin.kind === 'npm') return download(origin, session);
  const { kind, path } = origin;
  if (kind === 'folder') return { origin, name: basename(path), folder: realpathSync.native(path), skippedLinks: [] };
  const unpacked = await unpackFile(path, session.newFolder(), basename(path), origin.integrity);
  const { name, version } = readPackageInfo(unpacked);
  return { ...unpacked, origin, name: name ?? basename(path).replace(VERSION_AND_EXTENSION, ''), version };
}

async function download(origin: GitOrigin | NpmOrigin, session: FetchSession): Promise<Fetched> {
  const shownAs = showOrigin(origin);
  session.onFetch(shownAs);
  try {
    if (origin.kind === 'npm') {
      const unpacked = await fetchNpm(origin, session);
      const { version } = readPackageInfo(unpacked);
      return { ...unpacked, origin, name: origin.name, version, resolved: version };
    }
    const fetched = await fetchGit(await splitRefAndFolder(origin, session), session);
    return {
      origin: fetched.origin,
      folder: fetched.folder,
      skippedLinks: fetched.skippedLinks,
      name: basename(canonicalAddress(fetched.origin, '')),
      version: readPackageInfo(fetched).version,
      resolved: fetched.commit,
      complete: (folders) => completeCommit(fetched, folders, session),
    };
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    const stderr = error.message.replace(/^/gm, '  ');
    throw new InputError(`cannot fetch ${shownAs}. ${REMEDIES[origin.kind]}. ${origin.kind} said:\n${stderr}`);
  }
}

function readPackageInfo({ folder }: Unpacked): { name?: string; version?: string } {
  const { name, version } = peekJson(readFileIn(folder, 'package.json')) ?? {};
  return { name: scalarText(name) || undefined, version: scalarText(version) || undefined };
}

/** Reads one file, before the source is read as a whole. */
export function readFileIn(folder: string, path: string, shownAs = path): SourceFile | undefined {
  const location = join(folder, path);
  if (!ignoreErrors(['ENOENT', 'ENOTDIR', 'ELOOP'], () => statSync(location))?.isFile()) return undefined;
  return readSourceFile(location, path, shownAs, { files: 0, bytes: 0, locations: new Set() });
}
