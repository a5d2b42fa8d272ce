// A commit only points at its submodules and its Git LFS files. They are fetched once the plugins are chosen.

import { readdirSync, renameSync, rmdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { text } from 'node:stream/consumers';
import { contains, realPath } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { type FetchedCommit, fetchGit } from './git.js';
import { fetchLfsFiles } from './lfs.js';
import { checkMayLeadTo } from './marketplace.js';
import { showOrigin } from './origin.js';
import { gitOrigin } from './parse-origin.js';
import { ProgramError } from './program.js';
import type { FetchSession } from './session.js';
import type { Symlink } from './symlinks.js';

/** What could not be fetched. */
export interface Completion {
  failedSubmodules: { location: string; reason: string }[];
  skippedLinks: Symlink[];
}

interface Submodule {
  /** From the root of the repository. */
  path: string;
  commit: string;
  location: string;
}

const MAX_DEPTH = 4;
const GITLINK = /^160000 commit (?<commit>\w+)\t(?<path>.+)$/s;
const RELATIVE_URL = /^\.\.?\//;
/** The scheme and host of a URL, or the `git@host:` of ssh's short form. */
const URL_START = /^(?:[a-z]+:\/\/[^/]*|[^/:]*:)/i;

export async function completeCommit(
  fetched: FetchedCommit,
  folders: readonly string[],
  session: FetchSession,
  depth = 0,
): Promise<Completion> {
  const wanted = folders.map((folder) => join(fetched.folder, folder));
  const isWanted = ({ location }: Submodule): boolean =>
    wanted.some((folder) => contains(folder, location) || contains(location, folder));
  await fetchLfsFiles(fetched, wanted);
  const result: Completion = { failedSubmodules: [], skippedLinks: [] };
  for (const submodule of (await listSubmodules(fetched)).filter(isWanted)) {
    try {
      const inner = await fetchSubmodule(submodule, fetched, session, depth);
      result.failedSubmodules.push(...inner.failedSubmodules);
      result.skippedLinks.push(...inner.skippedLinks);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ProgramError)) throw error;
      result.failedSubmodules.push({ location: submodule.location, reason: error.message.split('\n', 1)[0] as string });
    }
  }
  return result;
}

/** Those that are still to be fetched: git's archive has an empty folder in the place of each. */
async function listSubmodules({ git, commit, origin, folder }: FetchedCommit): Promise<Submodule[]> {
  const entries = await git(['ls-tree', '-r', '-z', '--full-tree', commit], text);
  return entries.split('\0').flatMap((entry) => {
    const { commit = '', path } = GITLINK.exec(entry)?.groups ?? {};
    if (path === undefined) return [];
    const location = join(folder, posix.relative(`/${origin.folder ?? ''}`, `/${path}`));
    return contains(folder, location) && isEmptyFolder(location) ? { path, commit, location } : [];
  });
}

function isEmptyFolder(location: string): boolean {
  try {
    return realPath(location) === location && readdirSync(location).length === 0;
  } catch {
    return false;
  }
}

async function fetchSubmodule(
  { path, commit, location }: Submodule,
  parent: FetchedCommit,
  session: FetchSession,
  depth: number,
): Promise<Completion> {
  if (depth >= MAX_DEPTH) throw new InputError(`submodules are followed only ${MAX_DEPTH} deep`);
  const origin = gitOrigin(await submoduleUrl(path, parent), commit);
  checkMayLeadTo(parent.origin, origin);
  session.onFetch(showOrigin(origin));
  const fetched = await fetchGit(origin, session);
  rmdirSync(location);
  renameSync(fetched.folder, location);
  const inner = await completeCommit({ ...fetched, folder: location }, [''], session, depth + 1);
  const links = fetched.skippedLinks.map((link) => ({
    ...link,
    location: location + link.location.slice(fetched.folder.length),
  }));
  return { ...inner, skippedLinks: [...links, ...inner.skippedLinks] };
}

async function submoduleUrl(path: string, { git, commit, origin }: FetchedCommit): Promise<string> {
  const listed = await git(['config', '--no-includes', `--blob=${commit}:.gitmodules`, '--null', '--list'], text);
  const config = new Map(listed.split('\0').map((entry) => entry.split('\n', 2) as [string, string]));
  const key = [...config].find(([name, value]) => name.endsWith('.path') && value === path)?.[0];
  const url = key && config.get(key.replace(/path$/, 'url'));
  if (!url) throw new InputError('.gitmodules has no URL for it');
  if (!RELATIVE_URL.test(url)) return url;
  const [start = ''] = URL_START.exec(origin.url) ?? [];
  return start + posix.join(origin.url.slice(start.length), url);
}
