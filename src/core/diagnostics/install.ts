import { installerKind } from './kind.js';

/** About fetching and restoring plugins. */
export const installKinds = {
  /** A submodule or Git LFS file could not be fetched. */
  'not-fetched': installerKind<{ what: 'submodule' | 'Git LFS file'; reason: string }>(
    'warning',
    'lost',
    ({ what }) => `a ${what} could not be fetched`,
    ({ what, reason }) => `this ${what} could not be fetched, and was left out: ${reason}`,
  ),
  /** Code in fetched frontmatter needs `--with`. */
  'unapproved-key': installerKind<{ key: string; kind: string }>(
    'warning',
    'lost',
    ({ key }) => `${key} in frontmatter needs approval`,
    ({ key, kind }) =>
      `${key} would run code without your approval, and was left out. To install it, pass --with ${kind}`,
  ),
  /** The origin already has a port for the runtime. */
  'own-port': installerKind<{ runtime: string }>(
    'note',
    'advice',
    ({ runtime }) => `the author has a port for ${runtime}`,
    ({ runtime }) =>
      `the origin has its own port for ${runtime}, which you can install from within ${runtime}. askconv ports the Claude Code plugin instead`,
  ),
  /** Restored files differ from the manifest. */
  'restore-differs': installerKind<{ name: string }>(
    'warning',
    'advice',
    'the files differ from the manifest',
    ({ name }) =>
      `the files of ${name} are not those recorded here, since askconv or the plugin's folder has changed. To record them, run askconv update ${name}`,
  ),
};
