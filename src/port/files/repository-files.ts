// What a repository holds for its readers and makers. It ships only where a prompt or a script names it.

import { posix } from 'node:path';
import { isAboutTheProject } from '../../source/component.js';
import { peekJson } from '../../source/json.js';
import { hasScriptExtension, isMarkdown } from '../../source/model.js';
import { isWithin, parentFolder, type Tree, type TreeFile } from '../../source/tree.js';

export type RepositoryFileKind = 'readme' | 'docs' | 'media' | 'lockfile' | 'settings' | 'log';

/** What these hold is given to the user, whatever it is. */
const IN_CONTENT_FOLDER = /(?:^|\/)(?:templates?|references?|scaffolds?)\//;
const IN_DOCS_FOLDER = /^(?:docs?|documentation|website|wiki)\/|^[^/]+\/(?:docs?|documentation)\//i;
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|svg|ico|bmp|mp[34]|mov|webm|wav|ogg|aiff?|m4a|pdf|psd|cast)$/i;
const LOG = /(?:^|\/)logs?\/|\.log$/;
const SETTINGS = /^(?:askconv\.config\.json|settings\.json|hooks\/hooks\.json)$/;
const NODE_CODE = /\.[cm]?[jt]sx?$/;
/** Each with the code that is built or run by it. */
const LOCKFILES: Record<string, RegExp> = {
  'package-lock.json': NODE_CODE,
  'npm-shrinkwrap.json': NODE_CODE,
  'yarn.lock': NODE_CODE,
  'pnpm-lock.yaml': NODE_CODE,
  'bun.lock': NODE_CODE,
  'bun.lockb': NODE_CODE,
  'uv.lock': /\.py$/,
  'poetry.lock': /\.py$/,
  'Cargo.lock': /\.rs$/,
  'Gemfile.lock': /\.rb$/,
};

/** `path` is from the plugin's folder, and in no skill. */
export function repositoryFileKind(path: string): RepositoryFileKind | undefined {
  if (IN_CONTENT_FOLDER.test(path)) return undefined;
  if (LOG.test(path) && !hasScriptExtension(path)) return 'log';
  if (isAboutTheProject(path)) return 'readme';
  if (MEDIA.test(path)) return 'media';
  if (Object.hasOwn(LOCKFILES, posix.basename(path))) return 'lockfile';
  if (SETTINGS.test(path)) return 'settings';
  return IN_DOCS_FOLDER.test(path) || (isMarkdown(path) && !path.includes('/')) ? 'docs' : undefined;
}

/** A lockfile is needed where code of its language ships, and for npm's kind only if there is something to install. */
export function isLockfileNeeded({ path }: TreeFile, shipped: readonly TreeFile[], { files }: Tree): boolean {
  const code = LOCKFILES[posix.basename(path)];
  const folder = parentFolder(path);
  const manifest = peekJson(files.get(posix.join(folder, 'package.json')));
  if (code === NODE_CODE && !manifest?.dependencies && !manifest?.devDependencies) return false;
  return shipped.some((file) => isWithin(file.path, folder) && code?.test(file.path));
}
