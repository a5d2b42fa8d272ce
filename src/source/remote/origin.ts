import { isMarkdown } from '../model.js';

export interface GitOrigin {
  kind: 'git';
  /** As git is given it, so it may hold a password. */
  url: string;
  ref?: string;
  /** The only folder of the repository that is wanted. */
  folder?: string;
  /** From a web page's address: a ref and then a folder. Only the remote can tell where the ref ends. */
  refAndFolder?: string;
}

export interface NpmOrigin {
  kind: 'npm';
  name: string;
  /** A version, a range or a tag. */
  version?: string;
  registry?: string;
  /** The hash that its tarball must have. */
  integrity?: string;
}

interface LocalOrigin {
  kind: 'folder' | 'archive';
  /** Absolute. */
  path: string;
  /** The hash that an archive must have. */
  integrity?: string;
}

/** Where a plugin is fetched from. Only `parse-origin.ts` makes one, so that no part of it can be read as an option. */
export type Origin = GitOrigin | NpmOrigin | LocalOrigin;

export const OWNER_AND_REPO = /^[a-z\d][a-z\d-]*\/[\w.-]+$/i;
/** The transports that only move data. `ext::` and other helpers run a command. */
const GIT_URL = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?[\w[]|file:\/\/)/i;
const SCP_ADDRESS = /^\w[\w.-]*@\w[\w.-]*:[^\s:-]\S*$/;
const FULL_COMMIT = /^(?<short>[\da-f]{7})[\da-f]{33,57}$/;
const COMMIT = /^[\da-f]{7,64}$/i;
/** As in npm, the fragment is `#ref`, `#path:folder` or `#ref::path:folder`. */
const FOLDER_IN_FRAGMENT = /(?:^|::)path:/;

export const NPM_SPEC = /^npm:(?<name>@?[^@]*)(?:@(?<version>.*))?$/s;
export const TARBALL = /\.(?:tgz|tar\.gz|tar)$/i;

const URL_LOGIN = /^(?<scheme>[a-z+]+:\/\/)(?<user>[^/:]*)(?::[^/]*)?@/i;
const QUERY = /\?.*/s;
const SCHEME_AND_USER = /^(?:[a-z+]+:\/\/)?(?:[^/@]*@)?/i;
const GIT_SUFFIX = /(?:\.git)?\/*$/i;
/** The colon in `host:owner/repo`, and not that before a port. */
const SCP_COLON = /(?<=^[^/]*):(?!\d+\/)/;

/** An origin as messages and the manifest give it: with no password, and as `parseOrigin` reads it. */
export function showOrigin(origin: Origin): string {
  if (origin.kind === 'npm') return `npm:${origin.name}${origin.version ? `@${origin.version}` : ''}`;
  if (origin.kind !== 'git') return origin.path;
  const fragment = [origin.ref, origin.folder && `path:${origin.folder}`].filter(Boolean).join('::');
  return `${publicUrl(origin.url)}${fragment && `#${fragment}`}`;
}

/** Over http a token may stand in the user's place or in the query, so only ssh keeps its user. */
function publicUrl(url: string): string {
  if (url.startsWith('file:')) return `git+${url}`;
  return url.replace(URL_LOGIN, url.startsWith('ssh:') ? '$<scheme>$<user>@' : '$<scheme>').replace(QUERY, '');
}

/** What stays the same from one version of an origin to the next, however it is spelled. */
export function canonicalAddress(origin: Origin, name: string): string {
  if (origin.kind === 'npm') return `npm:${origin.name}`;
  if (origin.kind !== 'git') return `tgz:${name}`;
  const repository = publicUrl(origin.url).replace(SCHEME_AND_USER, '').replace(GIT_SUFFIX, '').replace(SCP_COLON, '/');
  return origin.folder ? `${repository}/${origin.folder}` : repository;
}

/** Whether an origin names the very commit or version that it led to. */
export function isPinned(shownAs: string, resolved: string | undefined): boolean {
  const [, ref] = splitRef(shownAs);
  if (mayBeCommit(ref)) return resolved?.startsWith(ref.toLowerCase()) ?? false;
  return resolved !== undefined && NPM_SPEC.exec(shownAs)?.groups?.version === resolved;
}

/** For a hint only. `startsHere` is whether the text's first path segment exists in the current folder. */
export function looksLikeOrigin(text: string, startsHere: boolean): boolean {
  const [address] = splitRef(text);
  if (NPM_SPEC.test(text) || isGitAddress(address) || TARBALL.test(text)) return true;
  return !startsHere && OWNER_AND_REPO.test(address) && !isMarkdown(address);
}

/** Anything but a full commit hash, such as a version, stays as it is. */
export function abbreviateCommit(revision: string): string {
  return revision.replace(FULL_COMMIT, '$<short>');
}

export function mayBeCommit(ref: string | undefined): ref is string {
  return COMMIT.test(ref ?? '');
}

export function isOnThisMachine(origin: Origin): boolean {
  return origin.kind === 'git' ? /^file:/i.test(origin.url) : origin.kind === 'folder';
}

export function isGitAddress(address: string): boolean {
  return GIT_URL.test(address.replace(/^git\+/, '')) || SCP_ADDRESS.test(address);
}

export function splitRef(text: string): [address: string, ref?: string, folder?: string] {
  const hash = text.indexOf('#');
  if (hash < 0) return [text];
  const [ref, folder] = text.slice(hash + 1).split(FOLDER_IN_FRAGMENT);
  return [text.slice(0, hash), folder === undefined ? ref : ref || undefined, folder];
}
