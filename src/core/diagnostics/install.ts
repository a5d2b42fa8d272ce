import { installerKind } from './kind.js';

/** What fetching and restoring can meet. */
export const installKinds = {
  /** A submodule of the plugin could not be fetched. */
  'submodule-not-fetched': installerKind<{ reason: string }>(
    'warning',
    'lost',
    'a submodule could not be fetched',
    ({ reason }) => `this submodule could not be fetched, so its files are missing: ${reason}`,
  ),
  /** A Git LFS file could not be fetched. */
  'lfs-pointer': installerKind(
    'warning',
    'lost',
    'a Git LFS file could not be fetched',
    () =>
      'this is only a pointer to a file in Git LFS, and was left out. Install git-lfs, check that it can reach the origin, and run askconv update',
  ),
  /** Hooks, servers or `bypassPermissions` in fetched frontmatter need `--with` on `--target claude`. */
  'unapproved-key': installerKind<{ key: string; kind: string }>(
    'warning',
    'lost',
    ({ key }) => `${key} in frontmatter needs approval`,
    ({ key, kind }) =>
      `${key} would run code without your approval, and was left out. To install it, pass --with ${kind}`,
  ),
  /** The origin already has its own plugin for the runtime. */
  'own-port': installerKind<{ runtime: string }>(
    'note',
    'advice',
    ({ runtime }) => `the author has a port for ${runtime}`,
    ({ runtime }) =>
      `the origin has its own port for ${runtime}, which you can install from within ${runtime}. askconv ports the Claude Code plugin instead`,
  ),
  /** `install` wrote files that differ from the manifest, because askconv or a local plugin has changed. */
  'restore-differs': installerKind<{ name: string }>(
    'warning',
    'advice',
    'the files differ from the manifest',
    ({ name }) =>
      `the files of ${name} are not those recorded here, since askconv or the plugin's folder has changed. To record them, run askconv update ${name}`,
  ),
};
