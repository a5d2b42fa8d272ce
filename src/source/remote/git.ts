import { mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { type GitOrigin, mayBeCommit, showOrigin } from './origin.js';
import { captureOutput, ProgramError, runProgram } from './program.js';
import type { FetchSession } from './session.js';
import { type Unpacked, unpack } from './unpack.js';

const SETTINGS = [`core.hooksPath=${devNull}`, 'protocol.ext.allow=never', 'gc.auto=0', 'maintenance.auto=false'];
/** These outrank the origin's .gitattributes: every file comes as it was committed, and no filter is run on it. */
const ATTRIBUTES = '* -filter -text -ident -working-tree-encoding -export-ignore -export-subst\n';
/** Set inside a git hook, where they describe the user's own repository. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|QUARANTINE_PATH)$/;

/** Nothing is checked out: the commit is unpacked as an archive is, under the same guards and limits. */
export async function fetchGit(origin: GitOrigin, outer: FetchSession): Promise<Unpacked & { commit: string }> {
  const session = { ...outer, env: environment(outer) };
  const repository = session.newFolder();
  const options = [`--git-dir=${repository}`, '--literal-pathspecs', ...SETTINGS.flatMap((each) => ['-c', each])];
  const git = (...args: string[]): Promise<string> => captureOutput('git', [...options, ...args], session);
  const fetch = (...args: string[]): Promise<string> =>
    git('fetch', '--progress', '--no-tags', '--no-recurse-submodules', ...args);
  const resolveCommit = async (name: string): Promise<string> =>
    (await git('rev-parse', '--verify', `${name}^{commit}`)).trim();

  await git('init', '--quiet', '--bare', '--template=');
  mkdirSync(join(repository, 'info'), { recursive: true });
  writeFileSync(join(repository, 'info/attributes'), ATTRIBUTES);

  const { url, ref, folder } = origin;
  const commit = await fetch('--depth=1', '--', url, ref ?? 'HEAD').then(
    () => resolveCommit('FETCH_HEAD'),
    async (error: unknown) => {
      if (!(error instanceof ProgramError) || !mayBeCommit(ref)) throw error;
      // No server resolves an abbreviated commit, and some give out only their branches and tags.
      await fetch('--', url, 'refs/heads/*:refs/heads/*', 'refs/tags/*:refs/tags/*');
      return resolveCommit(ref).catch(() => Promise.reject(error));
    },
  );

  const archive = [...options, 'archive', '--format=tar', folder ? `${commit}:${folder}` : commit];
  const into = session.newFolder();
  const unpacked = await runProgram('git', archive, session, (tar) => unpack(tar, into, showOrigin(origin)));
  return { ...unpacked, commit };
}

function environment({ env, canPrompt }: FetchSession): FetchSession['env'] {
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
  return canPrompt ? kept : { ...kept, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'never' };
}
