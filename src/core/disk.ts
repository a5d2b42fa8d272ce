import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative, sep } from 'node:path';
import { InputError } from './errors.js';

type Verb = 'read' | 'write' | 'remove' | 'watch';

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied. Check its owner and mode, and those of its folder',
  EPERM: 'not permitted. Check its owner and mode, and that no other program holds it',
  EBUSY: 'another program holds it. Close that program and run again',
  ENOENT: 'no such file or folder. Check the path',
  ENOTDIR: 'a part of the path is a file, not a folder. Check the path',
  EISDIR: 'it is a folder, not a file. Check the path',
  ELOOP: 'its links lead in a circle. Remove one of them',
  ENAMETOOLONG: 'the path is too long. Use a shorter name or folder',
  ENOSPC: 'the disk is full. Free some space and run again',
  EDQUOT: 'the disk quota is used up. Free some space and run again',
  EFBIG: 'it is larger than this system lets a file be. Raise that limit and run again',
  EROFS: 'the file system is read-only. Choose another folder',
};

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
const LEADING_DOT_FOLDER = /^\.(?:\/+|$)/;

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Runs a file operation, and turns its failure into an `InputError` that says what to do. */
export function withFileErrors<T>(verb: Verb, shownAs: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw toInputError(error, verb, shownAs);
  }
}

/** A file operation's failure as an `InputError`. Any other error comes back as it is. */
export function toInputError(error: unknown, verb: Verb, shownAs: string): unknown {
  const code = errorCode(error);
  if (!code) return error;
  return new InputError(`cannot ${verb} ${shownAs}: ${CAUSES[code] ?? (error as Error).message}`, { cause: error });
}

/** Gives undefined where a file operation fails with one of `codes`. */
export function ignoreErrors<T>(codes: readonly string[], operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (codes.includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** Resolves the links in an absolute path, as far as it exists. */
export function realPath(path: string): string {
  const real = ignoreErrors(['ENOENT'], () => realpathSync.native(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  return join(realPath(dirname(path)), basename(path));
}

/** Whether `path` is `folder` or lies in it. Both are absolute and normalised. */
export function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** How macOS and Windows compare names. */
export function foldPath(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/** Windows takes such a name for a device, whatever its extension. */
export function isWindowsDevice(name: string): boolean {
  return WINDOWS_DEVICE.test(name);
}

/** A path on this system's disk, with `/` between its parts. Outside Windows, a backslash is part of a name and stays. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** For a path in someone's text, which may have been written on Windows wherever it is read. */
export function backslashesToSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** A path as the user would type it in `cwd`. */
export function showPath(path: string, cwd: string): string {
  const fromHere = relative(cwd, path);
  return withSlashes(isAbsolute(fromHere) ? path : fromHere) || '.';
}

/** Joins a folder, as it was typed, with a path inside it. */
export function showInside(folder: string, path: string): string {
  if (path === '') return folder;
  if (path.startsWith('../')) return posix.join(folder, path);
  const start = folder.replace(LEADING_DOT_FOLDER, '');
  return start === '' || start.endsWith('/') ? start + path : `${start}/${path}`;
}

const FORBIDDEN_CHARACTER = /[<>:"|?*\\\p{Cc}]/u;
const TRAILING_DOT_OR_SPACE = /[. ](?:\/|$)/;

export function windowsForbids(path: string): boolean {
  return FORBIDDEN_CHARACTER.test(path) || TRAILING_DOT_OR_SPACE.test(path) || path.split('/').some(isWindowsDevice);
}
