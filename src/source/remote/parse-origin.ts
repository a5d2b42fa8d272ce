import { existsSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import hostedGit from 'hosted-git-info';
import parsePackageArg from 'npm-package-arg';
import { ignoreErrors, withFileErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { cleanPath } from '../component.js';
import {
  type GitOrigin,
  isGitAddress,
  NPM_SPEC,
  type NpmOrigin,
  type Origin,
  OWNER_AND_REPO,
  splitRef,
  TARBALL,
} from './origin.js';
import { redactCredentials } from './redact.js';
import { escapesRoot } from './symlinks.js';

const FORMS = 'Give owner/repo, a git URL, npm:name, a .tgz file or a folder';
const WEB_URL = /^https?:\/\//i;
const REPOSITORY = /(?<repository>[a-z\d][a-z\d-]*\/[\w.-]+)/.source;
/** `owner/repo`, with `github:` before it, and a folder and `@ref` after it. A ref may also hold slashes. */
const SHORTHAND = new RegExp(`^(?:github:)?${REPOSITORY}(?:/(?<folder>[^@]*))?(?:@(?<ref>.*))?$`, 'i');
/** GitLab's groups nest, so its path runs up to `/-/`. */
const GITLAB_PATH = '/[^?#]+?(?=/-/)';
const GITHUB_PATH = '/[^/]+/[^/]+';
const VIEW = '(?:/-)?/(?<view>tree|blob)/(?<rest>[^?#]+)';
/** The page of a folder or a file. */
const WEB_PAGE = new RegExp(`^(?<repository>https?://[^/]+(?:${GITLAB_PATH}|${GITHUB_PATH}))${VIEW}`, 'i');
/** As Claude Code names a plugin. After a package's name, a digit would start a version. */
const PLUGIN_AT_MARKETPLACE = /^(?<plugin>\w[\w.-]*)@(?<marketplace>[a-z][\w-]*)$/i;
const MANIFEST_FOLDER = /\/\.claude-plugin\/?$/;
/** Git reads more into a ref than a name: `+` forces, `:` stores, `*` matches and `^` excludes. */
const GIT_REF = /^(?![-+])[^\s\p{Cc}~^:?*[\\]+$/u;
/** npm's parser lets quotes, `$` and a leading dash through, and these two go on a command line. */
const SAFE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/;
const SAFE_VERSION = /^[\w^~<>=*][\w^~<>=*.+| -]*$/;

/** Reads an origin as the user types it. What exists in `cwd` is never taken for a repository's name. */
export function parseOrigin(text: string, cwd: string): Origin {
  if (text === '') throw new InputError(`the origin is an empty string. ${FORMS}`);
  const npm = NPM_SPEC.exec(text)?.groups;
  if (npm) return npmOrigin(npm.name ?? '', npm.version);
  const page = WEB_PAGE.exec(text)?.groups;
  if (page) return pageOrigin(page);
  const [address, ref, folder] = splitRef(text);
  if (isGitAddress(address)) return gitOrigin(address, ref, folder);

  const path = resolve(cwd, text);
  const shownAs = redactCredentials(text);
  const stats = withFileErrors('read', shownAs, () => ignoreErrors(['ENOENT', 'ENOTDIR'], () => statSync(path)));
  if (stats?.isDirectory()) return { kind: 'folder', path };
  if (stats?.isFile() && TARBALL.test(text)) return { kind: 'archive', path };
  const origin = stats ? undefined : shorthandOrigin(text, cwd);
  if (origin) return origin;
  const listed = PLUGIN_AT_MARKETPLACE.exec(text)?.groups;
  if (listed) {
    throw new InputError(
      `"${text}" is not an origin. Give the repository of the marketplace ${listed.marketplace}: askconv add <owner/repo> --plugin ${listed.plugin}`,
    );
  }
  throw new InputError(`"${shownAs}" is not an origin${stats ? '' : ', and there is no such file'}. ${FORMS}`);
}

function shorthandOrigin(text: string, cwd: string): GitOrigin | undefined {
  const [address, ref, folder] = splitRef(text);
  const short = SHORTHAND.exec(address)?.groups;
  if (!short || TARBALL.test(address)) return undefined;
  // `plugins/tools/kit` is a mistyped path where there is a `plugins`.
  if (short.folder && existsSync(resolve(cwd, address.split('/', 1)[0] ?? ''))) return undefined;
  return gitOrigin(short.repository ?? '', ref ?? short.ref, folder ?? short.folder);
}

/** The page of a file stands for its folder, and `.claude-plugin` for the plugin around it. */
function pageOrigin({ repository = '', view, rest = '' }: Record<string, string>): GitOrigin {
  const path = percentDecode(view === 'blob' ? posix.dirname(rest) : rest).replace(MANIFEST_FOLDER, '');
  return { ...gitOrigin(repository.replace(/(?:\.git)?$/, '.git')), refAndFolder: path };
}

/** The origin at the commit or version, and with the hash, that a manifest records. */
export function atRevision(origin: Origin, { resolved, integrity }: { resolved?: string; integrity?: string }): Origin {
  if (origin.kind === 'git') return gitOrigin(origin.url, resolved ?? origin.ref, origin.folder);
  if (origin.kind !== 'npm') return { ...origin, integrity };
  return { ...npmOrigin(origin.name, resolved ?? origin.version, origin.registry), integrity };
}

/** `address` is a URL or GitHub's `owner/repo`. */
export function gitOrigin(address: string, ref?: string, folder = ''): GitOrigin {
  // Any other URL goes to git as it was typed, since the manifest identifies an install by it.
  const shorthand = OWNER_AND_REPO.test(address) ? hostedGit.fromUrl(address) : undefined;
  const url = shorthand?.https({ noGitPlus: true }) ?? address.replace(/^git\+/, '');
  const shownAs = redactCredentials(ref === undefined ? address : `${address}#${ref}`);
  if (!isGitAddress(url) || (WEB_URL.test(url) && !URL.canParse(url))) {
    throw new InputError(`"${shownAs}" is not a git URL. Give one that uses https, http, ssh, git or file`);
  }
  if (TARBALL.test(url)) throw new InputError(`${shownAs} is an archive on the web. Download it, and add the file`);
  if (ref !== undefined && !GIT_REF.test(ref)) {
    throw new InputError(`"${shownAs}" has no valid ref. After the #, name a branch, a tag or a commit`);
  }
  if (escapesRoot(folder)) throw new InputError(`"${folder}" is not a folder in ${shownAs}. Name one inside it`);
  return { kind: 'git', url, ref, folder: cleanPath(folder) || undefined };
}

export function npmOrigin(name: string, version?: string, registry?: string): NpmOrigin {
  if (!SAFE_NAME.test(name) || TARBALL.test(name) || !isRegistrySpec(name, name)) {
    throw new InputError(
      `"${redactCredentials(name)}" is not the name of an npm package. Write npm:name or npm:@scope/name`,
    );
  }
  if (version !== undefined && (!SAFE_VERSION.test(version) || !isRegistrySpec(`${name}@${version}`, name))) {
    throw new InputError(
      `"${redactCredentials(version)}" is not a version of ${name}. Give a version, a range or a tag`,
    );
  }
  if (registry !== undefined && !WEB_URL.test(registry)) {
    throw new InputError(`"${redactCredentials(registry)}" is not a registry. Give its https URL`);
  }
  return { kind: 'npm', name, version, registry };
}

/** Whether npm would ask its registry for `spec`. It builds a path or a repository by running that package's scripts. */
function isRegistrySpec(spec: string, name: string): boolean {
  try {
    const parsed = parsePackageArg(spec);
    return parsed.name === name && ['version', 'range', 'tag'].includes(parsed.type);
  } catch {
    return false;
  }
}
