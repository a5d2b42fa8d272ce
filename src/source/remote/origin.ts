import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, unless } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { isMarkdown } from '../model.js';

export interface GitOrigin {
  kind: 'git';
  /** As git is given it, so it may hold a password. */
  url: string;
  ref?: string;
  /** The only folder of the repository that is wanted. */
  folder?: string;
}

export interface NpmOrigin {
  kind: 'npm';
  name: string;
  /** A version, a range or a tag. */
  version?: string;
  registry?: string;
}

export interface LocalOrigin {
  kind: 'folder' | 'archive';
  /** Absolute. */
  path: string;
}

/** Where a plugin is fetched from. Only the functions here make one, so no part of it can pass for an option. */
export type Origin = GitOrigin | NpmOrigin | LocalOrigin;

const FORMS = 'Give owner/repo, a git URL, npm:name, a .tgz file or a folder';
const GITHUB = 'https://github.com/';

const OWNER_AND_REPO = /^[a-z\d][a-z\d-]*\/[\w.-]+$/i;
/** The transports that only move data. `ext::` and other helpers run a command. */
const GIT_URL = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?[\w[]|file:\/\/)/i;
const SCP_ADDRESS = /^\w[\w.-]*@\w[\w.-]*:[^\s:-]\S*$/;
/** Git reads more into a ref than a name: `+` forces, `:` stores, `*` matches and `^` excludes. */
const GIT_REF = /^(?![-+])[^\s\p{Cc}~^:?*[\\]+$/u;
const COMMIT = /^[\da-f]{7,40}$/i;

const NPM_SPEC = /^npm:(?<name>@?[^@]*)(?:@(?<version>.*))?$/s;
const NPM_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/;
/** Anything else would be a path or a repository to npm, which builds those by running their scripts. */
const NPM_VERSION = /^[\w^~<>=*][\w^~<>=*.+| -]*$/;
const TARBALL = /\.(?:tgz|tar.gz|tar)$/i;
const WEB_URL = /^https?:\/\//i;

/** A password that was not escaped may hold any character, and a URL may have lost its scheme. */
const USER_AND_PASSWORD = /(?<=:\/\/|^(?!npm:))[^\s/:]*:(?!\/\/|\d+\/)\S*@/g;
const USER_OR_TOKEN = /(?<=(?<!ssh):\/\/)[^\s/]*@/g;
const URL_AND_QUERY = /(?<url>:\/\/[^\s?]*)\?[^\s'"#]*/g;
const URL_LOGIN = /^(?<scheme>[a-z+]+:\/\/)(?<user>[^/:]*)(?::[^/]*)?@/i;
const QUERY = /\?.*/s;
const URL_DECORATION = /^(?:[a-z+]+:\/\/)?(?:[^/@]*@)?|(?:\.git)?\/*$/gi;
const SCP_COLON = /(?<=^[^/]*):(?!\d+\/)/;

/** Reads an origin as the user types it. What exists in `cwd` is never taken for a repository's name. */
export function parseOrigin(text: string, cwd: string): Origin {
  if (text === '') throw new InputError(`the origin is an empty string. ${FORMS}`);
  const npm = NPM_SPEC.exec(text)?.groups;
  if (npm) return npmOrigin(npm.name ?? '', npm.version);
  const [address, ref] = splitRef(text);
  if (isGitAddress(address)) return gitOrigin(address, ref);

  const path = resolve(cwd, text);
  const shownAs = redactCredentials(text);
  const stats = attempt('read', shownAs, () => unless(['ENOENT', 'ENOTDIR'], () => statSync(path)));
  if (stats?.isDirectory()) return { kind: 'folder', path };
  if (stats?.isFile() && TARBALL.test(text)) return { kind: 'archive', path };
  if (!stats && OWNER_AND_REPO.test(address) && !TARBALL.test(address)) return gitOrigin(address, ref);
  throw new InputError(`"${shownAs}" is not an origin${stats ? '' : ', and there is no such file'}. ${FORMS}`);
}

/** `address` is a URL or GitHub's `owner/repo`. */
export function gitOrigin(address: string, ref?: string): GitOrigin {
  const url = OWNER_AND_REPO.test(address)
    ? `${GITHUB}${address.replace(/\.git$/, '')}.git`
    : address.replace(/^git\+/, '');
  const shownAs = redactCredentials(ref === undefined ? address : `${address}#${ref}`);
  if (!isGitAddress(url) || (WEB_URL.test(url) && !URL.canParse(url))) {
    throw new InputError(`"${shownAs}" is not a git URL. Give one that uses https, http, ssh, git or file`);
  }
  if (TARBALL.test(url)) throw new InputError(`${shownAs} is an archive on the web. Download it, and add the file`);
  if (ref !== undefined && !GIT_REF.test(ref)) {
    throw new InputError(`"${shownAs}" has no valid ref. After the #, name a branch, a tag or a commit`);
  }
  return { kind: 'git', url, ref };
}

export function npmOrigin(name: string, version?: string, registry?: string): NpmOrigin {
  if (!NPM_NAME.test(name) || TARBALL.test(name)) {
    throw new InputError(
      `"${redactCredentials(name)}" is not the name of an npm package. Write npm:name or npm:@scope/name`,
    );
  }
  if (version !== undefined && (!NPM_VERSION.test(version) || TARBALL.test(version))) {
    throw new InputError(
      `"${redactCredentials(version)}" is not a version of ${name}. Give a version, a range or a tag`,
    );
  }
  if (registry !== undefined && !WEB_URL.test(registry)) {
    throw new InputError(`"${redactCredentials(registry)}" is not a registry. Give its https URL`);
  }
  return { kind: 'npm', name, version, registry };
}

/** An origin as messages and the manifest give it: with no password, and as `parseOrigin` reads it. */
export function showOrigin(origin: Origin): string {
  if (origin.kind === 'npm') return `npm:${origin.name}${origin.version ? `@${origin.version}` : ''}`;
  if (origin.kind !== 'git') return origin.path;
  return `${publicUrl(origin.url)}${origin.ref ? `#${origin.ref}` : ''}`;
}

/** Over http a token may stand in the user's place or in the query, so only ssh keeps its user. */
function publicUrl(url: string): string {
  if (url.startsWith('file:')) return `git+${url}`;
  return url.replace(URL_LOGIN, url.startsWith('ssh:') ? '$<scheme>$<user>@' : '$<scheme>').replace(QUERY, '');
}

/** What stays the same from one version of an origin to the next, however it is spelled. */
export function canonicalAddress(origin: Origin, name: string): string {
  if (origin.kind === 'npm') return `npm:${origin.name}`;
  return origin.kind === 'git'
    ? publicUrl(origin.url).replace(URL_DECORATION, '').replace(SCP_COLON, '/')
    : `tgz:${name}`;
}

/** Whether an origin names the very commit or version that it led to. */
export function isPinned(shownAs: string, resolved: string | undefined): boolean {
  const [, ref] = splitRef(shownAs);
  if (mayBeCommit(ref)) return resolved?.startsWith(ref.toLowerCase()) ?? false;
  return resolved !== undefined && NPM_SPEC.exec(shownAs)?.groups?.version === resolved;
}

/** `startsHere` is whether the text's first name exists in the current folder. */
export function looksLikeOrigin(text: string, startsHere: boolean): boolean {
  const [address] = splitRef(text);
  if (NPM_SPEC.test(text) || isGitAddress(address) || TARBALL.test(text)) return true;
  return !startsHere && OWNER_AND_REPO.test(address) && !isMarkdown(address);
}

/** For text that may hold a URL, however malformed. */
export function redactCredentials(text: string): string {
  return text.replace(USER_AND_PASSWORD, '').replace(USER_OR_TOKEN, '').replace(URL_AND_QUERY, '$<url>');
}

export function mayBeCommit(ref: string | undefined): ref is string {
  return COMMIT.test(ref ?? '');
}

export function isOnThisMachine(origin: Origin): boolean {
  return origin.kind === 'git' ? /^file:/i.test(origin.url) : origin.kind === 'folder';
}

function isGitAddress(address: string): boolean {
  return GIT_URL.test(address.replace(/^git\+/, '')) || SCP_ADDRESS.test(address);
}

function splitRef(text: string): [address: string, ref?: string] {
  const hash = text.indexOf('#');
  return hash < 0 ? [text] : [text.slice(0, hash), text.slice(hash + 1)];
}
