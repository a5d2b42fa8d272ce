import { mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type GitOrigin, mayBeCommit, showOrigin } from './origin.js';
import { gitOrigin } from './parse-origin.js';
import { captureOutput, ProgramError, runProgram } from './program.js';
import type { FetchSession } from './session.js';
import { type Unpacked, unpack } from './unpack.js';

/** A commit's files, and the scratch repository that holds it. */
export interface FetchedCommit extends Unpacked {
  origin: GitOrigin;
  commit: string;
  /** Runs git in that repository. */
  git<T>(args: readonly string[], read: (stdout: Readable) => Promise<T>, input?: string): Promise<T>;
}

const BRANCH_OR_TAG = /(?<=\trefs\/(?:heads|tags)\/)\S+/g;
const SETTINGS = [`core.hooksPath=${devNull}`, 'protocol.ext.allow=never', 'gc.auto=0', 'maintenance.auto=false'];
/** These outrank the origin's .gitattributes: every file comes as it was committed, and no filter is run on it. */
const ATTRIBUTES = '* -filter -text -ident -working-tree-encoding -export-ignore -export-subst\n';
/** Set inside a git hook, where they describe the user's own repository. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|QUARANTINE_PATH)$/;

/** The ref of a web page is the longest start of its path that is a branch or a tag, or else a commit. */
export async function splitRefAndFolder(origin: GitOrigin, session: FetchSession): Promise<GitOrigin> {
  const { url, refAndFolder: path } = origin;
  if (path === undefined) return origin;
  const args = ['ls-remote', '--heads', '--tags', '--', url];
  const listed = await captureOutput('git', args, { ...session, cwd: session.newFolder(), env: environment(session) });
  const refs = (listed.match(BRANCH_OR_TAG) ?? []).filter((name) => `${path}/`.startsWith(`${name}/`));
  const ref = refs.sort((a, b) => b.length - a.length)[0] ?? (path.split('/', 1)[0] as string);
  return gitOrigin(url, ref, path.slice(ref.length + 1));
}

/** Nothing is checked out: the commit is unpacked as an archive is, under the same guards and limits. */
export async function fetchGit(origin: GitOrigin, session: FetchSession): Promise<FetchedCommit> {
  try {
    return await fetchWithFormat(origin, origin.ref?.length === 64 ? 'sha256' : 'sha1', session);
  } catch (error) {
    // The scratch repository needs the origin's object format, which git names when it refuses the other.
    if (!(error instanceof ProgramError) || !error.message.includes('sha256')) throw error;
    return fetchWithFormat(origin, 'sha256', session);
  }
}

async function fetchWithFormat(origin: GitOrigin, format: string, outer: FetchSession): Promise<FetchedCommit> {
  const session = { ...outer, env: { ...environment(outer), GIT_DEFAULT_HASH: format } };
  const repository = session.newFolder();
  const options = [`--git-dir=${repository}`, '--literal-pathspecs', ...SETTINGS.flatMap((each) => ['-c', each])];
  const git: FetchedCommit['git'] = (args, read, input) =>
    runProgram('git', [...options, ...args], session, read, input);

  await git(['init', '--quiet', '--bare', '--template='], text);
  mkdirSync(join(repository, 'info'), { recursive: true });
  writeFileSync(join(repository, 'info/attributes'), ATTRIBUTES);

  const commit = await fetchCommit(git, origin);
  const archive = ['archive', '--format=tar', origin.folder ? `${commit}:${origin.folder}` : commit];
  const into = session.newFolder();
  return { ...(await git(archive, (tar) => unpack(tar, into, showOrigin(origin)))), origin, commit, git };
}

/** Fetches the origin's ref into the scratch repository, and gives its commit. */
async function fetchCommit(git: FetchedCommit['git'], { url, ref }: GitOrigin): Promise<string> {
  const fetch = (...args: string[]): Promise<string> =>
    git(['fetch', '--progress', '--no-tags', '--no-recurse-submodules', ...args], text);
  const resolveCommit = async (name: string): Promise<string> =>
    (await git(['rev-parse', '--verify', `${name}^{commit}`], text)).trim();
  try {
    await fetch('--depth=1', '--', url, ref ?? 'HEAD');
  } catch (error) {
    if (!(error instanceof ProgramError) || !mayBeCommit(ref)) throw error;
    // No server resolves an abbreviated commit, and some give out only their branches and tags.
    await fetch('--', url, 'refs/heads/*:refs/heads/*', 'refs/tags/*:refs/tags/*');
    return resolveCommit(ref).catch(() => Promise.reject(error));
  }
  return resolveCommit('FETCH_HEAD');
}

function environment({ env, canPrompt }: FetchSession): FetchSession['env'] {
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
  return canPrompt ? kept : { ...kept, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'never' };
}
